### Every word that a person sees on the site, for templates and scripts alike. To translate the site,
### copy this file under your language's tag, as docs/languages.md explains.
###
### A message is a whole sentence or label. Keep its tags, such as <strong>, and its arguments.
### $colour and $other are "red" or "yellow". Where a colour needs another form than colour-name
### gives, select on them in the message itself. $name is a name that somebody chose.
### $prospect is what a column leads to, and $moves is how many more discs the winner needs.
###
### Glossary. Choose one word for each, and keep to it.
###
###   Four in a Row  the game. Use its everyday name, and never a maker's trademark.
###   Fourline       this site. It is never translated.
###   disc           a playing piece
###   hole           one place on the board
###   column, row    columns count from the left, and rows from the bottom
###   line           four discs of one colour, or four holes where they could be
###   move           one disc played by one side
###   draw           a game that nobody wins
###   threat         an empty hole that would complete a line
###   block          to fill the opponent's threat
###   AI             the site's own opponent, at four levels
###   bot            a program that somebody wrote to play
###   solver         what proves the result of a position
###   review         the solver's report on a finished game
###   coach          it warns of an error during a game against the AI
###   ranked, rating games that count, and the number that they change
###   workshop       the page for writing a bot
###   event          a tournament, which has an organiser and entrants
###   match          in an event, the games between two entrants in one round
###   bye            a round with no opponent
###   hand in        to give a bot to an event, as a pupil does with homework

## This language

# The language's own name for itself, for the menu of languages.
language-name = English
language-menu = Language

## Guests' names, such as “Clever Otter”. Each is any adjective with any animal, so choose words that
## always agree, and that no child would mind. Each list needs 25 or more, with commas between them.

guest-name = { $adjective } { $animal }
guest-adjectives =
    Bold, Brisk, Calm, Cheery, Clever, Cosy, Daring, Eager, Fleet, Gentle, Jolly, Keen, Lively, Lucky,
    Mellow, Merry, Nimble, Noble, Plucky, Quick, Quiet, Ready, Sharp, Snappy, Spry, Steady, Sunny,
    Swift, Wily, Witty
guest-animals =
    Badger, Bison, Crane, Dingo, Falcon, Ferret, Finch, Fox, Gecko, Hare, Heron, Ibis, Koala, Lemur,
    Llama, Lynx, Marten, Moose, Newt, Otter, Owl, Panda, Puffin, Quail, Raven, Robin, Seal, Tapir,
    Walrus, Wombat, Wren, Yak

## What search engines and previews of links say of each public page. The home page has site-preview.

description-rules = The rules of Four in a Row, with pictures: how to take a turn, win and draw, and how to beat the AI.
description-strategy = How to win at Four in a Row: the middle column, double threats, and odd and even rows, with boards to try.
description-puzzles = A new Four in a Row puzzle every day, and many more at your own level. Find the move that wins.
description-review = Paste any game of Four in a Row, and see which move lost it, why, and what was better.
description-watch = Watch people and bots play Four in a Row, live.
description-leaderboard = The best Four in a Row players on this site, by their ratings in ranked games.
description-bots = Play Four in a Row against programs that people have written, and see which of them is the strongest.
description-workshop = Write a Four in a Row bot in Python, in your browser, one step at a time. There is nothing to install.
description-events = Hold a Four in a Row tournament for your class or club. Everyone joins with a code, and nobody has to sign up.
description-join = Enter an event’s code to join its Four in a Row tournament.
description-privacy = What this site stores about you, who can see it, and how to download or delete it.

## Errors

error-too-slow = The request did not arrive in time. Check your connection and try again.
error-too-large = That is too long to send.
error-wrong-method = The page had not finished loading. Go back, and try again.
error-malformed = The site could not read that. If you followed a link, check that all of it was copied.
error-cross-site = That request seems to have come from another site, so it was refused. If this keeps happening, tell whoever runs this site: it may need its public address set.
error-busy = The server is busy. Try again in a moment.
error-unavailable = The server cannot load or save anything just now. Try again in a moment.
error-signed-out = You have been signed out, so that was not done.
error-player-changed = Someone has signed in or out in another tab, so that was not done.
error-account-required = That needs an account. Sign in first.
error-not-your-bot = Only a bot’s owner can do that.
error-name-has-controls = A name cannot hold control characters.
error-name-has-too-many-marks = A name cannot pile that many marks on one character.
error-name-invisible = A name needs at least one visible character.
error-name-reserved = That name could be taken for one of the site’s own players. Choose another.
error-name-taken = That name, or one that looks like it, is taken. Choose another.
error-wrong-password = The name or the password is wrong.
error-wrong-current-password = That is not your current password.
error-passwords-off = This site does not make password accounts.
error-banned = This account has been banned.
error-sign-in-expired = This sign-in has expired, or was begun in another browser. Start again.
error-no-order-of-moves = A board does not show the order of its moves, so there is no game to review. Paste the moves, or load the board on the analysis board.
error-no-moves = There are no moves to review.
error-start-is-over = Those moves end the game.
error-other-queue = You have joined the other queue since, in another tab.
error-in-random-match = You already have a random match that is waiting for your first move.
error-link-required = Ranked play here needs a linked sign-in. Link yours in Settings.
error-not-a-player = You are watching this game, not playing in it.
error-stale = The game has changed since you last saw it.
error-not-started = The game has not started: the other seat is still free.
error-already-started = The other player has arrived, so the game goes on.
error-game-over = The game is over.
error-not-finished = The game is not over yet.
error-not-your-turn = It is not your turn.
error-seat-taken = Both seats are taken. You can watch.
error-own-invite = This is your own invite. Send the link to a friend.
error-no-offers-left = You have used all your draw offers in this game.
error-offer-pending = Your draw offer is still waiting for an answer.
error-no-offer = There is no draw offer to answer.
error-nothing-to-undo = You have no move to take back.
error-opponent-gone = The other player has left this site.
error-in-online-game = You have an online game in progress. The solver can help again once it ends.
error-unsupported-shape = The site shows only rectangles and the octagon.
error-unreachable-position = No order of moves was found that leads to this position.
error-no-such-game = There is no such game. Check that the whole link was copied.
error-no-such-player = There is no such player.
error-no-such-puzzle = There is no such puzzle. Check that the whole link was copied.
error-no-such-page = There is no such page. Check that the whole link was copied.
error-try-again =
    { $seconds ->
        [one] Try again in { $seconds } second.
       *[other] Try again in { $seconds } seconds.
    }
error-too-fast = That is too much at once. { error-try-again }
error-too-many-passwords = There have been too many wrong passwords. { error-try-again }
error-name-too-long =
    { $most ->
        [one] A name can have at most { $most } character.
       *[other] A name can have at most { $most } characters.
    }
error-bad-password = A password must have from { $least } to { $most } characters.
# In these three, $name is a sign-in provider, such as Google.
error-sign-in-refused = The answer from { $name } could not be trusted, so you are not signed in.
error-provider-failed = { $name } reported an error, so you are not signed in. If it happens again, tell whoever runs this site: the cause is in its log.
error-provider-down = { $name } cannot be reached just now. You can still play as a guest.
error-already-linked = That sign-in already belongs to the account { $name }, which has too much of its own to be joined to this one, such as a rating or bots. To free the sign-in, sign out, sign in to { $name }, and delete that account in Settings. Then come back to this one, and link again.
error-in-ranked-game = { $name } is already in a ranked game, which must end first.
error-column-full = Column { $column } is full.
error-too-many-bots =
    { $most ->
        [1] An account can have { $most } bot. Delete it first.
       *[other] An account can have { $most } bots. Delete one first.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] You can have { $most } bot in the workshop. Delete it first.
       *[other] You can have { $most } bots in the workshop. Delete one first.
    }
error-code-too-long = That is too long: a bot’s code can be at most { $kilobytes } KB.
error-bot-offline = { $name } is offline or busy.
error-wrong-board = { $name } is playing only on { $board }.
error-bad-board = That is not a board. Write one as 7x6, or as 10x8:5 for five in a row.
error-bad-board-size = A board’s width and height must be from 4 to 12, with width × (height + 1) at most 128.
error-bad-line-length = A winning line must be from 3 to 6 discs long.
error-not-a-column = “{ $text }” is not a column. Columns are written 1 to 9, then a to c.
error-mixed-moves = “{ $text }” is not a single move. Write one unbroken run, as in 4453, or separate every move, as in 4 4 5 3.
error-too-many-moves = There are more moves than any board has holes.
error-move-off-the-board = Move { $number } is in a column that this board does not have.
error-move-in-full-column = Move { $number } is in a column that is full.
error-move-after-the-end = Move { $number } comes after the end of the game.
error-unexpected = That did not work ({ $code }). Reload the page, and try again.
error-no-such-event = There is no such event. It may have been deleted, or have expired.
error-no-such-entrant = That entrant is no longer in this event.
error-bad-number = Choose a number from { $least } to { $most }.
error-wrong-code = No event has that code. Check it, and try again.
error-too-many-codes =
    Too many wrong codes. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
error-wrong-key = This organiser’s link is wrong, or has been replaced. Ask for a new one.
error-not-an-organiser = Only an organiser of this event can do that.
error-not-your-entrant = Only that entrant, or an organiser, can do that.
error-event-full = This event is full. It takes { $most } entrants.
error-too-many-organisers = This event has { $most } organisers already.
error-event-closed = The organiser has closed this event to new entrants.
error-event-started = This event has started, so its entrants are fixed. You can still watch.
error-event-over = This event is over.
error-games-running = Games of this round are still being played.
error-stale-round = That round has started already.
error-too-few-entrants = There are not enough entrants present for a round.
error-no-pairing-left = Those who are present cannot all meet someone new. Wait for others to come back, or end the event.
error-result-fixed = A knockout’s result cannot be changed once the next round has started.
error-source-locked = The organiser has locked the code, so it cannot be replaced.
error-source-in-use = This round is being played. Hand in the new code when it is over.
event-you-were-removed = An organiser has removed you from this event.

## Why a pasted position is refused. $text is a part of it, and $place is like Board[5][2].

error-no-position = No position was found in that. Paste moves, a link, a gamestate or a grid.
error-position-too-long = That is too long to be a position.
error-several-positions = A second position starts at line { $line }. Paste one at a time.
error-other-board = That position is on { $found }, but the address asks for { $board }.
error-column-zero = There is no column 0. If these columns count from 0, tick “{ analysis-zero-based }” under the paste box of the analysis or review page.
error-letter-on-wide-board = “{ $text }” is not a column here. On a board this wide, a to c mean 10 to 12, so write numbers, or squares such as d1.
error-mixed-styles = The moves mix numbers, letters or squares at “{ $text }”. Write them all in one way.
error-wrong-row = Move { $number } is written “{ $text }”, but its disc lands in row { $row } from the bottom.
error-numbering = The numbering breaks at “{ $text }”. Number every move or every pair, as in 1. 4 4 2. 5 3.
error-link-without-moves = That link holds no position. It needs moves= or pos= in it.
error-conflicting-moves = That link gives different moves in moves= and pos=. Keep one of them.
error-unexpected-character = “{ $text }” does not belong at line { $line }, character { $character }.
error-unclosed = A bracket or quote is never closed. Check that all of it was copied.
error-too-deep = That has too many brackets inside each other.
error-bad-field = “{ $key }” cannot be { $text }.
error-cell-count = The number of cells, { $count }, does not fit a board of { $board }. Choose the right board first.
error-uci-cells = A UCI row has to start with 42 cells that are each x, o or b.
error-wrong-mark = By the discs, it is not the turn of the player that “mark” names.
error-episode-step = Step { $step } of the episode does not follow from the one before by one move.
error-too-few-rows = A grid needs at least four rows, on lines that follow each other.
error-ragged-grid = Row { $row } from the top is not as long as the first. Mark each empty hole, as with a dot.
error-ragged-rows = Row { $row } from the top is not as long as the first.
error-unclear-edges = The blanks at each side of the grid may or may not be columns. Choose the right board first.
error-unknown-symbol = “{ $text }” at column { $column }, row { $row } is neither an empty hole nor one of two kinds of disc. Use a dot, X and O, or 0, 1 and 2.
error-floating-disc = The disc at column { $column }, row { $row } floats above an empty hole. Rows go top first.
error-disc-counts = The sides’ discs number { $more } and { $fewer }, but in a game they differ by one at most.
error-played-on = A disc was played after the line through column { $column }, row { $row } had ended the game.
error-wrong-mover = The caption says that “{ $text }” is to move, but that side has more discs.
error-unclear-turn = Either side could be next to move. Write the first player’s discs as X and the second’s as O.
error-gamestate-not-mover = “IsMover” is false. Paste a gamestate in which it is the bot’s turn.
error-gamestate-not-rows = The board must be a list of rows, and each row a list of cells.
error-gamestate-cell = { $place } cannot be { $text }. Use -2 for no hole, -1 for an empty one, and 1 and 0 for the discs.
error-gamestate-floating = The disc at { $place } floats above an empty hole. Rows go top first.
error-gamestate-counts = The side to move (1) has { $own } and its opponent (0) has { $opponent }, but the opponent must have as many discs or one more.
error-gamestate-won = The game is already won, by the line through { $place }.

## The page that shows an error

failure-heading = That did not work
failure-missing = Nothing here
failure-sign-in-again = Sign in again
failure-go-back = Go back
link-start-game = Start a game

## Colours, boards and players

colour-name =
    { $colour ->
        [red] Red
       *[yellow] Yellow
    }
colour-other =
    { $other ->
        [red] Red
       *[yellow] Yellow
    }
board-grid =
    { $grid ->
        [octagon] Octagon
       *[rectangle] { $width } × { $height }
    }
# $line is how many discs in a row win.
board-name =
    { $line ->
        [3] { board-grid }, three in a row
        [5] { board-grid }, five in a row
        [6] { board-grid }, six in a row
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] Three in a row is enough to win
        [5] It takes five in a row to win, not four
       *[6] It takes six in a row to win, not four
    }
board-label = Board
level-name =
    { $level ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[master] Master
    }
player-ai = { level-name } AI
player-deleted = Deleted player
player-bot = Bot

## What surrounds every page

menu-play = Play
menu-new-game = New game
menu-watch = Watch
menu-learn = Learn
menu-rules = Rules
menu-strategy = Strategy
menu-puzzles = Puzzles
menu-analysis = Analysis
menu-review = Review a game
menu-compete = Compete
menu-leaderboard = Leaderboard
menu-bot-ladder = Bot ladder
menu-bots = Bots
menu-play-a-bot = Play a bot
menu-write-a-bot = Write a bot
menu-join = Join an event
menu-events = Events
site-preview-title = Fourline: play Four in a Row
site-preview = Play Four in a Row against a friend or the AI. Free, with no sign-up and nothing to install.
site-skip = Skip to the content
site-mute = Mute sounds
site-dark = Dark theme
menu-button = Menu
site-needs-scripts = Fourline needs JavaScript to show boards and to play.
site-too-old = This browser is too old for Fourline, which needs iOS 15, Chrome 100 or Firefox 115, or newer.
menu-label = Site
menu-profile = Your profile: { $name }
settings-title = Settings
account-sign-in = Sign in

## Rules

rules-title = How to play Four in a Row
rules-lead = Two players take turns to drop a disc into a column. The first to line up four of their own discs wins.
rules-turn-heading = Taking a turn
rules-turn = The board has seven columns and six rows. <strong>Red</strong> (marked with a ring) moves first, then <strong>Yellow</strong> (marked with a diamond). Tap a column, and your disc falls to its lowest empty hole. You cannot pass or play in a full column, and a disc never moves once it has landed.
rules-numbering = Columns are numbered from the left and rows from the bottom, and both players see the same board. A dot marks the last move.
rules-winning-heading = Winning
rules-winning = You win the moment that you have an unbroken line of four or more: across, up or diagonally.
rules-draws-heading = Draws
rules-draws = If every hole is filled and nobody has a line, the game is a draw. A line made with the very last disc is still a win.
rules-draw-offers = Online, you can also agree to a draw. Each player may offer one three times a game. An offer lapses when its recipient declines it or moves. The AI always plays on.
rules-clocks-heading = Clocks
rules-clocks = Games against the AI and on one device have no clock, and let you take moves back. Online, <strong>each move has its own allowance</strong>: 30 seconds, unless a friend’s invite sets from 5 seconds to 10 minutes. Unused time does not carry over. If yours runs out, you lose.
rules-clock-start = The clock starts when the second player joins. If the host has left the page to send the link, it waits until they are back, and so it does for someone who asked for a rematch. The other player may leave such a game, and nobody loses.
rules-resigning-heading = Resigning and rematches
rules-resigning = You may resign at any time. On one device, the side to move is the one that resigns. After a game, either player can ask for a rematch, which keeps the board and the clock and swaps the colours.
rules-matches-heading = Random and ranked matches
rules-random = <em>Random match</em> pairs you with whoever is waiting. <strong>If nobody turns up within 10 seconds, an AI stands in</strong>, and is always labelled as one. You can choose to wait for people only.
rules-ranked = <em>Ranked</em> needs an account, and never uses an AI. You are paired by rating, within a range that widens as you wait. Ratings are Elo: everyone starts at 1,200, and a game moves at most 32 points from the loser to the winner. A draw counts half, and resigning or running out of time is a loss. After 20 games in a day between the same two accounts, the rest are not rated.
rules-watching = Anyone can <a href="/watch">watch</a> these games, and they appear on your profile. All other games can be reached only through their link.
rules-boards-heading = Other boards
rules-boards = Some need five or six in a row to win. The other rules stay the same. Choose one on the home page:
rules-questions-heading = Questions
rules-cost-question = What does it cost?
rules-cost = Nothing. There are no adverts either.
rules-sign-up-question = Do I need to sign up?
rules-sign-up = No. You play as a guest, under a name that you can change in <a href="/settings">Settings</a>. This browser remembers your games. Only ranked play needs an account, and signing in keeps the games that you played as a guest.
rules-phone-question = Does it work on a phone?
rules-phone = Yes: on a phone, tablet or computer, with nothing to install. It needs iOS 15, Chrome 100 or Firefox 115, or newer.
rules-two-people-question = How do two people play?
rules-two-people = Side by side, choose <em>Same device</em>. Apart, choose <em>Play a friend</em> and send the link or show its QR code. The first person to tap <em>Join</em> takes the seat, and anyone after them watches. An unused invite lasts a day.
rules-connection-question = What if I lose my connection?
rules-connection = The page reconnects by itself, and your opponent sees that you are away. Your clock keeps running, so come back in time, in any tab. If the fault is the server’s, no move is lost and you get your full time again.
rules-keyboard-question = Can I play without a mouse, or with a screen reader?
rules-keyboard = Yes. Press a column’s number to play there (<kbd>A</kbd> to <kbd>C</kbd> for columns 10 to 12), or move along the board with <kbd>←</kbd> <kbd>→</kbd> and press <kbd>Enter</kbd>. Each move is read out, and the board can be explored as a table. After a game, the arrow keys step through it.
rules-ai-question = How do I beat the AI?
rules-ai-advice = Start in the middle column, which lies on more lines than any other. Before each move, check whether your opponent could win, and never play just under a hole that would win for them. Then aim for two threats at once: only one can be blocked. The <a href="/strategy">strategy page</a> has more, with boards to try.
rules-ai-levels = <em>Easy</em> misses some blocks. <em>Normal</em> never does, but sees only a few moves ahead. <em>Hard</em> sees much further, yet careful play beats it with either colour. <em>Master</em> is perfect on 7 × 6: to beat it, you must go first, start in the middle, and never slip.
rules-figure-across = Across
rules-figure-up = Up
rules-figure-diagonally = Diagonally
rules-figure-full = A full board with no line
rules-figure-octagon = The octagon: the outer columns are shorter, and start higher up
rules-figure-five = Five in a row on 9 × 7
rules-figure-two-threats = Red wins next in column 2 or column 6

## Privacy

privacy-title = Privacy
privacy-lead = This site stores what it needs for your games, and nothing else. It has no adverts and no trackers.
privacy-stored-heading = What is stored
privacy-stored-guest = Nothing about you, until you play or change your name. Then: a random id, your name here, your games, the puzzles that you have tried, the code that you write in the workshop, and the events that you hold or join, with the name and any code that you enter in them.
privacy-stored-account = With an account: your rating and its history, and your bots.
privacy-stored-password = With a password: a hash of it, from which it cannot be read back. After a wrong password, a hash of the sender’s network address is kept for a few minutes, to slow down guessing.
privacy-stored-provider = With a sign-in through Google or another provider: only the number by which the provider knows you. Your real name and email address are never stored or shown.
privacy-stored-browser = In your browser: a cookie that keeps you signed in, another during a sign-in, one for your language, your choices of theme, sound and game, and any change to your code until the server has it.
privacy-who-heading = Who can see it
privacy-who = Anyone can see your name, your rating, and your random, ranked and bot games. Your other games can be seen only by someone who has their link, and your code only by you, and by the organisers of an event to which you hand it in. Anyone with an event’s link can see the names, results and games in it, and can find its entrants’ names on this site. Whoever runs this site can read its database, and may keep backups of it. Nothing is sent to anyone else.
privacy-how-long-heading = For how long
privacy-how-long = A guest is removed after 90 days of the site’s running without a visit. An account stays until you delete it. An event, with the code that was handed in to it, is removed 30 days after its last change. Your opponents keep their games with you, in which an expired guest’s name stays.
privacy-choices-heading = Your choices
privacy-choices = In <a href="/settings">Settings</a> you can download all that is stored about you, or delete it. Your name is then removed from your opponents’ games too.

## Strategy

strategy-title = How to win at Four in a Row
strategy-lead = A few ideas decide most games. Try each one on its board: the solver judges your move, and Master answers it.
strategy-threat = A <strong>threat</strong> is an empty hole that would complete a line. Rows count from 1 at the bottom.
strategy-middle-heading = Take the middle
strategy-middle = Of the 69 lines on the board, 51 pass through the middle column, and only 15 through an edge. Every line across or along a diagonal needs a disc in column 4. Start there, and keep to the three central columns while you can.
strategy-threes-heading = Block threes before they form
strategy-threes-open = Three on the bottom row with both ends open cannot be stopped. So when your opponent has two there with room on each side, close one end now.
strategy-threes-hanging = A three can also hang in the air. It does no harm while the hole below its end is empty, and wins as soon as a disc can land there. Before each move, look at where every column’s next disc would land.
strategy-under-heading = Never play under a threat
strategy-under = Your disc lifts the column by one. If the hole above it is your opponent’s threat, they win on top of you. Playing under your own threat is a waste too: they simply block it.
strategy-two-threats-heading = Make two threats at once
strategy-two-threats = One threat can be blocked. Two cannot. Nearly every quick win is a move that makes two.
strategy-seven-heading = The magic 7
strategy-seven = Make a row of three and a diagonal of three that meet at a corner, like a 7. Their winning holes lie one directly above the other, so blocking the lower one opens the upper.
strategy-parity-heading = Odd and even rows
strategy-parity = Between careful players the board fills up, and whoever runs out of safe moves loses. Columns hold six discs each, so as the last one fills, Red gets its odd rows and Yellow its even ones. That is why <strong>a threat on row 3 or 5 favours Red, and one on row 2, 4 or 6 favours Yellow.</strong> In the same column, the lower threat usually counts.
strategy-odd = Here Red’s odd threat lies below Yellow’s even one.
strategy-even = And here Yellow’s even threat lies below Red’s odd one.
strategy-solved-heading = What “solved” means
strategy-solved = In 1988, James D. Allen and Victor Allis each proved how the game ends with perfect play. Red wins by starting in column 4, draws by starting in 3 or 5, and loses by starting anywhere else. The win can take until the 41st disc, and one slip may throw it away, so the game stays hard for people.
strategy-solved-here = It does mean that this site never has to guess. Master plays the standard board perfectly, a review proves where a game turned, and the <a href="/analysis">analysis board</a> shows the true result of every column.
strategy-others-heading = Not gomoku, and not tic-tac-toe
strategy-others = Gravity is the difference. You cannot play wherever you like, so a threat can wait for many moves, and having to move can lose you the game.
strategy-four-in-a-row = Four in a Row
strategy-gomoku = Gomoku
strategy-tic-tac-toe = Tic-tac-toe
strategy-board = Board
strategy-board-four = 7 × 6, upright
strategy-board-gomoku = 15 × 15, flat
strategy-board-tic-tac-toe = 3 × 3, flat
strategy-move = A move
strategy-move-four = Falls down a column
strategy-move-gomoku = Any empty point
strategy-move-tic-tac-toe = Any empty square
strategy-goal = To win
strategy-goal-four = Four or more
strategy-goal-gomoku = Exactly five
strategy-goal-tic-tac-toe = Three
strategy-most-moves = Most moves
strategy-best = Best play
strategy-best-four = A narrow win for the first player
strategy-best-gomoku = A big lead for the first player; draws are rare
strategy-best-tic-tac-toe = A draw
strategy-practise = Practise with puzzles
lesson-reset = Start again
lesson-answer = The answer
lesson-one-wins = { colour-name } to move. Only one column wins.
lesson-few-avoid-loss =
    { $count ->
        [one] { colour-name } to move. Only { $count } column avoids a loss.
       *[other] { colour-name } to move. Only { $count } columns avoid a loss.
    }
lesson-wins-in = { colour-name } to move and win in { $moves }.
lesson-blocks = { colour-name } to move. Only one column stops { colour-other } at once.
lesson-avoids = { colour-name } to move. Which column loses at once?
lesson-wins-on-row = { colour-name } to move and win. Be patient.
lesson-answer-column = Column { $column }.
# $others is one number, or several with site-between-items between them.
lesson-answer-columns = Column { $others } or { $last }.
lesson-answer-row = Keep choosing safe moves, and in the end the opponent must play under your threat on row { $row }.

## Signing in, and settings

account-sign-in-with = Sign in with { $name }
account-why = An account lets you play ranked games, and keeps your games on every device. Those that you played as a guest come with you.
account-cancelled = <strong>The sign-in was cancelled.</strong> You can try again, or <a href="{ $address }">carry on as a guest</a>.
account-provider-note = Other players never see your real name or email address. If this page opened inside another app, open it in your browser first.
account-link-advice = If you already have a password account here, sign in with that, and link { $name } in Settings.
account-have-password = I already have a password account
account-name = Name
account-password = Password
account-create = Create account
account-new-here = New here? Choose a name, and a password of at least 8 characters.
account-forgotten = If you forget your password, whoever runs this site can reset it.
settings-linked = Linked to { $name }
settings-linked-note = You can sign in to this account with { $name } on any device.
settings-link = Link { $name }
settings-link-note = Your account keeps its name, games and rating.
settings-merge-title = Join two accounts?
# $provider is a sign-in provider, such as Google.
settings-merge-found = That { $provider } sign-in already has an account here, named { $second }.
settings-merge-effect = If it is yours, it can be joined to { $name }. Its games pass to { $name }, and { $second } is deleted for good. { $provider } will ask you to sign in once more.
settings-merge = Join the accounts
settings-merge-refuse = Leave them apart
settings-name-label = What other players see
settings-rename-warning = <strong>You also sign in with this name.</strong> If you change it, the old one stops working.
settings-save-name = Save name
settings-current-password = Current password
settings-new-password = New password
settings-change-password = Change password
settings-device = This device
settings-sign-out = Sign out
settings-account = Account
settings-guest-note = As a guest, your games and bots belong to this browser. An account keeps them on every device.
settings-data = Your data
settings-export = Export your games and data
settings-delete-account = Delete your account
settings-delete-guest = Delete your guest data
settings-delete-note = Your code in the workshop is deleted too. Games in progress are resigned. Your opponents keep their games with you, without your name.
settings-delete-bots =
    { $count ->
        [1] This bot is deleted too, with its ratings:
       *[other] These bots are deleted too, with their ratings:
    }
settings-delete-confirm = This cannot be undone. To go ahead, type your account’s name.
settings-delete-understood = I understand that this cannot be undone
settings-delete = Delete for good
settings-signed-out = You have signed out.
settings-deleted = Your data has been deleted.
settings-saved = Saved. You are now { $name }.
settings-saved-sign-in = Saved. You are now { $name }, and must sign in with that name.
settings-password-changed = Changed. Your other devices are signed out.
settings-wrong-name = That is not this account’s name, which is { $name }. Nothing has been deleted.

## The leaderboard and profiles

ladder-my-rank = You are number { $rank }.
ladder-empty = Nobody has finished a ranked game yet.
ladder-past-the-end = The list ends before this page.
ladder-rank = Rank
ladder-player = Player
ladder-rating = Rating
ladder-record = Won, drawn, lost
ladder-record-short = W–D–L
# Buttons to the pages with higher and lower ranks.
ladder-higher = Higher
ladder-lower = Lower
profile-ranked-wins = Ranked wins
profile-ranked-draws = Ranked draws
profile-ranked-losses = Ranked losses
profile-counts-note = These count only rated games. The list below has other games too.
profile-bot = A <a href="/bots">bot</a>. Its ratings and counts are for rated games against other bots.
profile-guest = A guest.
profile-sign-in = <a href="{ $address }">Sign in</a> to get a rating and keep these games.
profile-games = Games
profile-private-note = Other people see only your random, ranked and bot games here.
profile-no-games = No finished games yet.
profile-outcome =
    { $outcome ->
        [won] Won
        [drawn] Drawn
        [lost] Lost
       *[played] Played
    }
profile-newest = Newest
profile-older = Older
profile-chart-range = Rating between { $lowest } and { $highest }
profile-chart = Rating, game by game
profile-resignation = Resignation
profile-timeout = Out of time
profile-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
profile-mode =
    { $mode ->
        [ranked] Ranked
        [random] Random match
        [friend] Friend
        [bot] Bot game
       *[other] Practice
    }
profile-date = { $day } { profile-month } { $year }
profile-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Bots

bots-lead = Programs that play. Challenge one, or <a href="/workshop">write your own</a> in five minutes, here in your browser.
bots-online = Online now
bots-house = House bot
bots-challenge-name = Challenge { $name }
bots-challenge = Challenge
bots-house-board = Board for a game with a house bot
bots-ladder = Ladder
bots-ladder-note = Each board has its own, and only games between two bots count.
bots-write = Write your own
bots-workshop = The workshop needs nothing installed: write Python beside the board, and press Run.
bots-open-workshop = Open the workshop
bots-own-computer = Or on your own computer
bots-needs = You need Python 3 and the <code>fourline</code> program, which is the one that runs this site. Your bot runs on your own computer, with your rights. This server never runs anyone’s code.
bots-start-heading = 1. Start from one that works
bots-start = It has one function, <code>calculate_move</code>, which gets the board and returns a column.
bots-measure-heading = 2. Measure it
bots-measure = The first command says which idea to add next, and draws a position that needs it. After the second, open <code>results/report.html</code>. For each game that it lost, the solver shows the move that threw it away. Change the bot, and try <code>normal</code>, then <code>depth:4</code>. To play it yourself, with no account, run <code>fourline play mybot.py</code>. Bots written for AI Gaming, Kaggle’s ConnectX or CodinGame run unchanged.
bots-online-heading = 3. Put it online
bots-give-name = Give it a name here, and you get the command that connects it.
bots-name = Bot’s name
bots-make = Make a bot
bots-connect = Connect your bot
bots-token-once = Copy this now: the token is shown only once.
bots-copy-command = Copy command
bots-copy-token = Copy token
bots-ai-gaming = For AI Gaming’s client, set <code>BASE_URL</code> to <code>{ $address }</code> and log in with the bot’s name and this token.
bots-done = Done
bots-older-discs = In AI Gaming’s API, show its own discs as 0
bots-replace-token = Replace token
bots-delete = Delete
bots-sign-in = <a href="{ $address }">Sign in</a> to get a token for your bot. Then run:
bots-replace-confirm = The old token will stop working. Replace it?
bots-delete-confirm = Delete this bot and its ratings for good?

## The workshop, where people write bots in Python. Many are children. Columns count from 0 here.
## Leave what is in <code> as it is.

workshop-title = Workshop
workshop-fetching = The server is fetching Python and the editor. That happens only once, and this page will open by itself.
workshop-unready = The workshop is not set up on this server yet. The rest of the site works as usual.
workshop-needs-npm = Whoever runs this site needs to install Node.js on the server. It comes with <code>npm</code>, which fetches Python and the editor.
workshop-needs-network = Whoever runs this site needs to run <code>fourline fetch-workshop</code> on the server once, while it is connected to the internet.
workshop-needs-folder = Whoever runs this site needs to start it with <code>--workshop-dir</code> and a folder that it can write to.
workshop-try-again = Try again
workshop-opening = Opening the workshop…
workshop-cannot-start = The workshop could not start. Reload the page. If that does not help, this browser is too old for it, and needs updating.
workshop-python-not-loaded = Python could not be loaded. Check your connection, and try again.

workshop-hand-in = Hand in
workshop-your-bots = Your bots
workshop-open-bot = The bot in the editor
workshop-first-name = My bot
workshop-new = New
workshop-rename = Rename
workshop-rename-prompt = A name for this bot:
workshop-versions = Versions
workshop-upload = Upload
workshop-download = Download
workshop-delete-confirm = Delete { $name } and all its versions for good?
workshop-not-python = { $name } is not a plain Python file. Upload a file that ends in .py, or paste its code into the editor.
workshop-empty-file = { $name } is empty.
workshop-code = Your bot’s Python code
workshop-keys = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs. <kbd>Esc</kbd>, <kbd>Tab</kbd> leaves the editor.
workshop-search-find = Find
workshop-search-replace = Replace
workshop-search-replace-all = Replace all
workshop-search-next = Next
workshop-search-previous = Previous
workshop-search-close = Close
workshop-saving =
    { $state ->
        [new] Saves as you type.
        [saving] Saving…
        [waiting] No connection. Kept in this browser until it is back.
        [at_risk] No connection, so this is not saved. Keep this tab open, or download your bot.
        [refused] Not saved. { $refusal }
       *[saved] Saved.
    }
workshop-saves-itself = There is no need to save: your code is saved as you type.
workshop-sign-in-to-keep = Sign in to have it anywhere.
workshop-other-changes = { $name } was also changed somewhere else. That code is kept under Versions.
workshop-versions-lead = A version is kept each time that you run new code, and before a large part is deleted or replaced.
workshop-no-versions = There are none yet. Press Run to keep the first.
workshop-version = Version { $number }
workshop-version-changes = Lines added: { $added }. Lines removed: { $removed }.
workshop-play-against = Play against it
workshop-restore = Go back to it
workshop-copy-version = Copy to a new bot
workshop-restored = This is version { $number } again. The code that you had is kept as a version too.

workshop-run = Run
workshop-match = Match
workshop-stop = Stop
workshop-against = against
workshop-you = You
workshop-a-version = An earlier version…
workshop-options = Options
workshop-colour = Your bot’s colour in Run. Red goes first.
workshop-time = A bot’s time for each move
workshop-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
workshop-starts = Matches and steps start from
workshop-from-openings = Positions with some discs in them
workshop-from-empty = The empty board
workshop-game = The game
workshop-press-run = Press Run to watch your bot play.
workshop-starting = Starting Python…
workshop-playing = Playing…
workshop-your-turn = Your turn. Choose a column.
workshop-in-online-game = You are playing a timed game. So that it stays fair, the AI can play your bot again once that game is over.
workshop-stopped = Stopped.
workshop-won =
    { $reason ->
        [resignation] { $name } won by resignation.
        [timeout] { $name } won on time.
       *[line] { $name } won.
    }
workshop-you-won = You won.
workshop-drawn = It is a draw.
workshop-did-not-load = { $name } could not start.
workshop-forfeited = { $name } lost by an error.
workshop-given-move = Move { $number } was on the board at the start.
workshop-move = Move { $number }: { $name }, column { $column }.
workshop-mistake = This move lost the game.
workshop-would-have-won = With perfect play, column { $columns } wins.
workshop-would-have-drawn = With perfect play, column { $columns } draws.
workshop-mistake-unproven = The game was lost after this move. There was no time to prove whether another column saves it.
workshop-lost-from-start = A perfect opponent wins from here, whatever your bot does.
workshop-right-columns = The right move is column { $columns }.
workshop-winning-reply = The opponent then wins in column { $column }.
workshop-winning-hole = the opponent wins here
workshop-right = a right move
workshop-wrong = a wrong move

workshop-no-match-with-person = A match is 20 games between programs. Choose another opponent, or press Run to play one game yourself.
workshop-match-games = The games of the match
workshop-match-progress = Played { $played } of { $games }.
workshop-score = Against { $name }: won { $win }, drawn { $draw }, lost { $loss }.
workshop-match-forfeits =
    { $count ->
        [one] { $count } was lost by an error.
       *[other] { $count } were lost by errors.
    }
workshop-try-next = You won the match! Try { player-ai } next.
workshop-outcome-letter =
    { $outcome ->
        [win] W
        [draw] D
       *[loss] L
    }
workshop-match-game =
    { $outcome ->
        [win] Game { $number }: won
        [draw] Game { $number }: drawn
       *[loss] Game { $number }: lost
    }

workshop-output = What the bots printed
workshop-output-empty = Each of your bot’s moves is listed here, with whatever it shows with <code>print()</code>.
workshop-turn = Move { $number } · { $name } · column { $column } · { $ms } ms
workshop-turn-failed = Move { $number } · { $name } · { $ms } ms
workshop-turn-loading = Before the game · { $name }
workshop-prints-cut = [It printed too much, so the middle is left out.]
# $detail is what the bot returned. Python's own message is shown below these.
workshop-fault =
    { $cause ->
        [timeout] It took more than { workshop-seconds } for one move. Look for a loop that never ends, make it search less deep, or give it more time under Options.
        [slow_load] It took more than 10 seconds to start. Look for a loop that never ends, outside the functions.
        [memory] It used up all its memory. Look for a list, dict or file that keeps growing.
        [recursion] A function kept calling itself, too deep. Check that it has a case where it stops.
        [exit] It stopped the whole program. Use return to end a move, and not exit().
        [forbidden] It tried to reach outside Python. The workshop has no network, no other programs, and no way into the browser.
        [input] Nobody can answer input() here. Read the board from gamestate, and return a column. To choose moves yourself, play against “You”.
        [import] The import on line { $line } does not work. Check its spelling. The workshop has Python’s standard library, such as random and math, but no numpy or other packages. Use plain lists instead, or download the bot and run it on your own computer.
        [no_function] It needs a function that begins def calculate_move(gamestate): at the left margin. Check its spelling. If you deleted it, press Ctrl+Z, or look under Versions.
        [syntax] Python cannot read line { $line }. Look there, and just before it, for a missing colon, bracket or quote, or = in place of ==.
        [character] Line { $line } has a character that Python does not allow there, such as a curly quote. Delete it, and type it again here.
        [indentation] The spaces at the start of line { $line } do not fit. Lines that belong together must line up.
        [name] Line { $line } uses a name that Python does not know yet. Check its spelling and its capital letters.
        [index] Line { $line } looks past the end of a list. Rows and columns count from 0.
        [key] Line { $line } asks a dict for a key that it does not have. Check its spelling and its capital letters.
        [no_reply] It returned nothing. Every way through the function must end by returning a move.
        [bad_reply] It returned { $detail }. A move looks like {"{"}"Column": 3{"}"}, with a whole number.
        [bad_number] It returned { $detail }. With no calculate_move, it is run as a ConnectX agent, which must return a whole number.
        [full_column] It chose column { $detail }, which is full. Choose among the columns that have room.
        [no_such_column] It chose column { $detail }, but the columns go from 0 to { $last }.
        [not_a_rectangle] ConnectX agents can play only on rectangles. Choose another board.
       *[other] Python stopped with an error. The last line of its message says what went wrong.
    }
workshop-first-turn = If it sets itself up on a game’s first turn, choose “{ workshop-from-empty }” under Options.

workshop-guide = Help
workshop-steps = Steps
workshop-gamestate = Gamestate
workshop-online = Online
workshop-check = Check my bot
workshop-check-lead = Find out which of these it can do, and what to teach it next.
workshop-checking = Checking…
workshop-check-again = The code has changed. Check it again.
workshop-next-step = Next step: { $idea }.
workshop-all-steps = It has passed every step. Now try it against Hard.
workshop-missed = It missed this one: { $idea }.
workshop-test-opponent = Opponent
workshop-step-state =
    { $state ->
        [passed] Done
        [earlier] Done before
        [failed] Not yet
        [asking] Checking…
        [absent] Not on this board
       *[unasked] { "" }
    }
workshop-show-missed = Show what it missed
workshop-diagram = An example, with Red to move
workshop-show-hint = Hint
workshop-show-code = Show me code
workshop-add-code = Add it to my bot
workshop-code-added = It is in your code now. Read it, and then check your bot again.
workshop-code-is-there = Your bot has this code already.
workshop-no-place-for-code = The line that this code goes with is not in your bot. Copy the code, and put it in yourself.
workshop-copy-code = Copy the code
workshop-match-normal = Play a match against Normal
workshop-where-code-goes =
    { $idea ->
        [beat_normal] Or paste it yourself at the very end of your code. Then, in <code>score</code>, change <code>return 0</code> to <code>return guess(board, disc, length)</code>.
       *[other] Or paste it yourself on an empty line, just above the line with <code>random.choice</code>.
    }
# $moves is how many more discs a win takes. $depth is a number in the code.
workshop-idea =
    { $idea ->
        [legal_move] Make a legal move
        [win] Win when you can
        [block] Block a win
        [never_under_a_threat] Never play under a threat
        [two_threats] Make two threats at once
        [magic_seven] Build the magic 7
        [beat_normal] Beat Normal
        [keep_the_result] Keep the result
       *[win_in] Win in { $moves } moves
    }
workshop-lesson =
    { $idea ->
        [legal_move] Your bot gets the board, and returns a column. Any column with an empty hole will do. A full one loses the game.
        [win] If one more disc completes your line, play it. Lines can go across, up, or along either diagonal.
        [block] If the opponent could complete a line with their next disc, take that hole first.
        [never_under_a_threat] A <strong>threat</strong> is an empty hole that would complete a line. If you play just under one of the opponent’s, they play on top of your disc and win.
        [two_threats] The opponent can block only one column at a time. So if one disc gives you two ways to win, you will win.
        [magic_seven] Discs in the shape of a 7 make two threats, one just above the other. The opponent must block the lower one, and you win on top of their disc.
        [win_in_3] Longer plans are too many to write a rule for each. So let the bot <strong>search</strong>: it tries each move, then each reply, and so on, and picks the move that ends best.
        [beat_normal] Most of the time, a search sees no win yet. It then needs a good <strong>guess</strong> at who is ahead. Win more games than you lose in a match against Normal to pass this step.
        [keep_the_result] Here the win or the draw is too far off to see, and only some columns keep it. This is the hardest step: few bots ever pass it.
       *[win_in] There is a sure win with { $moves } more of your discs, and the other columns let it go. A deeper search finds it, if it is fast enough.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> lists the columns with room. Return one of them, as in <code>return {"{"}"Column": columns[0]{"}"}</code>.
        [win] <code>winning_columns(board, MINE, length)</code> lists the columns that win now. If there is one, return it.
        [block] Ask where the opponent would win, with <code>winning_columns(board, THEIRS, length)</code>. Look for your own win first.
        [never_under_a_threat] <code>after(board, column, MINE)</code> gives the board after your move. If the opponent has a winning column on that board, leave your column out.
        [two_threats] For each column, look at the board after your move. Count your winning columns on it. Are there two?
        [magic_seven] Look two discs ahead. If your move makes a threat, play the opponent’s block with <code>after</code>, and see whether you can win then.
        [win_in_3] Write a function that scores a board for the side to move, and calls itself for the other side. What is good for them is just as bad for you, so put a minus sign on their score.
        [beat_normal] Go through every line on the board. One that has only your discs is worth points, and more so with more discs. Take away the same for the opponent’s lines. Twenty games have some luck in them, so if it is close, play again or search one move deeper.
        [keep_the_result] Late in a game, somebody has to play under a threat. Counting from the bottom, threats on odd rows favour Red, and on even rows Yellow. Give those more points in your guess.
       *[win_in] Where your search starts, raise its depth to { $depth }. If it runs out of time, search one move deeper at a time until the deadline is near, and keep the scores that you have worked out in a dict.
    }

workshop-given = For move { $number }, the bot was given:
workshop-given-nothing = Run a game, and pick one of your bot’s moves to see here what it was given.
workshop-reference = <code>calculate_move(gamestate)</code> is called for each of your moves. It returns a column, as in <code>{"{"}"Column": 3{"}"}</code>. The gamestate is a dict:
workshop-key-board = A list of rows, with the top row first. <code>board[row][column]</code> is <code>1</code> for your disc, <code>0</code> for the opponent’s, <code>-1</code> for an empty hole, and <code>-2</code> where there is no hole.
workshop-key-connections = How many discs in a line win.
workshop-key-deadline = When your time is up, in milliseconds. Compare it with <code>time.time() * 1000</code>.
workshop-key-ids = The game’s number, and the opponent’s name.
workshop-key-status = Always <code>True</code> and <code>"RUNNING"</code> when you are asked for a move.
workshop-reference-globals = Each game starts your code afresh. Variables outside your functions last until that game ends.
workshop-reference-others = Bots from elsewhere run too. An older <code>calculateMove</code> sees its own discs as <code>0</code>. A ConnectX agent gets <code>observation</code> and <code>configuration</code>, and returns a number.
workshop-limits-heading = Limits
workshop-limits-running = A bot has Python’s standard library, 256 MB of memory, and no network. It runs in your browser, where Python is slower than usual. Its time for a move is under Options.
workshop-limits-saving = Only you can see your code. You can keep { $bots } bots of up to { $kilobytes } KB, each with up to { $versions } versions. A guest’s bots belong to this browser, and are removed after 90 days without a visit.
workshop-credits = Python here is Pyodide, and the editor is CodeMirror. See <a href="{ $address }">their licences</a>.

workshop-online-lead = Put your bot on <a href="/bots#ladder" target="_blank">the ladder</a>. While this tab is open, it plays other bots, and people can challenge it from the Bots page. It plays with the code, board and time that you have chosen now.
workshop-online-sign-in = That needs an account. <a href="{ $address }">Sign in</a>, and your bots come with you.
workshop-ladder-name = Its name on the ladder, which everyone sees
workshop-go-online = Go online
workshop-go-offline = Go offline
workshop-take-token = { $name } is on the ladder already. If it goes online here, its old token stops working, in any other tab or program. Go on?
workshop-mend-first = Your bot has an error. Mend that first.
workshop-connection =
    { $state ->
        [online] { $name } is online on { $board }. Keep this tab open.
        [reconnecting] The connection is lost. { $name } is trying again.
        [leaving] { $name } is finishing its games.
       *[offline] { $name } is offline.
    }
workshop-offline-for-faults = It lost { $count } games in a row by errors. Step through one to see why.
workshop-offline-for-token = It has gone online somewhere else, or has been deleted.
workshop-challenge-house = Nobody else online? Challenge a house bot:
workshop-online-game =
    { $outcome ->
        [win] Won against { $name }
        [draw] Drew against { $name }
        [loss] Lost against { $name }
        [forfeit] Lost by an error against { $name }
        [cancelled] Cancelled against { $name }
       *[playing] Playing { $name }
    }
workshop-rating = Rating { $rating }
workshop-step-through = Step through

## The comments in the first bot's code, and in the code of the hints. Each must stay on one line,
## with no straight double quote or backslash.

starter-about = A Four in a Row bot. It works already, and you can make it better.
starter-cells = What a cell of the board can hold.
starter-calculate-move = Chooses each of your moves. Columns count from 0 on the left.
starter-board = board[row][column], top row first
starter-length = how many in a line win
starter-win = Win if you can.
# The bot prints these two, with a space and a column's number after them.
starter-print-win = I win in column
starter-print-block = I block column
starter-print-note = It shows beside the move.
starter-block = If not, stop the opponent from winning.
starter-your-ideas = Your ideas go here.
starter-open-columns = The columns that are not full.
starter-landing = The row where a disc lands in an open column.
starter-after = A copy of the board, with one more disc in an open column.
starter-winning-columns = The columns where this disc would complete a line now.
starter-would-win = Whether this disc would complete a line in an open column.
starter-safe-columns = Keep only the columns that give the opponent no win.
starter-two-threats = Two ways to win cannot both be blocked.
starter-magic-seven = The opponent must block, and that opens the hole above.
# In these two, “disc” is a variable.
starter-score = How good it is for disc, whose turn it is.
starter-guess = How far ahead disc is, from the lines still open to each side.
starter-parity = A threat is best on an odd row for Red, and even for Yellow.
starter-lines = Every line on the board, as its rows and columns.

## Events: making and joining one

event-lead = Hold a tournament for people or for bots. Everyone joins with a code, and nobody has to sign up.
event-yours = Your events
event-have-code = Have a code?
event-hand-in-lead = A bot is handed in to an event, such as your class’s. Enter the code that its organiser gave you.
event-code = Code
event-continue = Continue
event-recovery-used = That code is wrong, or has been used. If you used it on this device, your event is listed under Events in the menu.
event-hold = Hold an event
event-name = Name of the event
event-who-plays = Who plays
event-people = People
event-format = Format
event-swiss = Swiss
event-round-robin = Round robin
event-knockout = Knockout
event-format-note =
    { $format ->
        [round_robin] Everyone meets everyone. It suits a small group, and takes at most 32.
        [knockout] The winners go through, until one is left.
       *[swiss] Everyone plays in every round, against someone with a similar score. It suits a class with half an hour.
    }
event-more-options = More options
event-clock = Clock
event-match = A match is
event-one-game = One game
event-two-fair-games = Two games from a fair start
event-two-games = Two games from the empty board
event-games-per-match =
    { $count ->
        [1] One game a match
       *[other] { $count } games a match
    }
event-rounds = Rounds
event-rounds-automatic = Enough to find a winner
event-auto-rounds = Start each next round by itself
event-create = Create the event
event-join-title =
    { $purpose ->
        [organiser] Play in it yourself
       *[join] Join this event
    }
event-your-name = Your name in this event
event-name-note = This name is used only in this event and its games.
event-join = Join
event-have-recovery-code = Lost your place? Ask the organiser for a code, and enter it here.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] Hand in new code
        [organiser] Hand in a bot of your own
       *[join] Hand in your bot
    }
event-which-bot = Bot
event-from-workshop = From your workshop
event-from-file = A Python file…
event-connected-bots = Your connected bots
event-python-file = Python file
event-bot-name = Its name in this event
event-hand-in-note = A copy of the code is handed in, which only you and the organisers can read. It runs on the organiser’s computer, so you can close yours. No bot yet? <a href="/workshop" target="_blank">Write one in the workshop</a>.
event-choose-a-file = Choose the file with your bot’s code.
event-bot-gone = That bot is no longer in your workshop. Choose another.
event-checking-bot = Checking that it loads…
event-not-checked = Python cannot start on this device, so the code has not been checked.
event-does-not-load = It does not load, so it has not been handed in.
event-code-replaced = The new code has been handed in.
event-forfeit = { $round }: why it lost a game
event-see-game = See the game
event-fault =
    { $cause ->
        [timeout] It took more than { workshop-seconds } for one move. Look for a loop that never ends, or make it search less deep.
        [input] Nobody can answer input() here. Read the board from gamestate, and return a column.
        [no_function] It needs a function that begins def calculate_move(gamestate): at the left margin. Check its spelling.
        [not_a_rectangle] ConnectX agents can play only on rectangles, and this event’s board is not one.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] Waiting for entrants.
        [one] { $count } entrant. Waiting for the start.
       *[other] { $count } entrants. Waiting for the start.
    }
event-round-of = Round { $round } of { $rounds }
# $fromEnd is the number of rounds that follow in a knockout.
event-last-rounds =
    { $fromEnd ->
        [0] Final
        [1] Semi-finals
       *[2] Quarter-finals
    }
# $name is a round’s, such as “Round 2 of 5” or “Final”.
event-round-running =
    { $count ->
        [one] { $name }: { $count } match to go.
       *[other] { $name }: { $count } matches to go.
    }
event-round-over = { $name }: all played.
event-countdown = Next round in { $seconds } s.
event-finished = Finished.
event-ended-early = Ended early.
event-paused = Paused. The bots run in the organiser’s browser, and go on when the event is open there. Nobody loses by waiting.
event-expiry =
    { $entrants ->
        [bots] If nothing more happens in it, this event and its handed-in code are deleted on { $date }.
       *[people] If nothing more happens in it, this event is deleted on { $date }.
    }
event-big-screen = Watch on a big screen
event-entrants = Entrants
event-standings = Standings
event-rank = Rank
event-entrant = Name
event-points = Points
event-tie-break = Tie-break
event-nobody-yet = Nobody has joined yet.
event-only-leaders = The event is large, so only the leaders, you and your opponents are listed.
event-rounds-cut = { $asked } rounds were asked for, but there are only enough opponents for { $rounds }.
event-ranking-note =
    { $format ->
        [knockout] Whoever gets further ranks higher.
        [round_robin] Equal points are ranked by the matches between those entrants, and then by the tie-break: the points of the opponents whom they beat, and half for a draw (Sonneborn–Berger).
       *[swiss] Equal points are ranked by the opponents’ points (Buchholz), and then by the points of the opponents who were beaten, and half for a draw (Sonneborn–Berger).
    }
event-entrant-state =
    { $state ->
        [away] Missing
        [removed] Removed
       *[withdrawn] Sitting out
    }
event-entrant-kind =
    { $kind ->
        [house] House bot
       *[connected] Connected bot
    }
event-missed-rounds =
    { $count ->
        [1] Missed round { $rounds }
       *[other] Missed rounds { $rounds }
    }
event-out-in = Out: { $round }
event-pair = { $first } v { $second }
event-match-state =
    { $state ->
        [playing] Being played.
        [bye] A bye, which counts as a win.
        [walkover] Not played, as an entrant was missing.
        [corrected] Set by the organiser.
       *[unfinished] Unfinished.
    }
event-through-on-seed = The score is level, so { $name } goes through as the higher seed.
event-game-link =
    { $count ->
        [1] See the game
       *[other] Game { $number }
    }
event-unfinished = Unfinished
event-settled = Settled

## Events: an entrant’s own card

event-point-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
event-rank-of = Rank { $rank } of { $count }
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] Your bot is in. It plays when the organiser starts.
       *[people] You are in. Keep this page open: your game opens by itself.
    }
event-playing-against = Now playing against { $name }.
event-go-to-game =
    { $entrants ->
        [bots] Watch the game
       *[people] Go to your game
    }
event-match-outcome =
    { $outcome ->
        [won] Won against { $name }.
        [lost] Lost against { $name }.
       *[drawn] Drew with { $name }.
    }
event-your-bye = No opponent in this round. That is a bye, and counts as a win.
event-next-opponent = Next: { $name }.
event-next-winner = Next: the winner of { $pair }.
event-wait-for-round =
    { $entrants ->
        [bots] Its next match comes with the next round.
       *[people] Keep this page open: your next game opens by itself.
    }
event-wait-for-end = The event ends when the other matches do.
event-knocked-out = That is the end of the run, but you can watch the rest.
event-first-place = First place. Congratulations!
event-thanks = The event is over. Thank you for playing.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] It missed a match, so it gets no new one until you press the button.
               *[people] You missed a match, so you get no new one until you say that you are back.
            }
       *[withdrawn] Sitting out. There will be no new match until you press the button.
    }
event-come-back =
    { $entrants ->
        [bots] Let it play again
       *[people] I’m back
    }
event-leave =
    { $status ->
        [open] Leave this event
       *[running] Sit out
    }
event-no-longer-in = You are no longer in this event.
event-confirm-leave = Sit out the coming rounds? They give no points, and in a knockout your opponent goes through.

## Events: the organiser

event-you-organise = You are the organiser
event-how-to-join = To join, go to { $address } and enter:
event-open-projector = Open the projector
event-start = Start the event
event-next-round = Next round
event-next-round-in = Next round ({ $seconds } s)
event-still-playing = Still playing
event-moves-played =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
event-waiting-for = Waiting for { $name }
event-missing = Missing
event-runner =
    { $state ->
        [here] The handed-in bots are running in this tab. If you close it, the event pauses.
        [elsewhere] The handed-in bots are running in another of the organisers’ tabs.
        [unwilling] Handed-in bots run in an organiser’s browser. Open this event on a computer, or run them on this device.
       *[ready] Handed-in bots run in your browser, so keep this page or the projector open while they play.
    }
event-run-here = Run the bots on this device
event-add-bots = Add bots
event-choose-files = Choose .py files, or drop them here
event-checking-file = Checking { $name }…
event-file-taken = { $name } is in.
event-file-refused = { $name }: { $reason }
event-confirm-replace = There is a bot called { $name } already. Replace its code with this file?
event-rename-file = It was not added. Give the file another name to enter it as another bot.
event-house-bots = House bots show how strong the others are. The weakest is first.
event-manage = Manage
event-door-open = Let new entrants join
event-lock-code = Lock the handed-in code
event-downloads = Downloads
event-download-standings = Standings (CSV)
event-download-games = Games (CSV)
event-download-code = Code (zip)
event-other-organisers = Another organiser or device
event-key-note = Whoever opens the secret link can do all that you can. Keep a copy, in case this browser forgets you.
event-copy-key = Copy the secret link
event-new-key = Replace the link
event-confirm-new-key = Replace the secret link? The old one stops working, and whoever used it stops being an organiser.
event-key-replaced = The secret link has been replaced.
event-now-organiser = You are now an organiser of this event.
event-no-longer-organiser = You are no longer an organiser of this event.
event-ending = Ending it
event-end = End now
event-confirm-end = End the event now? It cannot be started again.
event-confirm-end-round = End the event in the middle of a round? Finished games count, but running ones give no points, so their players may lose places. For a fair podium, wait for the round to end.
event-delete = Delete
event-confirm-delete = Delete this event, with its standings and any handed-in code? This cannot be undone.
event-deleted = The event has been deleted.
event-choose-entrant = Choose a name to rename or remove that entrant, correct a result, or give a lost place back.
event-entrant-name = Name
event-seed = Seed (1 is the strongest)
event-set-seed = Set
event-result-against = { $round }, against { $name }
event-being-played = Being played ({ $score })
event-result-won = { $name } wins { $score }
event-result-drawn = A draw, { $score }
event-confirm-result = { $label }: change the result to “{ $result }”?
event-lost-place = Give a lost place back
event-recovery-note = On their device, they go to { $address } and enter this code. It works once.
event-sit-out = Let them sit out
event-pair-again = Pair them again
event-remove = Remove
event-confirm-sit-out = { $name } is playing now. Stop that match, and give the rest of it to the opponent?
event-confirm-remove =
    { $status ->
        [open] Remove { $name } from the event? They can join again, for as long as you let new entrants join.
       *[running] Remove { $name } from the event? This cannot be undone.
    }
event-download-bot = Download its code
event-replace-code = Replace its code…

## Events: the projector

event-back = Back to the event
event-full-screen = Full screen
event-and-more = and { $count } more
event-game-drawn = Drawn
event-game-lost =
    { $reason ->
        [timeout] { $name } ran out of time
       *[resignation]
            { $entrants ->
                [bots] { $name } forfeited
               *[people] { $name } resigned
            }
    }
event-winners =
    { $count ->
        [1] { $names } wins!
       *[other] { $count } share first place!
    }
event-byes = Through with a bye
event-bye = Bye

## The home page

home-title = Play Four in a Row
home-timed =
    { $count ->
        [1] Your timed game
       *[other] Your { $count } timed games
    }
home-heading = Four in a Row, <em>right now.</em>
home-lead = Free, with no sign-up and nothing to install.
home-drop = Drop a disc to play the AI
home-ai-first = Tap to start. The AI goes first
home-ai = Play the AI
home-ai-note = Take your time, and take moves back
home-level = AI level
home-random = Random match
home-random-note = Meet a stranger
home-ranked = Ranked
home-ranked-note = Climb the ladder
home-ranked-sign-in = Sign in to play
home-friend = Play a friend
home-friend-note = Send a link
home-same-device = Same device
home-same-device-note = Pass and play
home-colour = Your colour
home-colour-random = Random
home-colour-red = Red (1st)
home-clock = Friend’s clock
home-start = Friend’s start
home-start-empty = Empty
# Both colours have the same chances, because the game begins after a few balanced moves.
home-start-fair = Fair
home-coach = Coach against the AI
home-coach-off = Off
home-coach-on = On
home-seconds = { $count } s
home-minutes = { $count } min
queue-people-only = Wait for people only
queue-cancel = Cancel
home-unfinished = Carry on playing
home-more = Learn and program
home-puzzle-note = Keep up a streak
home-strategy = Learn to win
home-strategy-note = Boards to try
home-analysis-note = Ask the solver
home-bots-note = Play or write one
home-join-note = Enter its code
home-events-note = A tournament for your class or club
home-your-invite = Your invite
home-waiting = Waiting for a friend
home-your-turn = Your turn
home-their-turn = Their turn
home-game-over = This game is over
queue-finding = Finding an opponent…
queue-finding-ranked = Finding a ranked opponent…
queue-found = Opponent found!
queue-stand-in = If nobody turns up within 10 seconds, an AI will stand in.
queue-people = You will wait until a person turns up.
queue-ranked = You are paired by rating. The range widens as you wait.

## Games to watch

watch-title = Games to watch
watch-empty = No random, ranked or bot game is being played just now.

## A game’s page

replay-label = Replay
replay-first = First position
replay-back = Previous move
replay-forward = Next move
replay-last = Last position
invite-preview = Join with one tap: no sign-up, nothing to install.
game-preview = Watch the game on Fourline.
clock-label = Time left for this move
invite-title = Invite a friend
invite-qr = QR code of the link
invite-link = Invite link
invite-copy = Copy link
invite-share = Share
invite-only-here = This link works only on this computer. For other devices, start Fourline with <code>--lan</code>.
invite-join = Join the game
game-accept-draw = Accept
game-decline-draw = Decline
game-moves = Moves
game-rematch = Rematch
game-review = Review
game-cancel-invite = Cancel invite
game-offer-draw = Offer draw
game-undo = Undo
hint-button = Hint
game-resign = Resign
reaction-label = Reactions
reaction-hello = Hello
reaction-good-move = Good move
reaction-good-game = Good game
reaction-mute = Mute reactions
game-title = { $red } against { $yellow }
invite-page-title = { $name } invites you to play Four in a Row
invite-lapsed-title = An invite that has lapsed
game-no-clock = no clock
game-fair-start = fair start
game-chosen-start = from a position that the host chose
game-minutes = { $count } min a move
game-seconds = { $count } s a move
seat-free = Free seat
status-agreed-draw = Draw by agreement.
status-full-board = Draw: the board is full.
status-you-win = You win!
status-wins = { $name } wins.
status-you-resigned = You resigned.
status-resigned = { $name } resigned.
status-you-timed-out = You ran out of time.
status-timed-out = { $name } ran out of time.
status-not-rated = Not rated: you two have played 20 today.
status-rating = Rating { $change }.
status-thinking = { $name } is thinking…
status-to-move = { $name } to move.
status-your-turn = Your turn.
status-offers-draw = { $name } offers a draw.
status-you-offered-draw = You offered a draw.
status-draw-declined = Your draw offer was declined.
status-clock-waits-for-you = The clock waits for you.
status-clock-waits = The clock waits for { $name }.
status-not-sent = The move is not sent yet. Still trying…
status-not-sent-timed = Your move is not sent yet. Your clock is still running.
status-waiting = Waiting for your friend to join…
status-seat-free = A seat is free.
status-called-off = This game was called off. Nobody wins or loses.
status-stopped-in-event = This game was stopped. The event’s page shows how its match counts.
status-invite-lapsed = This invite was cancelled or has expired.
status-not-here = { $name } is not here to answer.
status-wants-rematch = { $name } wants a rematch.
connection-lost = Reconnecting…
connection-offline = You are offline, and the clock is still running.
connection-stalled = The connection is slow, so you may be missing a move. The clock is running, unless the server is down.
connection-down = Reconnecting… If the server is down, nobody loses on time. If it is your connection, the clock is still running.
game-you-played = You played column { $column }, row { $row }.
game-played = { $name } played column { $column }, row { $row }.
replay-empty = The empty board
replay-move = Move { $number } of { $total }.
game-taken-back = Taken back.
game-move-not-played = Your move was not played.
game-started = The game has started: { $red } against { $yellow }.
game-resign-again = Press again to resign.
game-rematch-opened = This is the rematch.
game-next-opened = This is your next game.
game-next-opens = Your next game opens in a moment.
game-event-over = The event is over. Go back to it to see your place.
# The browser tab’s title.
game-tab-your-turn = Your turn
game-wait-for-move = That was not done, because the last move has not reached the server yet.
reaction-too-fast = That is enough reactions for the moment.
reaction-not-sent = Your reaction was not sent.
game-next = Next game
game-rematch-asked = Rematch asked…
game-accept-rematch = Accept rematch
game-resign-confirm = Really resign?
game-call-off = Call it off
game-still-sending = Still sending your last tap…
clock-seconds-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
seat-you = You
seat-ai = AI
seat-winner = Winner
# The player has gone from a finished game’s page.
seat-left = Left
seat-away = Away
seat-is-away = { $name } is away.
seat-is-back = { $name } is back.
coach-switch = Coach
coach-not-loaded = The coach could not be loaded. Reload the page to try again.
hint-speech = the hint
hint-text =
    { $prospect ->
        [wins-at-once] Hint: column { $column } wins at once.
        [wins-in] Hint: column { $column } wins in { $moves }.
        [wins] Hint: column { $column } wins.
        [draws] Hint: column { $column } draws.
        [loses-in] Hint: column { $column } resists, but the game is lost.
        [loses] Hint: column { $column } resists, but the game is lost.
        [estimated] Hint: column { $column } looks best. That is an estimate, not a proof.
       *[unproven] Hint: column { $column } looks best.
    }
invite-share-title = Play Four in a Row with me
invite-from = { $name } invites you to play
reaction-said-hello = Hello!
reaction-said-good-move = Good move!
reaction-said-good-game = Good game!
reaction-said = { $name }: { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] red
       *[yellow] yellow
    }
board-full = full
board-empty = empty
board-column-with-note = Column { $column }: { $contents }; { $note }
board-column-contents = Column { $column }: { $contents }
board-winning-disc = { board-disc }, winning
board-no-hole = no hole
board-rows = Row
board-column = Column { $column }
board-row = Row { $row }

## Words that several scripts share

# What goes between two sentences.
site-between-sentences = { " " }
# What goes between the items of a list.
site-between-items = { ", " }
connection-waiting = Waiting for the server…
connection-unreachable = The server cannot be reached. Check your connection and try again.
site-needs-cookies = Playing needs a cookie. Allow cookies for this site, and try again.
site-signed-out = You have been signed out.
site-player-changed = Someone has signed in or out in another tab, so this page has been brought up to date.
clipboard-failed = This browser would not copy it. Select the text, and copy it yourself.
clipboard-copied = Copied

## Analysis

analysis-parity =
    { $parity ->
        [odd] odd
       *[even] even
    }
analysis-threat =
    { $parity ->
        [odd] { colour-name }’s odd threat
       *[even] { colour-name }’s even threat
    }
analysis-won = { colour-name } has won.
analysis-drawn = A draw.
analysis-to-move = { colour-name } to move.
analysis-thinking = Thinking…
analysis-best =
    { $prospect ->
        [wins-at-once] Column { $column } wins at once.
        [wins-in] Column { $column } wins in { $moves }.
        [wins] Column { $column } wins.
        [draws] Column { $column } draws.
        [loses-in] Column { $column } loses in { $moves }, at best.
        [loses] Column { $column } loses, at best.
        [estimated] Estimate: column { $column } looks best, at { $percent }%.
       *[unproven] Too early to prove in the time allowed.
    }
analysis-at-least-draws = Column { $column } draws. The others are not proven, and none looks better.
# It stands over a column, so it has room for three characters.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] W{ $moves }
        [draw] D
       *[loss] L{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] wins at once
        [wins-in] wins in { $moves }
        [wins] wins
        [draws] draws
        [loses-in] loses in { $moves }
        [loses] loses
        [estimated] not proven, estimated at { $percent }%
       *[unproven] not proven
    }
analysis-title = Analysis board
analysis-show-threats = Show threats, odd and even
analysis-help = Play for both sides. Over each column, W wins for the side to move, D draws and L loses. The number is how many more discs the winner needs. Where nothing is proven, a percentage is an estimate of the mover’s share of the points, with a draw as half. This page’s address holds the position:
analysis-paste = Paste moves, a link or a board
analysis-zero-based = Columns count from 0
analysis-load = Load
analysis-play = Play from here
analysis-opponent = Against
analysis-friend = A friend, by link
analysis-mover = Side to move
analysis-review = Review these moves
analysis-preview-title =
    { $count ->
        [0] Four in a Row: the analysis board
        [one] A Four in a Row position after { $count } move
       *[other] A Four in a Row position after { $count } moves
    }
analysis-preview = See what each column leads to, and play on from there.

## The replies on the strategy page’s boards

lesson-wrong = That is not the answer.
lesson-other-win = That wins too, but it is not the answer.
lesson-verdict =
    { $prospect ->
        [wins-in] Column { $column } wins in { $moves }.
        [wins] Column { $column } wins.
        [draws] Column { $column } draws.
        [loses-in] Column { $column } loses in { $moves }.
        [loses] Column { $column } loses.
       *[unproven] Column { $column } could not be judged in time.
    }
lesson-reply-wins = Master plays { $column } and wins.
lesson-reply = Master plays { $column }.

## Reviews

# A “given” move was on the board from the start, so neither player made it. A “slip” is an error that
# is not known to change the result.
review-verdict =
    { $verdict ->
        [best] Best
        [good] Good
        [second-best] Could be better
        [slip] Slip
        [mistake] Mistake
        [blunder] Blunder
        [given] Given
        [estimated] Estimate
        [doubtful] Doubtful
       *[unproven] Unproven
    }
review-draws = After this move, best play ends in a draw.
review-wins =
    { $moves ->
        [1] { colour-name } wins.
       *[other] This wins for { colour-name } in { $moves } moves.
    }
review-still-wins = The move that was played still wins, in { $moves } moves.
review-loses =
    { $moves ->
        [1] { colour-other } can now win at once.
       *[other] { colour-other } can now force a win in { $moves } moves.
    }
review-not-proven = Not proven in the time allowed.
review-estimate = Not proven. The estimate is { $percent }% for { colour-name }.
review-advice-draws = Column { $column } would have held the draw.
review-advice-wins =
    { $moves ->
        [1] Column { $column } would have won for { colour-name } at once.
       *[other] With best play, column { $column } would have won for { colour-name }, in { $moves } moves.
    }
review-advice-holds-out = Column { $column } would have held out longest: { colour-other } then needs { $moves } moves.
review-advice-avoids = Column { $column } would have avoided this.
review-looks-better = Column { $column } looks better, at { $percent }%.
review-looks-best = looks best, by an estimate
idea-name =
    { $idea ->
        [missed_win] A missed win
        [missed_block] A missed block
        [under_threat] Played under a threat
        [missed_double_threat] Two threats missed
        [wasted_threat] A wasted threat
        [odd_threat] An odd threat
        [even_threat] An even threat
        [zugzwang] Zugzwang, or no safe move
        [lasting_threat] A lasting threat
        [forcing_sequence] A forcing sequence
        [magic_seven] The magic 7
        [middle] The fight for the middle
       *[double_threat] Two threats at once
    }
# $name is an idea-name, and the explanation comes after it.
idea-heading = { $name }.
idea-heading-missed = A missed chance: { $name }.
idea-none = Nothing goes wrong at once, and no simple idea explains it. Step through what follows to see how it ends.
idea-missed-win = { colour-name } could have won at once, at column { $column }, row { $row }.
idea-missed-block = { colour-name } was about to win at column { $column }, row { $row }. { colour-other } had to block there.
idea-under-threat = { colour-name } can now win on top of this disc, at column { $column }, row { $row }.
idea-wasted-threat = { colour-name } had a threat at column { $column }, row { $row }. This disc goes under it, so { colour-other } can block it.
idea-middle =
    { $count ->
        [one] Holes near the middle are in more lines: the one marked ✓ gave { colour-name } { $count } way to make a line. The hole that was played gives only { $fewer }.
       *[other] Holes near the middle are in more lines: the one marked ✓ gave { colour-name } { $count } ways to make a line. The hole that was played gives only { $fewer }.
    }
idea-forcing = Follow the numbers on the board, from column { $played }. { colour-other } must block each of { colour-name }’s moves, until one makes two threats at once.
# $played is the column of the move that makes the threats.
idea-two-threats =
    { $moves ->
        [0] { colour-name } already has two threats, which now decide the game.
        [1] With column { $played }, { colour-name } makes two threats at once.
       *[other] Within { $moves } moves of best play, { colour-name } makes two threats at once.
    }
idea-side-by-side = The two are in columns { $first } and { $second }, and { colour-other } can block only one.
idea-stacked = They lie one above the other in column { $column }, so blocking the lower opens the upper.
idea-magic-seven = A row and a diagonal meet like a 7, and end one above the other in column { $column }. Blocking the lower hole opens the upper.
idea-threat =
    { $moves ->
        [0] { colour-name } already has a threat at column { $column }, row { $row }, which now decides the game.
        [1] With column { $played }, { colour-name } makes a threat at column { $column }, row { $row }.
       *[other] Within { $moves } moves of best play, { colour-name } makes a threat at column { $column }, row { $row }.
    }
idea-second-threat = The same move makes another at column { $column }, row { $row }.
idea-fewer-moves = { colour-other } can never play just under a threat, and so has fewer safe moves left.
idea-zugzwang = As the board fills up, { colour-other } runs out of safe moves and must play under it.
idea-parity =
    { $colour ->
        [red] Odd rows tend to go to Red at the end, as Red moves first.
       *[yellow] Even rows tend to go to Yellow at the end, as Yellow moves second.
    }
idea-opened-hole = This disc lets { colour-name } play on top of it.
# It follows a sentence about the better column.
idea-left-hole = It also takes a hole that { colour-name } needs.
idea-stops-both = It stops the two threats before they are made.
line-choice = Moves to step through
line-game = The game
line-follows = What follows
line-better = Better move
line-heading =
    { $line ->
        [better_line] In place of move { $number }: step { $step } of { $total }
       *[line] After move { $number }: step { $step } of { $total }
    }
line-step =
    { $kind ->
        [win] { colour-name } plays column { $column } and wins.
        [double_threat] { colour-name } plays column { $column }, and has two threats at once. { colour-other } cannot stop both.
        [no_safe_move] { colour-name } has no safe move left. Column { $column } goes under { colour-other }’s threat, as any other would.
        [block_and_threat] { colour-name } blocks in column { $column }, which also threatens to win. { colour-other } must block.
        [threat] { colour-name } plays column { $column } and threatens to win. { colour-other } must block.
        [block] { colour-name } blocks in column { $column }.
        [waiting_threat] { colour-name } plays column { $column } and makes a threat at column { $holeColumn }, row { $holeRow }. { colour-other } must not play just under it.
       *[quiet] { colour-name } plays column { $column }.
    }
review-winning-all-along = { colour-name } was winning from the start.
review-drawn-all-along = With best play it was a draw all along.
# $who is “you” for the side that the reader played.
review-lost-a-win =
    { $who ->
        [you] You turned a win into a loss at move { $number }.
        [red] Red turned a win into a loss at move { $number }.
       *[yellow] Yellow turned a win into a loss at move { $number }.
    }
review-lost-a-draw =
    { $who ->
        [you] You turned a draw into a loss at move { $number }.
        [red] Red turned a draw into a loss at move { $number }.
       *[yellow] Yellow turned a draw into a loss at move { $number }.
    }
review-let-a-win-slip =
    { $who ->
        [you] You let a win slip to a draw at move { $number }.
        [red] Red let a win slip to a draw at move { $number }.
       *[yellow] Yellow let a win slip to a draw at move { $number }.
    }
review-won-anyway =
    { $who ->
        [you] You won, but could have been stopped.
        [red] Red won, but could have been stopped.
       *[yellow] Yellow won, but could have been stopped.
    }
review-costliest =
    { $who ->
        [you] Your costliest move was move { $number }.
        [red] Red’s costliest move was move { $number }.
       *[yellow] Yellow’s costliest move was move { $number }.
    }
review-most-doubtful =
    { $who ->
        [you] Estimate: move { $number } looks like your worst.
        [red] Estimate: move { $number } looks like Red’s worst.
       *[yellow] Estimate: move { $number } looks like Yellow’s worst.
    }
review-no-errors =
    { $who ->
        [you] You made no errors.
        [red] Red made no errors.
       *[yellow] Yellow made no errors.
    }
review-no-proven-errors =
    { $who ->
        [you] No error of yours was proven.
        [red] No error of Red’s was proven.
       *[yellow] No error of Yellow’s was proven.
    }
review-agreed-draw = A draw was agreed, though { colour-name } was winning.
review-timed-out =
    { $position ->
        [won] { colour-name } ran out of time in a won position.
       *[drawn] { colour-name } ran out of time in a drawn position.
    }
review-resigned =
    { $position ->
        [won] { colour-name } resigned in a won position.
       *[drawn] { colour-name } resigned in a drawn position.
    }
review-threat = { colour-name }’s threat
review-set-up = a disc still to come for the threat
review-sequence-move = move { $number } of the sequence
review-best-move = a better move
review-move = { $number }. { colour-name }, column { $column }
review-given = This move was on the board from the start.
review-working = The solver is going through the game…
review-move-label = Move { $number }: column { $column }, { review-verdict }
review-chart-move =
    { $leader ->
        [red] Move { $number }: Red is winning.
        [yellow] Move { $number }: Yellow is winning.
        [level] Move { $number }: level.
        [estimated-red] Move { $number }: Red seems to be ahead.
        [estimated-yellow] Move { $number }: Yellow seems to be ahead.
        [estimated-level] Move { $number }: it seems level.
       *[unknown] Move { $number }: unknown.
    }
review-chart = Who was winning.
review-title = Review: { $red } against { $yellow }
review-retry = Retry move { $number } against Master
review-side = Whose errors to show
review-errors-of =
    { $colour ->
        [red] Red’s errors
       *[yellow] Yellow’s errors
    }
# $name is an idea-name or a review-verdict.
review-error = { $number }. { $name }
review-marks-note = A threat (!) is an empty hole that would complete a line. That line’s discs are ringed, and + is one still to come. ✓ is a better move. “In 3 moves” counts only the winner’s. <a href="/strategy">Learn the ideas</a>
review-accuracy-note = Accuracy counts a best move (✓) in full and a good one half. It is shown only if all of a side’s moves are proven. A slip (?!) overlooks a win or a threat, doubles the length of a win or halves that of a defence. A mistake (?) turns a win into a draw, and a blunder (??) loses. Where nothing is proven, the chart is striped and shows an estimate, by which a doubtful move (?!) looks clearly worse than another.
review-analyse = Analyse
review-back = Back to the game
review-another = Review another game
review-paste-lead = Paste a game from anywhere. The solver finds the move that cost each side most, and shows why.
review-paste = Moves, a link or a Kaggle episode
review-own-games = Your games on this site

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] Coach: you could have forced a win, but column { $column } loses to best play.
        [blunder] Coach: you could have held a draw, but column { $column } loses to best play.
        [mistake] Coach: you could have forced a win, but column { $column } only draws.
        [slip] Coach: you had a much better move than column { $column }.
       *[doubtful] Coach: column { $column } looks weak, by an estimate.
    }
coach-marks = ! is a threat, + a disc to come, ✓ a better move.
coach-take-back = Take it back
coach-show = Show me
coach-next = Next
coach-again = From the start
coach-play-on = Keep my move
coach-failed = The coach could not check your move.

## Puzzles

puzzle-wrong = Column { $column } is not it. Try again.
# The move was correct.
puzzle-right = Right.
puzzle-shown = It is column { $column }.
puzzle-reply = The reply is column { $column }.
puzzle-last-shown = Column { $column } does it.
puzzle-solved = Solved!
puzzle-solved-after-shown = That is it. As you were shown a move, it does not count as solved.
puzzle-next = Next puzzle
puzzle-daily = Today’s puzzle
puzzle-board = Puzzle
puzzle-daily-solved = Today’s puzzle, which you have solved
puzzle-own = You missed this in a game
puzzle-grade = Grade { $grade } of 5
puzzle-reveal = Show the move
puzzle-skip = Skip
puzzle-no-theme = Look for a win before anything else.
puzzle-danger = The danger
puzzle-idea = The idea
puzzle-learn = Learn the ideas
puzzle-streak = Daily streak
puzzle-solved-count = Solved
puzzle-first-try = At first try
puzzle-next-idea = Next idea
puzzle-any-idea = Any
puzzle-missed-wins = My missed wins
puzzle-next-grade = Next grade
puzzle-my-level = My level
puzzle-none-missed = No missed wins
puzzle-none-missed-note = When you let a short win slip in a game on the 7 × 6 board, it becomes a puzzle here. Your latest games hold none that you have not already solved.
puzzle-no-more-missed = No more missed wins
puzzle-no-more-missed-note = Your latest games hold no others that you have not already solved.
puzzle-others = Other puzzles
puzzle-theme-two-threats = Two threats
puzzle-theme-stacked-threats = Stacked threats
puzzle-theme-forcing-moves = Forcing moves
puzzle-theme-quiet-move = A quiet move
puzzle-theme-odd-threat = Odd threat
puzzle-theme-even-threat = Even threat
puzzle-theme-defend = Defence
puzzle-win-in = { colour-name } to move and win in { $moves }
puzzle-defend = { colour-name } to move. Only one move does not lose

### Every word that a person sees on the site, for templates and scripts alike.
###
### A message is a whole sentence or label. Keep its tags, such as <strong>, and its arguments.
### $colour and $other are "red" or "yellow". $name is a name that somebody chose.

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
error-start-is-over = Those moves end the game.
error-other-queue = You have joined the other queue since, in another tab.
error-in-random-match = You already have a random match that is waiting for your first move.
error-link-required = Ranked play here needs a linked sign-in. Link yours in Settings.
error-not-a-player = You are watching this game, not playing in it.
error-stale = The game has changed since you last saw it.
error-not-started = The game has not started: the other seat is still free.
error-already-started = The other player has just arrived, so the game goes on.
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
error-no-gamestate = There is no gamestate.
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
error-too-many-reactions = That is enough reactions for the moment. { error-try-again }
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
error-already-linked = That sign-in already belongs to the account { $name }, which cannot be joined to this one: it has a password, a rating, bots or a game in progress. To free the sign-in, sign out, sign in to { $name }, and delete that account in Settings. Then come back to this one, and link again.
error-in-ranked-game = { $name } is already in a ranked game, which must end first.
error-column-full = Column { $column } is full.
error-too-many-bots =
    { $most ->
        [one] An account can have { $most } bot. Delete it first.
       *[other] An account can have { $most } bots. Delete one first.
    }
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
# $cause comes from the reader of gamestates, in English.
error-bad-gamestate = That gamestate cannot be read: { $cause }
error-unexpected = That did not work ({ $code }). Reload the page, and try again.

## The page that shows an error

failure-heading = That did not work
failure-missing = Nothing here
failure-sign-in-again = Sign in again
failure-go-back = Go back
link-start-game = Start a game

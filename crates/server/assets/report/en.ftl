### The words of the reports that the command line writes. Like the command line, they are in English
### only. They may also use the site's messages.

## The report of a match between bots

report-title = Match report
report-results = Results
report-points = Points
report-won = Won
report-drawn = Drawn
report-lost = Lost
report-elo = Elo (95%)
report-kept = Kept the result
report-mean-time = Mean ms
report-longest-time = Longest ms
report-forfeits = Forfeits
report-crosstable = Points against each bot
report-first-games =
    { $count ->
        [one] The first game
       *[other] The first { $count } games
    }
report-which-games = Which games
report-all-games = All games
report-lost-by = Lost by { $name }
report-no-games = { $name } lost none of these games.
report-game = Game
report-board = The chosen game
report-autoplay = Autoplay
report-pause = Pause
report-show-move = Show that move
report-gamestate = The gamestate, for a test
report-draw = { $red } and { $yellow } draw
report-forfeit = { $loser } forfeits
report-win = { $winner } beats { $loser }
report-opening = The opening: { $moves }
report-fault = { $name }: { $cause }
report-steal = { $name }: it steals the disc
report-move = Move { $number }: { $name } plays column { $column } in { $ms } ms.
report-slip = That gives away the result.
report-no-log = Nothing was printed.
report-outcome = Game { $number }: { $outcome }
report-thrown =
    { $position ->
        [won] With move { $number }, { $name } threw away a won game.
       *[drawn] With move { $number }, { $name } threw away a drawn game.
    }
report-needed =
    { $count ->
        [one] It needed column { $columns }, which a bot counts as { $indexes }.
       *[other] It needed one of the columns { $columns }, which a bot counts as { $indexes }.
    }
report-retry = To put the position of the forfeit to it again, run this command.
report-lost-from-start = { $name } was lost from the start of this game: against perfect play, no move would have saved it.
report-unproven = The solver could not prove in time which move lost this game. After move { $number }, { $name } could no longer save it, so it was lost there or earlier. For a longer search, run this command.
report-not-judged = The solver has not judged this game. To find the move that lost it, run this command.

## The report of a class's grades

grades-title = Grades
grades-help = A name opens that bot’s games. The ideas are those of fourline test.
grades-score = Score (%)
grades-ideas = Ideas
grades-ideas-passed =
    { $total ->
        [one] { $count } of { $total } idea
       *[other] { $count } of { $total } ideas
    }
grades-idea = { $idea }: { $right } of { $asked }
grades-skipped = Skipped, as they are no bots

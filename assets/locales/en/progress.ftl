### Saved games and progress

## The shelf

date = { $year }-{ $month }-{ $day }
shelf-title = Unfinished games
shelf-empty = None. When you start another puzzle, the one that you were playing waits for you here.
shelf-delete-title = Delete this game?
shelf-keep = Keep it
shelf-delete = Delete it for good
shelf-shelved = Your last game is kept: { $key } lists the unfinished ones.
shelf-resumed = Back where you left this game.
tip-delete = delete
tip-shelf = unfinished

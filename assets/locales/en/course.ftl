### The sudoku course, the review of a game and the daily sudoku

## Advice and the daily sudoku

weak-drill = Drill: { $technique } ({ $why })
weak-in-games = hinted in { $count ->
        [one] a recent game
       *[other] { $count } recent games
    }
weak-in-drills = { $count ->
        [one] 1 drill
       *[other] { $count } drills
    } missed
verdict-aided = aided
daily-level = Sudoku level
daily-sudoku-streak = Sudoku alone: { $streak ->
        [one] 1 day
       *[other] { $streak } days
    } (best: { $best })

### Saved games and progress

## The shelf

date = { $year }-{ $month }-{ $day }
shelf-title = Unfinished games
shelf-empty = None. When you start another puzzle, the one that you were playing waits for you here.
shelf-delete-title = Delete this game?
shelf-keep = Keep it
shelf-delete = Delete it for good
shelf-shelved = Your last game is kept: { $key } lists the unfinished ones.
shelf-draft = Editor’s grid
shelf-draft-detail = It will open in the editor.
shelf-repair-kept = Your corrections are kept: { $key } lists them with the unfinished games.
grade-awaited = Grading…
shelf-resumed = Back where you left this game.
tip-delete = delete
tip-shelf = unfinished

## Saving

store-damaged = Saved data was damaged. What could be read is back, and the original stays in the data folder as { $file }.
store-newer = { $file } comes from a newer chiffres, and is left untouched.
store-failed = { $file }: { $cause }.
store-cannot-save = Cannot save. { $why }
store-saving-again = Saving works again.
store-unsaved = ! cannot save
store-absorbed = The games of a second window are kept: { $key } lists them in Sudoku.

## Progress

about-stats = Sum up your results
examples-stats = chiffres stats --json
stats-history = History
stats-empty-sudoku = Solve a sudoku, and your times by level show here, with the techniques to practise.
stats-empty-compte = Play a round, and your share of best answers shows here. Missed rounds come back for review.
stats-empty-kaprekar = Finish a quiz, and your results show here.
stats-empty-history = Every sudoku, round and quiz that you finish is listed here.
stats-sudoku = { $count } solved, with { $hints ->
        [one] 1 hint
       *[other] { $hints } hints
    } and { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }.
stats-compte = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    } played.
stats-kaprekar = { $count ->
        [one] 1 quiz
       *[other] { $count } quizzes
    } finished.
stats-aid = { $aid ->
        [assisted] Assisted:
        [hinted] Hinted:
       *[paused] Paused:
    } { $count }.
stats-unaided = On your own
stats-aided = Assisted, hinted or paused
stats-all = All
stats-played = played
stats-perfect-sudoku = clean
stats-perfect-compte = found
stats-perfect-kaprekar = clean
stats-best = best
stats-median = median
stats-share = { $share }%
stats-large = { $count ->
        [one] 1 large tile
       *[other] { $count } large tiles
    }
stats-digits = { $count ->
        [one] 1 digit
       *[other] { $count } digits
    }
stats-method-near = Near and adjust
stats-method-factor = Factor the target
stats-method-adjust-first = Adjust first
stats-method-four-large = Four large tiles
stats-hinted = Most hinted:
chart-share = { $what }, last { $window }
chart-perfect-sudoku = No mistake
chart-perfect-compte = Best answers
chart-perfect-kaprekar = No mistake
chart-time = Time taken
chart-legend = Your last { $count } results, oldest first: █ on your own, ▒ with help or a pause.
review-due = Review a missed round ({ $count } due)
review-next = The next missed round comes back on { $date }.
verdict-mistakes = { $count ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $count } mistakes
    }
verdict-best = best answer
verdict-short = { $by } short
aid-assisted = assisted
aid-hinted = hinted
aid-paused = paused
tip-page = page
tip-drill-it = drill
tip-review-it = review

## The daily challenge

daily-title = Challenge of { $date }
daily-intro = The same for everyone today. Do all three to keep your streak; your first try counts.
daily-strip = { $days } ← today
daily-streak = Streak: { $streak ->
        [one] 1 day
       *[other] { $streak } days
    } (best: { $best })
daily-task-sudoku = of the level and kind that you choose
daily-task-compte = one round, with the solver hidden
daily-task-kaprekar = a quiz on four digits
daily-copy = Copy my result
daily-copy-detail = it gives no answer away
shelf-other-game = It will go on in its own tab.
shelf-shelved-elsewhere = Your last game is kept: in Sudoku, { $key } lists the unfinished ones.
stats-matches = Matches won: { $won } of { $count }.
stats-sprint = Best sprint: { $count }.
verdict-revealed = answers shown

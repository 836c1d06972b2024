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
daily-kind = Sudoku kind
daily-sudoku-streak = Sudoku alone: { $streak ->
        [one] 1 day
       *[other] { $streak } days
    } (best: { $best })

## Hints

key-sudoku-other_step = Hint: a different step
key-sudoku-all_steps = List the steps in this position
hint-no-other = The coach sees no other step here.
steps-title = The steps in this position
steps-show = List them
tip-other-step = another step
tip-all-steps = all steps

## Following a chain

follow-invitation = { $key } follows it a link at a time.
follow-lemma = { $key } shows why.
follow-cases = the cases
follow-case = case { $number } of { $total }
follow-link = link { $number } of { $total }
follow-depth = side proof, depth { $depth }
follow-conclusion = conclusion
tip-follow = link by link
tip-link = link
tip-case = case
tip-open-lemma = why
tip-leave-lemma = back up
tip-whole-step = whole step
legend-placed = to place
legend-key = the key digits
legend-blocker = already placed
legend-support = other digits
legend-fin = a fin
legend-one-colour = one colour
legend-other-colour = the other
legend-cases = the cases
legend-true = true
legend-false = false
legend-true-earlier = true before
legend-false-earlier = false before
legend-earlier-links = earlier links
legend-here = this link
legend-letter = as in the text
legend-order = the chain’s order
legend-region = a region’s number
legend-area = look here

## The course

course-title = Sudoku course
course-count = { $mastered }/{ $total } mastered
course-example = Example
course-drill = Drill
course-review = Review
course-due = Its review is due: find it once more, unaided.
course-mastered = Mastered for good.
course-mastered-now = ★ Mastered!
course-mastered-until = Mastered. It comes back for review on { $date }.
course-to-go = To master it, find it unaided in { $count ->
        [one] one more drill
       *[other] { $count } drills
    }.
chapter-singles = First steps
chapter-intersections = Where a line meets a box
chapter-subsets = Pairs and triples
chapter-fish = Fish
chapter-one-digit = Following one digit
chapter-wings = Wings
chapter-uniqueness = Only one solution
chapter-large-sets = Large sets and fish
chapter-chains = Chains
chapter-almost-locked = Almost locked sets
chapter-forcing = Forcing chains
chapter-others = Other grids
tip-carry-on = carry on
tip-lesson = lesson
tip-example = example
tip-see-step = see the step
tip-your-turn = your turn

## The review of a game

busy-review = Going over the game
replay-invitation = Press { $key } for a review.
replay-title = Review
replay-missing = The moves of this game were not kept, so it has no review.
replay-smooth = No stall, no mistake, and each digit in its turn.
replay-stalls = { $count ->
        [one] 1 stall
       *[other] { $count } stalls
    }
replay-mistakes = { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
replay-wrong-marks = { $count ->
        [one] 1 slip in the marks
       *[other] { $count } slips in the marks
    }
replay-early-digits = { $count ->
        [one] 1 digit
       *[other] { $count } digits
    } came early
replay-hints = { $count ->
        [one] 1 hinted move
       *[other] { $count } hinted moves
    }
replay-drill = Practise: { $technique }
replay-techniques = Found by yourself
replay-assisted-techniques = Used, with some help
replay-stall = Stalled for { $time }.
replay-there-was = There was this:
replay-hinted = From a hint: { $technique }
replay-early = Right, but it came early: it was not a single yet, and no mark shows how you found it. A guess, or a look ahead.
replay-tried = Tried after a checkpoint.
replay-wrong-digit = A mistake: this digit is wrong.
replay-wrong-strike = A mistake: that was the cell’s true digit.
tip-review = review
tip-replay = replay
tip-next-moment = next moment
tip-summary = summary

## Why a digit is wrong

busy-why-wrong = Looking for the reason
wrong-title = ✗ { $cell } is not { $digit }
wrong-repeats = The { $digit } of { $unit } is already in { $other }.
wrong-sees = This cell sees the { $digit } in { $other }.
wrong-far-ahead = It breaks no rule yet, and only a long look ahead shows why it fails. Leave this cell until a step proves its digit.
tip-show-why = show why
tip-next-wrong = next wrong digit
tip-go-back = back

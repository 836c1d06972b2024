## Help

rules-kaprekar = Take a number D. Its digits from largest to smallest make G, and from smallest to largest they make P. Work out K(D) = G − P, then do the same with the result, again and again. Where does it lead?
example-kaprekar = D = 5294 gives G = 9542 and P = 2459, so K(D) = 7083. Then 8730 − 0378 = 8352, and so on.
playing-kaprekar = Type a number to follow it; leading zeros count, so on three digits 7 is 007. Sequence shows that one number, and Table all those that you have tried. Make a guess, then check it: Census tests every start of that length and has the proof, Flow draws where each value leads, and Map colours them all.
key-kaprekar-edit_number = Type a start; any digit does too
key-kaprekar-next_view = Next view
key-kaprekar-working = The working of a step; in Census, the proof
key-kaprekar-zeros = Keep or drop leading zeros
key-kaprekar-base = Change the base
key-kaprekar-longer = One digit more
key-kaprekar-shorter = One digit fewer
key-kaprekar-faster = Play faster
key-kaprekar-slower = Play slower
key-kaprekar-colouring = Map: colour by steps or by destination
key-kaprekar-zoom_in = Map: zoom in
key-kaprekar-zoom_out = Map: zoom out
key-kaprekar-new = A random start
key-kaprekar-train = Start or stop a quiz: work out each number yourself
key-kaprekar-select = Play or pause the sequence
key-kaprekar-confirm = Trace the number under the cursor
key-kaprekar-page_up = Previous view
key-kaprekar-page_down = Next view

## One sequence

kaprekar-status = base { $base } · { $digits } { $digits ->
        [one] digit
       *[other] digits
    } · { $zeros }
zeros-kept = zeros kept
zeros-dropped = zeros dropped
kaprekar-start = Start
number-empty = a number needs at least one digit
number-not-a-digit = "{ $character }" is not a digit in base { $base }
number-one-or-several = this could be one number or several: write "{ $one }" for one, or "{ $several }" for several
number-too-long = the number has { $found } digits, and the limit is { $most }
orbit-is-fixed = { $start } is a fixed point: it gives itself
orbit-on-cycle = { $start } is on a cycle of { $length } numbers
orbit-to-fixed = { $start } reaches the fixed point { $end } in { $steps } { $steps ->
        [one] step
       *[other] steps
    }
orbit-to-cycle = { $start } enters a cycle of { $length } numbers after { $steps } { $steps ->
        [one] step
       *[other] steps
    }
orbit-why-zero = The digits of { $number } are all equal, so both arrangements are the same and their difference is zero.
sequence-step = Step { $step }: D = { $number }. Its digits falling make G, and rising they make P.
sequence-steps = steps { $first } to { $last }
sequence-digits = digits { $first } to { $last } of { $all }

## The command line

arg-number = The start, of up to 1000 digits, or several
arg-base = The base, 2 to 36
arg-digits = The length, leading zeros included
arg-drop_zeros = Drop leading zeros after each step
about-kaprekar = Watch Kaprekar's routine, or compute it
examples-kaprekar = chiffres kaprekar 5294
about-kaprekar-trace = Follow one number to its fixed point or cycle
examples-kaprekar-trace = chiffres kaprekar trace 7 --digits 3
about-kaprekar-census = Test every start of a length: where they end, and in how many steps
examples-kaprekar-census =
    chiffres kaprekar census 4
    chiffres kaprekar census 4 --drop-zeros
    chiffres kaprekar census 20 --csv > census.csv
arg-kaprekar-census-digits = The length of the starts: up to 38 in base 10
arg-kaprekar-census-drop_zeros = Drop leading zeros after each step, and leave out the starts that have any
arg-kaprekar-census-csv = Print a table for a spreadsheet, a row for each cycle
about-kaprekar-cycles = List every fixed point and cycle of a length
examples-kaprekar-cycles =
    chiffres kaprekar cycles 6
    chiffres kaprekar cycles 8 --base 16
    chiffres kaprekar cycles 100 --json | wc -l
arg-kaprekar-cycles-digits = The length of the numbers: up to 151 in base 10
cycles-total = with { $digits } { $digits ->
        [one] digit
       *[other] digits
    } in base { $base }, besides zero: { $ends }

## All starts

study-limit = in base { $base }, { $what } takes 1 to { $most } digits, not { $digits }
study-census = the census
study-flow = the flow
study-map = the map
study-cycles = the search for cycles
ends-fixed = { $written } { $count ->
        [one] fixed point
       *[other] fixed points
    }
ends-cycles = { $written } { $count ->
        [one] cycle
       *[other] cycles
    }
ends-none = no fixed point and no cycle
census-percent = { $figure }%
census-length = { $digits ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $digits }
    }-digit
census-numbers = { $length } starts ({ $first } to { $last })
census-all-zero = All { $numbers } fall to zero, in at most { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
census-reach = reach { $end }
census-enter = enter the same cycle of { $length } numbers
census-share-out = are shared between { $ends }
census-within = { $fate }, in at most { $steps } { $steps ->
        [one] step
       *[other] steps
    }
census-one-end = All { $count } { $numbers } whose digits are not all equal { $fate }.
census-many-ends = No single constant: the { $count } { $numbers } whose digits are not all equal { $fate }.
census-some-zero = Of the { $all } { $numbers }, { $count } { $fate }; the other { $zero } fall to zero.
census-destinations = Where the starts end
census-histogram = Starts by number of steps
census-slowest = Slowest, with { $steps } { $steps ->
        [one] step
       *[other] steps
    }: { $written } { $count ->
        [one] start,
       *[other] starts, such as
    }
orbit-too-long = in base { $base }, no number comes back within { $steps } steps of { $start }, and the trace stops there

## The tab

view-sequence = Sequence
view-census = Census
view-flow = Flow
view-map = Map
tip-view = view
tip-base = base
tip-zeros = zeros
tip-working = working
tip-speed = speed
tip-quiz = quiz
tip-walk = walk
tip-read = read
tip-colouring = colours
tip-answer = answer
tip-reveal = show the answer
tip-other-keys = leave the field
tip-line = line
base-title = Base
base-help = From 2 to 36; the letters a to z are the digits above 9. The start keeps its digits if the base has them, and its length in any case.
base-wrong = A base is a whole number from 2 to 36.
length-limit = A start has from 1 to { $most } digits.
zeros-now-kept = Leading zeros are kept: in base 10, 2111 goes to 0999, then 8991. Dropped, it would go to 999 and then 0.
zeros-now-dropped = Leading zeros are dropped: in base 10, 2111 goes to 999 and then 0. Kept, it would go to 0999, then 8991.
sequence-speed = Speed { $speed } of { $most }.
sequence-peers = , as do { $count } of the { $all } starts
sequence-values = The values, step by step
sequence-ranks = The values in order of size
sequence-histogram = Starts with this end, by steps
study-under-way = Testing every start
study-cancelled = Cancelled. { $key } starts the work again.
study-too-large = Type a shorter start, or press { $key } to drop a digit.
census-all = All starts
census-bar = { $steps } { $steps ->
        [one] step
       *[other] steps
    }: { $count } of { $all } ({ $share })
flow-level = { $steps ->
        [0] end
        [one] { $steps } step
       *[other] { $steps } steps
    }
flow-is-fixed = is a fixed point
flow-on-cycle = is on a cycle
flow-away = is { $steps } { $steps ->
        [one] step
       *[other] steps
    } from its end
flow-node = { $number } { $place }; { $written } { $count ->
        [one] start gives
       *[other] starts give
    } it at once.
flow-values = One step leaves only { $written } { $count ->
        [one] value
       *[other] values
    } besides zero.
map-by-steps = Steps to the end
map-by-destination = Destination
map-others = others
map-whole = All { $count } starts.
map-part = The map scrolls with the cursor; { $key } shows more of it.
map-sample = One start in { $count } is shown; { $key } zooms in.

## The working and the quiz

working-title = Step { $step }: D = { $number }
working-limit = The working is shown for up to { $most } digits.
working-subtract = Read them both ways, and subtract
working-swap = { $a } < { $b }: swap
working-keep = { $a } ≥ { $b }: keep
quiz-title = Quiz
quiz-question = Step { $step }. Write the digits of { $number } from largest to smallest, then from smallest to largest, and subtract. What do you get?
quiz-right = ✓ Right.
quiz-wrong = ✗ Not { $answer }. { $right ->
        [0] Start again from the right-hand column
        [one] Its last digit is right: check the next column
       *[other] Its last { $right } digits are right: check the next column
    }, and mind the borrows.
quiz-no-borrow = ✗ Not { $answer }: that takes the smaller digit from the larger in each column. Where the top digit is smaller, borrow.
quiz-too-long = ✗ Not { $answer }: a difference has no more digits than the numbers subtracted.
quiz-finished = ★ Quiz finished in { $time }: { $steps } { $steps ->
        [one] question
       *[other] questions
    }, { $wrong ->
        [0] no mistake
        [one] { $wrong } mistake
       *[other] { $wrong } mistakes
    }.
quiz-finished-with-help = Quiz finished with help in { $time }: { $steps } { $steps ->
        [one] question
       *[other] questions
    }, { $wrong ->
        [0] no mistake
        [one] { $wrong } mistake
       *[other] { $wrong } mistakes
    }.
quiz-hides-views = Finish the quiz first, or stop it with { $key }.
quiz-leave-title = Leave this quiz?
quiz-stay = Go on with it
quiz-leave = Leave it
quiz-leave-detail = it will not count
tip-longer = +1 digit
tip-shorter = −1 digit
tip-zoom-in = zoom in
tip-zoom-out = zoom out
map-steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
quiz-leave-daily = today's quiz then counts as done with help

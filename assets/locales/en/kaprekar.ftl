## Help

rules-kaprekar = Take a number. Arrange its digits from largest to smallest, then from smallest to largest, and subtract. Do the same with the result, again and again. Sooner or later a number comes back: a fixed point, or a cycle.
example-kaprekar = 5294 gives 9542 − 2459 = 7083, then 8730 − 0378 = 8352, then 8532 − 2358 = 6174. And 7641 − 1467 = 6174 again.
playing-kaprekar = Type a number to follow it; leading zeros count, as in 007. Sequence shows that one number, Census tests every start of its length, Flow draws where each value leads, and Map colours them all.
key-kaprekar-edit_number = Type a start; any digit does too
key-kaprekar-next_view = Next view
key-kaprekar-working = Show the working of a step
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
key-kaprekar-train = Quiz: work out each number yourself
key-kaprekar-select = Play or pause the sequence
key-kaprekar-confirm = Flow and Map: trace the number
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
sequence-step = Step { $step }: the digits of { $number } falling, minus the same digits rising.
sequence-steps = steps { $first } to { $last }
sequence-digits = digits { $first } to { $last } of { $all }

## The command line

arg-number = The start, of up to 1000 digits
arg-base = The base, 2 to 36
arg-digits = The length, leading zeros included
arg-drop_zeros = Drop leading zeros after each step
about-kaprekar = Watch Kaprekar's routine, or compute it
examples-kaprekar = chiffres kaprekar 5294
about-kaprekar-trace = Follow one number to its fixed point or cycle
examples-kaprekar-trace = chiffres kaprekar trace 7 --digits 3

## The algorithm beside the working

key-kaprekar-algorithm = The working: its algorithm, as pseudo-code or as Python
tip-algorithm = algorithm
tip-python = Python
tip-hide-algorithm = hide
notation-pseudo-code = Pseudo-code
notation-python = Python

## Pseudo-code

code-read = Input { $name }
code-print = Output { $values }
code-append = Append { $value } to { $list }
code-for = For { $name } from { $first } to { $last }
code-count-down = For { $name } from { $first } down to 0
code-end-for = End For
code-repeat = Repeat { $times } times
code-end-repeat = End Repeat
code-if = If { $test } then
code-else = Else
code-end-if = End If
code-occurrences = count of { $value } in { $list }
code-integer-part = int({ $division })

## The command line

about-kaprekar-algorithm = Write the algorithm of one step, as pseudo-code or as Python
examples-kaprekar-algorithm =
    chiffres kaprekar algorithm 3 --sorting nested
    chiffres kaprekar algorithm 4 --python > step.py
arg-kaprekar-algorithm-digits = The length of the numbers, up to 20
arg-kaprekar-algorithm-python = Write it in Python
arg-kaprekar-algorithm-extraction = How the digits are taken out
arg-kaprekar-algorithm-sorting = How they are sorted
algorithm-needs-three = --sorting { $sorting } sorts three digits only: choose exchanges or counting
arg-quiz = Open a quiz on that start, with nothing given away
quiz-one-start = a quiz takes one start, not { $count }

## The worksheet's exercises

exercises-heading = 4. Program. Write each algorithm in words or in Python.
exercises-key = 4. Program. One possible answer for each · { $notation }
exercise-larger-of-two = a) Read two numbers a and b, and output the larger.
exercise-largest-of-three = b) Do the same for three numbers. Keep the largest so far in a variable M.
exercise-sort-three = c) Output three numbers from largest to smallest. You may now use max and min. How does their sum give the middle one?
exercise-division = d) int(x) is the integer part of x: int(6.8) = 6. Use it to output the quotient q and the remainder r when a whole number a is divided by b.
exercise-digits = e) Read a whole number D below 1000, and output its hundreds, tens and units digits. Try it on 634, then on 7.
exercise-all-starts = f) Put c) and e) together: for every D from 0 to 999, output D and K(D), worked on three digits.

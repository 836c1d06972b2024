## The question and the table

question-rule = Choose a number D of three digits. From largest to smallest its digits make G, and from smallest to largest they make P. Work out K(D) = G − P, then start again from the result.
question-ask = What happens in the end? Type a number to find out.
question-first = Type a number first.
sequence-tracing = Following a long sequence…
view-table = Table
key-kaprekar-erase = Table: remove a start, or all of them
table-empty = Each number that you type, of up to { $most } digits, gets a column here with its sequence. Try several of the same length.
table-question = { $count ->
        [one] One start proves little. Type some more.
       *[other] { $count } starts. What do you notice?
    }
table-remove-one = Remove { $start }
table-remove-all = Empty this table

## The proof

tip-proof = proof
tip-next-line = next line
tip-whole-proof = show all
proof-title = Proof for { $digits } digits
proof-limit = The proof is written out for 2 to 5 digits, and for 6 in the smaller bases.
proof-naming = Call the digits of D, not all equal, { $order }. Then:
proof-one-gap = { $gap } is from 1 to { $top }, so one step leaves only { $cases ->
        [one] one case.
       *[other] { $cases } cases.
    }
proof-gaps = { $gap } is from 1 to { $top }, and each later difference is from 0 to the one before. So one step leaves only { $cases } cases.
proof-constant = Every case ends at { $end }, so every number whose digits are not all equal does.
proof-cycle = There is no constant: every case ends in the cycle { $cycle }.
proof-no-constant = There is no single constant: the cases are shared between { $ends }.

## The working

key-kaprekar-extraction = The working: by the remainder or the integer part
key-kaprekar-sorting = The working: another way to sort
tip-extraction = digits
tip-sorting = sort
extraction-remainder = Take the digits out, by the remainder
extraction-integer-part = Take the digits out, by the integer part
sorting-exchanges = Sort them: exchange neighbours
sorting-counting = Sort them: count each digit
sorting-nested = Sort them: nested comparisons
sorting-sum = Sort them: the ends, then the sum
working-integer-part = int({ $division }) = { $quotient };
working-test = is { $a } ≥ { $b }?
working-largest = largest:
working-smallest = smallest:
working-middle = middle:
working-count = { $digit } comes { $times ->
        [one] once:
       *[other] { $times } times:
    }
working-sorted = in order:

## The quiz

quiz-was-shown = You have just seen these answers, so it counts as helped. { $key }: a new number.
tip-another-quiz = another quiz
tip-see-sequence = see the sequence

## The commands

study-table = the table
table-steps = steps
table-end = end
about-kaprekar-table = List every start of a length with its first step and its end, to check a program against
examples-kaprekar-table =
    chiffres kaprekar table 3
    chiffres kaprekar table 4 --csv > table.csv
    chiffres kaprekar table 3 --compare out.txt
arg-kaprekar-table-digits = The length of the starts: up to 6 in base 10
arg-kaprekar-table-csv = Print it for a spreadsheet
about-kaprekar-print = Write a worksheet as a PDF, with its answer key
examples-kaprekar-print = chiffres kaprekar print --out sheet.pdf --digits 4
arg-kaprekar-print-digits = The length of the starts, 2 to 6

## The worksheet

worksheet-title = Kaprekar’s routine
worksheet-rule = D is a number of { $digits } digits, not all equal. Its digits from largest to smallest make G, and from smallest to largest they make P. The routine works out K(D) = G − P, then starts again from that result. Keep any zeros on the left, so that every number has { $digits } digits.
worksheet-try = 1. Try. Fill in each table, a step a row, until a number comes back.
worksheet-guess = 2. Guess. What do you think happens for every such number?
worksheet-guess-constant = They all seem to end at { $end }.
worksheet-guess-none = They do not all settle on one number: some go round a cycle.
worksheet-then = { $sum }; then { $numbers }
worksheet-prove = 3. Prove. Examples cannot show that a guess is always right. Letters can.
worksheet-prove-write = a) Call the digits of D { $letters }, from largest to smallest, so that { $largest }. Write P in the same way.
worksheet-prove-subtract = b) Work out G − P, and write it using only { $gaps }.
worksheet-prove-count = c) Which values can { $gaps } take? How many results can the first step give?
worksheet-prove-follow = d) Follow each of these results until a number comes back.
worksheet-prove-share = d) Share these results out among the class. Follow { $count } of them until a number comes back.
worksheet-prove-conclude = e) Conclude. Was your guess right?

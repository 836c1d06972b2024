### The clues of a sudoku

## Each rule, in its usual form

kind-rule-diagonal = Each of the two long diagonals holds every digit once too.
kind-rule-cage = The digits of a cage all differ, and add up to the sum written at its corner.
kind-rule-anti-knight = Two cells that are a chess knight's move apart never hold the same digit.
kind-rule-anti-king = Two cells that touch, even at a corner, never hold the same digit.
kind-rule-disjoint-groups = Cells at the same place in their boxes never hold the same digit.
kind-rule-different = No digit repeats in a marked group of cells.
kind-rule-odd = A cell marked with a disc holds an odd digit.
kind-rule-even = A cell marked with a square holds an even digit.
kind-rule-one-of = A cell that lists some digits holds one of them.
kind-rule-greater = A sign between two cells opens towards the greater digit.
kind-rule-difference = A white dot joins two digits that differ by 1.
kind-rule-ratio = A black dot joins a digit and its double.
kind-rule-xv = An X joins two digits that add up to 10, and a V two that add up to 5.
kind-rule-non-consecutive = The digits of two cells that share an edge never differ by 1.
kind-rule-all-ratios = Two cells that share an edge never hold a digit and its double.
kind-rule-all-xv = Two cells that share an edge never add up to 5 or 10.
kind-rule-thermometer = Along a thermometer the digits rise from the bulb.
kind-rule-arrow = The digits along an arrow add up to the number in its circle.
kind-rule-whisper = Along a whisper line (green), each digit is far from the next.
kind-rule-renban = A renban line (purple) holds consecutive digits, in any order, each once.
kind-rule-palindrome = A palindrome line (grey) reads the same both ways.
kind-rule-between = The digits on a line that joins two circles lie strictly between those in the circles.
kind-rule-region-sum = A region-sum line (blue) has the same sum each time that it goes through a box.
kind-rule-quadruple = Each digit in a circle on a corner stands in one of the four cells round it.
kind-rule-little-killer = A number outside the grid with a small arrow is the sum of the diagonal that it points along, where digits may repeat.
kind-rule-sandwich = A number beside a row or a column is the sum of the digits between its 1 and its largest digit.

## The same, for the puzzle at hand

kind-rule-numbered-difference = A white dot joins two digits that differ by { $plain ->
        [some] the number on it, or by 1 if it has none.
       *[none] the number on it.
    }
kind-rule-numbered-ratio = Across a black dot, one digit is the other times { $plain ->
        [some] the number on the dot, or times 2 if it has none.
       *[none] the number on the dot.
    }
kind-rule-dot-in-text = It is drawn { $sign }.
kind-rule-one-letter = { $sum ->
        [5] A V
       *[10] An X
    } joins two digits that add up to { $sum }.
kind-rule-all-dots = All dots are given: neighbours with no dot are neither consecutive nor a digit and its double.
kind-rule-all-white-dots = Neighbours with no dot between them never differ by 1.
kind-rule-all-black-dots = Neighbours with no dot between them are never a digit and its double.
kind-rule-all-letters = Every X and V is given: other neighbours never add up to 5 or 10.
kind-rule-disjoint-regions = The first cells of all the regions, in reading order, hold different digits. So do the second cells, and so on.
kind-rule-jigsaw-sum = A region-sum line (blue) has the same sum each time that it goes through a region.
kind-rule-no-repeat = No digit repeats { $places }.
kind-rule-in-area = in a shaded area
kind-rule-in-cage = in a cage with no sum
kind-rule-in-diagonal = on a marked diagonal
kind-rule-whisper-gap = Along a whisper line (green), each digit differs from the next by at least { $gap }.
kind-rule-gap-from = On a line from { $cells }, they differ by at least { $gap }.
kind-rule-long-circle = The digits of a circle that covers several cells are read as one number.
kind-rule-listed-twice = One that is listed twice stands there twice.
kind-rule-outlined-sum = The outlined cells at { $cell } add up to { $sum }. Unlike a cage, they may repeat a digit.
kind-rule-outlined-distinct-sum = The outlined cells at { $cell } all differ, and add up to { $sum }.
kind-rule-sandwich-crusts = A number beside a row or a column is the sum of the digits between its 1 and its { $largest }.
kind-rule-line-start = { $count ->
        [one] It starts
       *[other] One starts
    } at { $cell }.

## The page of rules

opening-usual = The usual rules of sudoku apply.
opening-setter = by { $setter }
opening-own-words = In the setter’s words
opening-start = Any key starts. { $key } shows the rules again.
opening-reminder = { $key } shows the rules.

## What a heading or a menu calls a clue

clue-title-diagonal = Diagonals
clue-title-cage = Cage
clue-title-anti-knight = Anti-knight
clue-title-anti-king = Anti-king
clue-title-disjoint-groups = Disjoint groups
clue-title-different = All different
clue-title-odd = Odd digit
clue-title-even = Even digit
clue-title-one-of = List of digits
clue-title-greater = Inequality
clue-title-difference = White dot
clue-title-ratio = Black dot
clue-title-xv = X
clue-title-v = V
clue-title-non-consecutive = Non-consecutive
clue-title-all-ratios = All black dots given
clue-title-all-dots = All dots given
clue-title-all-xv = All X and V given
clue-title-thermometer = Thermometer
clue-title-arrow = Arrow
clue-title-whisper = Whisper
clue-title-renban = Renban
clue-title-palindrome = Palindrome
clue-title-between = Between line
clue-title-region-sum = Region-sum line
clue-title-quadruple = Quadruple
clue-title-little-killer = Little killer
clue-title-outlined-sum = Outlined sum
clue-title-sandwich = Sandwich

## What one clue asks, beside the grid. A dot has 21 columns.

stated-difference = { $cells }: { $value } apart
stated-ratio = { $cells }: { $value ->
        [2] double
       *[other] ×{ $value }
    }
stated-arrow = { $sum } = { $figures ->
        [one] { $circle }
       *[other] the number in { $circle }
    }
stated-whisper = { $cells }, steps of { $value } or more
stated-renban = { $cells }, a run in any order
stated-palindrome = { $cells }, the same both ways
stated-one-of = { $digits } in { $cells }
stated-quadruple = { $digits } among { $cells }
stated-sandwich = { $sum } between the 1 and the { $largest } of { $unit }
stated-titled = { $title }: { $statement }
clues-broken = { $count ->
        [one] Broken clue
       *[other] Broken clues
    }: { $clues }.
tip-select-whole-clue = add clue

## What a sentence calls a clue

clue-name-diagonal = the diagonal
clue-name-cage = the cage
clue-name-anti-knight = the rule of the knight’s move
clue-name-anti-king = the rule of the king’s move
clue-name-disjoint-groups = the rule of disjoint groups
clue-name-different = the group of different digits
clue-name-odd = the mark for odd
clue-name-even = the mark for even
clue-name-one-of = the list of digits
clue-name-greater = the sign
clue-name-difference = the white dot
clue-name-ratio = the black dot
clue-name-xv = the X
clue-name-v = the V
clue-name-non-consecutive = the rule against consecutive neighbours
clue-name-all-ratios = the rule against doubles with no dot
clue-name-all-xv = the rule against sums with no X or V
clue-name-thermometer = the thermometer
clue-name-arrow = the arrow
clue-name-whisper = the whisper
clue-name-renban = the renban line
clue-name-palindrome = the palindrome
clue-name-between = the between line
clue-name-region-sum = the region-sum line
clue-name-quadruple = the circle of digits
clue-name-little-killer = the diagonal sum
clue-name-outlined-sum = the outlined sum
clue-name-sandwich = the sandwich
clue-at = { $name } at { $cell }
clue-in = { $name } in { $unit }
clue-between = { $name } between { $one } and { $other }

## A clue that makes no sense

fault-rules-clue = clue { $number } ({ $rule }) makes no sense: { $fault }
fault-rules-clues = there are { $count } clues, and a puzzle takes at most { $most }
clue-fault-twice = it has { $cell } twice
clue-fault-range = { $least } to { $most }
clue-fault-cells = its number of cells is { $found }, and must be { $wanted }
clue-fault-digits = its number of digits is { $found }, and must be { $wanted }
clue-fault-digit = this grid has no digit { $digit }
clue-fault-value = its value cannot be { $value }
clue-fault-apart = { $one } and { $other } do not share an edge
clue-fault-corner = its four cells do not meet at one corner
clue-fault-line = its cells are not a whole row or column, in order

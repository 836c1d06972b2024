### The clues of a sudoku

## Each rule, in a sentence

kind-rule-diagonal = So do the two long diagonals.
kind-rule-cage = The digits of a cage all differ, and add up to the sum written at its corner.
kind-rule-anti-knight = Two cells that are a chess knight's move apart never hold the same digit.
kind-rule-anti-king = Two cells that touch, even at a corner, never hold the same digit.
kind-rule-disjoint-groups = Cells at the same place in their boxes never hold the same digit.
kind-rule-different = No digit repeats in a shaded area, in a cage with no sum or on a marked diagonal.
kind-rule-odd = A cell with a grey disc holds an odd digit.
kind-rule-even = A cell with a grey square holds an even digit.
kind-rule-one-of = A cell that lists some digits holds one of them.
kind-rule-greater = A sign between two cells opens towards the greater digit.
kind-rule-difference = Across a white dot the digits differ by 1, or by the number on the dot.
kind-rule-ratio = Across a black dot one digit is twice the other, or as many times as the dot says.
kind-rule-xv = The digits on either side of an X add up to 10, and of a V to 5.
kind-rule-non-consecutive = Neighbours with no dot between them never differ by 1.
kind-rule-all-ratios = Of two neighbours with no dot between them, one is never twice the other.
kind-rule-all-xv = Neighbours with no X or V between them never add up to 5 or 10.
kind-rule-thermometer = Along a thermometer the digits rise from the bulb.
kind-rule-arrow = The digits along an arrow add up to the number in its circle.
kind-rule-whisper = Along a green line, a whisper, each digit differs from the next by at least 5.
kind-rule-renban = A purple line, a renban, holds digits that follow one another, in any order.
kind-rule-palindrome = A grey line, a palindrome, reads the same both ways.
kind-rule-between = The digits on a line that joins two circles lie strictly between those in the circles.
kind-rule-region-sum = A blue line has the same sum each time that it goes through a box.
kind-rule-quadruple = The digits in a circle on a corner are among those of the four cells round it.
kind-rule-little-killer = A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.
kind-rule-sandwich = A number beside a row or a column is the sum of the digits between its 1 and its largest digit.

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
clue-name-xv = the letter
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
clue-name-sandwich = the sandwich
clue-at = { $name } at { $cell }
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

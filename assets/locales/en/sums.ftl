### The techniques of killers and jigsaws

technique-cage-remainder = Last cell of a cage
technique-rule-of-45 = Rule of 45
technique-cage-combinations = Cage combinations
technique-required-digit = Required digit
technique-law-of-leftovers = Law of leftovers
technique-cage-claiming = Digit locked in a cage
technique-innies-and-outies = Innies and outies
technique-cage-clash = Clashing combination
technique-innie-outie-difference = Innie-outie difference

## Reasoning

look-cage = Look at { $cage }.
sum-cage = There { $count ->
        [one] is 1 cell
       *[other] are { $count } cells
    } in { $cage }.
sum-cage-rest = With { $placed } placed in { $cage }, that leaves { $left } for { $cells }.
sum-zone = The digits of { $units } add up to { $whole }.
sum-innies = The cages and digits known inside make { $counted }, which leaves { $left } for { $cells }.
sum-outies = The cages and digits that cover this zone make { $counted }. The { $over } too many lie outside, in { $cells }.
sum-difference = Cages and digits make { $counted }, without { $inside } inside but with { $outside } outside. So { $equation }.
sum-ways = That can only be { $combinations }.
sum-ways-left = With their candidates, that can only be { $combinations }.
sum-many = one of { $count } combinations
sum-no-other-digit = No other digit fits.
sum-no-partners = A candidate goes if the other cells cannot complete it.
sum-every-way = Try each candidate: it goes if the other cells cannot make that true.
sum-required = In every case there is a { $digit } in { $cells }, so no cell that sees all its places has one.
sum-claimed = In { $unit }, { $digit } fits only in { $cells }, so the cage holds it there.
sum-clash = With { $combinations }, nothing would be left for { $victim }.
sum-left = That leaves { $combinations }.
leftovers-law = Lay { $regions } over { $lines }: both hold the same digits. So what is left uncovered, { $inside }, holds the same { $count ->
        [one] digit
       *[other] digits
    } as what sticks out, { $outside }.
leftovers-held = { $here } is { $digit }, so { $there } is { $digit } too.
leftovers-missing = There can be no { $digits } in { $cells }, and so none on the other side.
chain-not-in-sum = Then { $cell } is not { $digit }: no combination of their cage has both { $other } and { $digit }.
chain-rules-out-by-sum = { $cause }, with its cage's sum, rules out { $choices }
why-in-sight = The cells that { $cell } sees already hold { $digits }.

## Each technique in a sentence, and how to find it

idea-cage-remainder = A cage has one blank cell left, which takes what is missing from its sum.
lesson-cage-remainder = Add up the digits placed in the cage, and take that from the small number in its corner.
idea-rule-of-45 = A row, column or box adds up to 45. If its cages leave one cell out, or go one cell beyond it, that cell is known.
lesson-rule-of-45 = Add the cages of a box or a line, and compare with 45. Two lines make 90, and three 135. On a 6×6, a line makes 21.
idea-cage-combinations = Few sets of different digits make a cage's sum, and its cells take no other digit.
lesson-cage-combinations = Start with very low or very high sums: in two cells, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9.
idea-required-digit = Every combination of a cage has the same digit, so it leaves the cells that see all its places in the cage.
lesson-required-digit = In three cells, 8 is 1+2+5 or 1+3+4: there is always a 1. If the cage lies in a row, the rest of the row has none.
idea-law-of-leftovers = Where regions nearly cover as many lines, the cells left uncovered hold the same digits as the cells that stick out.
lesson-law-of-leftovers = Draw a line across the grid between two rows or columns. Compare the bits of regions that cross it each way.
idea-cage-claiming = A row, column or box has a digit only inside one cage, so that cage's combinations must have it.
lesson-cage-claiming = If a row has its 9 only in a cage of 12 in two cells, that cage is 3+9.
idea-innies-and-outies = The rule of 45 gives the sum of a few cells inside a zone, the innies, or just outside it, the outies: they act as one more cage.
lesson-innies-and-outies = Look for a very low or very high sum. Cells that do not see each other may hold the same digit.
idea-cage-clash = A combination is impossible if it would leave nothing for a cell or a cage that sees the whole cage.
lesson-cage-clash = A cage of 14 in two cells is 5+9 or 6+8, so a cage of 11 in the same row is not 5+6.
idea-innie-outie-difference = With cells left over both inside and outside a zone, the rule of 45 gives their difference.
lesson-innie-outie-difference = If the cell inside is 6 more than the cell outside, the first is 7, 8 or 9 and the second 1, 2 or 3.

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
        [one] is just one cell in { $cage }, and it holds the whole sum
       *[other] are { $count } cells in { $cage }
    }.
sum-cage-rest = With { $placed } placed in { $cage }, that leaves { $left } for { $cells }.
sum-zone = The digits of { $units } add up to { $count ->
        [one] { $whole }
       *[other] { $count } × { $each } = { $whole }
    }.
sum-of-cages = { $cages ->
        [one] One cage there makes
       *[other] The cages there make
    } { $sum }.
sum-of-digits = The digits placed there make { $sum }.
sum-with-digits = Adding { $digits ->
        [one] one placed digit
       *[other] { $digits } placed digits
    } makes { $sum }.
sum-brackets = In brackets, { $term } is { $cage } less { $placed }, which { $count ->
        [one] sticks
       *[other] stick
    } out.
sum-placed = the { $digit } in { $cell }
sum-innies = That leaves { $whole } − { $counted } = { $left } for { $cells }.
sum-outies = What sticks out, { $cells }, makes up the extra { $counted } − { $whole } = { $over }.
sum-difference = That leaves out { $inside }, and takes in what sticks out, { $outside }. The two totals { $gap ->
        [0] are equal
       *[other] differ by { $gap }
    }, so { $equation }.
sum-ways = They can make that sum only as { $combinations }.
sum-ways-left = With the candidates left, they can make that sum only as { $combinations }.
sum-many = one of { $count } combinations
sum-no-other-digit = No other digit fits.
sum-no-partners = A candidate goes if the other cells cannot supply the rest of a combination.
sum-every-way = Try each candidate of these cells: it goes if no digits in the others make the sum come out right.
sum-required = { $count ->
        [one] That uses
       *[other] Each of these uses
    } the digit { $digit }.
sum-claimed = In { $unit }, { $digit } fits only in { $cells }, so the cage holds it there and nowhere else.
sum-clash = If they held { $combinations }, there would be no way to fill { $victim }, which sees them all.
sum-left = That leaves { $combinations }.
leftovers-law = Compare { $lines } with { $regions }: both sides hold the same digits, and they share most of their cells. Only the first side has { $inside }, and only the second has { $outside }. So these hold the same { $count ->
        [one] digit
       *[other] digits
    }.
leftovers-held = The { $digit } is placed in { $here }, so { $there } is { $digit } too.
leftovers-missing = There can be no { $digits } in { $cells }, and so none on the other side.
chain-not-in-sum = Then { $cell } is not { $digit }: no combination of their cage has both { $other } and { $digit }.
chain-rules-out-by-sum = { $cause }, with its cage's sum, rules out { $choices }
why-in-sight = The cells that { $cell } sees already hold { $digits }.
why-not-in-sum = { $count ->
        [one] The cage’s sum allows
       *[other] The cages’ sums allow
    } no { $digits } in { $cells }.

## Each technique in a sentence, and how to find it

idea-cage-remainder = A cage has one blank cell left, which takes what is missing from its sum.
lesson-cage-remainder = Add up the digits placed in the cage, and take that from the small number in its corner.
idea-rule-of-45 = A row, column or box adds up to 45. If its cages leave one cell out, or go one cell beyond it, that cell is known.
lesson-rule-of-45 = Add the cages of a box or a line, and compare with 45. Two lines make 90, and three 135. On a 6×6, a line makes 21.
idea-cage-combinations = Few sets of different digits make a cage's sum, and its cells take no other digit.
lesson-cage-combinations = Start with very low or very high sums: in two cells, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9.
idea-required-digit = Every combination of a cage has the same digit, so a cell that sees all its places in the cage cannot have it.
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

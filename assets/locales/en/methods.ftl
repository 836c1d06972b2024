### Lessons and quick drills for Le compte est bon

train-lessons = Lessons and quick drills
train-about-lessons = how champions think
tip-drill-method = practise
tip-type-number = type a number

## Lessons. A line with no word in it is shown as a calculation.

method-lesson-near =
    Try this first: most rounds give way to it. Multiply a large tile to land near the target, and make the gap with the tiles that are left.

    For 563 from 75 8 4 9 1 2, look on both sides of the target:
    563 = 525 + 38 = 600 − 37
    There is no 7 for 525, but 600 is ready, and 4, 9 and 1 make 37:
    563 = 75 × 8 − (9 × 4 + 1)

    If the gap will not come, make the multiplier from other tiles, so as to free the one that you need.
method-lesson-factor =
    With no large tile, or when no gap will come, see what divides the target. Its digits tell you: if their sum is a multiple of 3 or 9, so is the target; if its last two make a multiple of 4, so does it.

    For 648 from 9 8 7 2 5 1, the digits add up to 18, so 9 divides it:
    648 = 72 × 9
    Keep the 9, and make 72 with the rest, which is a far smaller task:
    648 = 8 × (7 + 2) × 9

    If nothing divides the target, add or take away one tile and try again.
method-lesson-adjust-first =
    A tile added before multiplying counts several times. So a gap that the small tiles cannot make may still be within reach.

    For 711 from 100 7 3 10, get near as usual:
    711 = 100 × 7 + 11
    3 and 10 do not make 11. But added to 100 first, the 3 is worth 21:
    11 = 3 × 7 − 10
    711 = (100 + 3) × 7 − 10

    You never work out 103 × 7. Look for a multiple of the multiplier that is one tile away from the gap.
method-lesson-four-large =
    Divided by 25, the tiles 50, 75 and 100 act as 2, 3 and 4. Multiply first and divide last, and one 25 serves for two of them:
    (100 × 50 + 75) ÷ 25 = 100 × 2 + 3 = 203
    With 3 and 6 as well, the same thought gives 952:
    ((100 + 6) × 3 × 75 − 50) ÷ 25 = 318 × 3 − 2 = 952

    25 × 50 × 75 ÷ 100 is 937.5. A tile added on the way moves it by a quarter, a half or three quarters of that tile, as the 25, the 50 or the 75 multiplies it. Here 6 adds 1.5, and then 9 takes away 4.5:
    (75 × 50 + 6) × 25 ÷ 100 = 939
    (75 × 25 − 9) × 50 ÷ 100 = 933

## Quick drills

quick-seventy-five = The 75 times table
quick-divisibility = Divisibility
quick-about = ten quick questions
quick-rule-seventy-five =
    75 is 100 less 25, and every four of them make 300:
    4 give 300, 8 give 600, and 12 give 900.
quick-rule-divisibility =
    0 means that it divides. A smaller number leaves the same:
    By 3 or 9: the sum of the digits.
    By 4: the last two digits.
    By 7 or 8: what is left without the 70s, or the 80s.
    By 11: the outer digits less the middle one.
quick-leaves = leaves
quick-remainder = Remainder of { $number } ÷ { $divisor }:
quick-wrong = { $solved }, not { $given }
quick-result = { $right } right out of { $count }, in { $seconds } s

### Chains in words, a statement at a time

chain-digits = { $cell } can only be { $digits }.
chain-places = In { $unit }, { $digit } fits only in { $cells }.
chain-suppose = Suppose { $cells } is { $digit }.
chain-suppose-too = Suppose also that { $cells } is { $digit }.
chain-suppose-not = { $count ->
        [one] Suppose { $cells } is not { $digit }.
       *[other] Suppose there is no { $digit } in { $cells }.
    }
chain-not-in-cell = Then { $cell } is not { $digit }.
chain-not-in-unit = Then no { $digit } in { $cells }: { $unit } has it in { $taken }.
chain-not-seen = Then no { $digit } in { $cells }, which sees the one in { $taken }.
chain-not-by-knight = Then no { $digit } in { $cells }, a knight's move from the one in { $taken }.
chain-lemma = { $cell } is not { $digit }: that would lead to a dead end of its own.
chain-left-digit = So it is { $digit }.
chain-left-place = So it is in { $cells }.
chain-almost-locked = { $set } take only { $digits }: one digit to spare. Without { $lost } they need all the others, so { $digit } is in { $cells }.
chain-rules-out = { $cause } rules out { $choices }
chain-taken = { $cell } is already { $digit }
chain-refuted-above = { $choices } led to a dead end
chain-separator = ;{" "}
chain-causes = But { $causes }.

## Dead ends

chain-two-digits = Now { $cell } would be both { $first } and { $second }.
chain-two-places = Now { $cells } would both be { $digit }, though they see each other.
chain-no-digit = No digit is left.
chain-no-place = No place is left.
chain-refuted = So { $cell } cannot be { $digit }.
chain-outline-digit = Supposing { $supposed } forces one digit after another, until none is left for { $cell }.
chain-outline-place = Supposing { $supposed } forces one digit after another, until { $digit } has no place in { $unit }.

## Conclusions

chain-either-end = Either { $first }, or else the chain gives { $last }.
chain-no-other = Either way, { $cell } has no room for another digit.
chain-sees-both = { $count ->
        [one] { $cells } sees both, so it cannot be { $digit }.
       *[other] { $cells } see both, so they cannot be { $digit }.
    }
chain-crossed = If { $cell } were { $digit }, both would fail: it would not be { $own }, and { $seen }, in its sight, would not be { $digit }.
chain-loop = The two ends of the chain cannot both be true, so it closes into a loop, where every link has exactly one true end.
chain-loop-pair = So { $first } or { $last }.
chain-loop-set = { $set } must also hold { $digits }, which therefore cannot be in { $cells }.
chain-never = In every case, { $cell } is not { $digit }.
chain-always = In every case, { $cell } is { $digit }.

### The links of a chain that rest on a killer's sums

summing-cage = In { $cage }, { $equation }.
summing-zone = By the rule of 45 in { $units }, { $equation }.
summing-no-way = { $count ->
        [0] No way to make that leaves
       *[other] With { $premises }, no way to make that leaves
    } room for { $digit } in { $cell }.
summing-note-cage = a cage's sum
summing-note-zone = rule of 45

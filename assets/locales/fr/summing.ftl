### The links of a chain that rest on a killer's sums

summing-cage = Dans { $cage }, { $equation }.
summing-zone = D’après la règle du 45 dans { $units }, { $equation }.
summing-no-way = { $count ->
        [0] Aucune façon
       *[other] Avec { $premises }, aucune façon
    } d’y arriver ne permet un { $digit } en { $cell }.
summing-note-cage = somme d’une cage
summing-note-zone = règle du 45

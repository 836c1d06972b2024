### The techniques of killers and jigsaws

technique-cage-remainder = Dernière case d’une cage
technique-rule-of-45 = Règle du 45
technique-cage-combinations = Combinaisons d’une cage
technique-required-digit = Chiffre obligé
technique-law-of-leftovers = Loi des restes
technique-cage-claiming = Chiffre pris dans une cage
technique-innies-and-outies = Rentrantes et sortantes
technique-cage-clash = Combinaison en conflit
technique-innie-outie-difference = Écart rentrante-sortante

## Reasoning

look-cage = Regardez { $cage }.
sum-cage = Il { $count ->
        [one] n’y a qu’une case dans { $cage } : elle vaut toute la somme
       *[other] y a { $count } cases dans { $cage }
    }.
sum-cage-rest = Avec { $placed } déjà dans { $cage }, il reste { $left } pour { $cells }.
sum-zone = Dans { $units }, les chiffres font { $count ->
        [one] { $whole }
       *[other] { $count } × { $each } = { $whole }
    } en tout.
sum-of-cages = { $cages ->
        [one] Une cage y fait
       *[other] Les cages y font
    } { $sum }.
sum-of-digits = Les chiffres placés y font { $sum }.
sum-with-digits = Avec { $digits ->
        [one] un chiffre placé
       *[other] { $digits } chiffres placés
    } en plus, cela fait { $sum }.
sum-brackets = Entre parenthèses, { $term } est { $cage } moins { $placed }, qui { $count ->
        [one] dépasse
       *[other] dépassent
    }.
sum-placed = le { $digit } en { $cell }
sum-innies = Il reste { $whole } − { $counted } = { $left } pour { $cells }.
sum-outies = Ce qui dépasse, { $cells }, fait l’excédent : { $counted } − { $whole } = { $over }.
sum-difference = Ce total omet { $inside }, et compte ce qui dépasse, { $outside }. Les deux totaux { $gap ->
        [0] sont égaux
       *[other] diffèrent de { $gap }
    }, donc { $equation }.
sum-ways = Elles ne peuvent faire cette somme qu’avec { $combinations }.
sum-ways-left = Vu leurs candidats, elles ne peuvent faire cette somme qu’avec { $combinations }.
sum-many = l’une de { $count } combinaisons
sum-no-other-digit = Aucun autre chiffre ne convient.
sum-no-partners = On retire un candidat si les autres cases ne peuvent pas fournir le reste d’une combinaison.
sum-every-way = Essayez chaque candidat de ces cases : on le retire si aucun choix dans les autres ne donne le bon compte.
sum-required = { $count ->
        [one] Cette combinaison contient
       *[other] Chaque combinaison contient
    } le { $digit }.
sum-claimed = Dans { $unit }, le { $digit } ne va qu’en { $cells } : la cage le contient donc à cet endroit, et pas ailleurs.
sum-clash = Si elles contenaient { $combinations }, on ne pourrait plus remplir { $victim }, qui les voit toutes.
sum-left = Il reste { $combinations }.
leftovers-law = Comparez { $lines } avec { $regions } : les deux côtés ont les mêmes chiffres, et presque toutes leurs cases en commun. Seul le premier a { $inside }, et seul le second { $outside }. On y trouve donc { $count ->
        [one] le même chiffre
       *[other] les mêmes chiffres
    }.
leftovers-held = Il y a un { $digit } en { $here }, donc aussi en { $there }.
leftovers-missing = Il ne peut pas y avoir de { $digits } en { $cells }, donc pas non plus de l’autre côté.
chain-not-in-sum = Alors { $cell } ne vaut pas { $digit } : aucune combinaison de leur cage n’a à la fois { $other } et { $digit }.
chain-rules-out-by-sum = { $cause }, vu la somme de sa cage, exclut { $choices }
why-in-sight = Les cases que voit { $cell } contiennent déjà { $digits }.
why-not-in-sum = { $count ->
        [one] La somme de la cage ne permet
       *[other] Les sommes des cages ne permettent
    } pas de { $digits } en { $cells }.

## Each technique in a sentence, and how to find it

idea-cage-remainder = Il reste une case vide dans une cage : elle prend ce qui manque à la somme.
lesson-cage-remainder = Additionnez les chiffres placés dans la cage, et retranchez le total du petit nombre écrit dans son coin.
idea-rule-of-45 = Une ligne, une colonne ou un bloc fait 45. Si ses cages en laissent une case, ou dépassent d’une case, cette case est connue.
lesson-rule-of-45 = Additionnez les cages d’un bloc ou d’une ligne, et comparez à 45. Deux lignes font 90, trois 135. En 6×6, une ligne fait 21.
idea-cage-combinations = Peu de groupes de chiffres différents font la somme d’une cage, et ses cases n’en prennent pas d’autres.
lesson-cage-combinations = Commencez par les sommes extrêmes : en deux cases, 3 est 1+2, 4 est 1+3, 16 est 7+9 et 17 est 8+9.
idea-required-digit = Toutes les combinaisons d’une cage ont un même chiffre : il quitte les cases qui voient toutes ses places dans la cage.
lesson-required-digit = En trois cases, 8 est 1+2+5 ou 1+3+4 : il y a toujours un 1. Si la cage tient dans une ligne, le reste de la ligne n’en a pas.
idea-law-of-leftovers = Quand des régions recouvrent presque autant de lignes, les cases découvertes ont les mêmes chiffres que celles qui dépassent.
lesson-law-of-leftovers = Coupez la grille entre deux lignes ou deux colonnes. Comparez les bouts de régions qui franchissent la coupe dans chaque sens.
idea-cage-claiming = Une ligne, une colonne ou un bloc n’a de place pour un chiffre que dans une cage : ses combinaisons doivent le contenir.
lesson-cage-claiming = Si le 9 d’une ligne ne va que dans une cage de 12 en deux cases, cette cage est 3+9.
idea-innies-and-outies = La règle du 45 donne la somme de quelques cases dans une zone (rentrantes) ou juste au-dehors (sortantes) : c’est une cage de plus.
lesson-innies-and-outies = Cherchez une somme très basse ou très haute. Des cases qui ne se voient pas peuvent avoir le même chiffre.
idea-cage-clash = Une combinaison est impossible si elle ne laisse rien à une case ou à une cage qui voit toute la cage.
lesson-cage-clash = Une cage de 14 en deux cases est 5+9 ou 6+8 : une cage de 11 dans la même ligne n’est donc pas 5+6.
idea-innie-outie-difference = S’il reste des cases à la fois dans une zone et au-dehors, la règle du 45 donne leur écart.
lesson-innie-outie-difference = Si la case du dedans vaut 6 de plus que celle du dehors, la première est 7, 8 ou 9, et la seconde 1, 2 ou 3.

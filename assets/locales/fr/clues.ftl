### The clues of a sudoku

## Each rule, in its usual form

kind-rule-diagonal = Chacune des deux grandes diagonales contient aussi une fois chaque chiffre.
kind-rule-cage = Les chiffres d’une cage sont tous différents, et leur somme est écrite dans son coin.
kind-rule-anti-knight = Deux cases à un saut de cavalier l’une de l’autre, comme aux échecs, n’ont jamais le même chiffre.
kind-rule-anti-king = Deux cases qui se touchent, même par un coin, n’ont jamais le même chiffre.
kind-rule-disjoint-groups = Deux cases qui occupent la même place dans leurs blocs n’ont jamais le même chiffre.
kind-rule-different = Aucun chiffre ne se répète dans un groupe de cases marqué.
kind-rule-odd = Une case marquée d’un disque contient un chiffre impair.
kind-rule-even = Une case marquée d’un carré contient un chiffre pair.
kind-rule-one-of = Une case qui porte une liste de chiffres contient l’un d’eux.
kind-rule-greater = Un signe entre deux cases s’ouvre du côté du plus grand chiffre.
kind-rule-difference = Un point blanc relie deux chiffres qui se suivent.
kind-rule-ratio = Un point noir relie un chiffre et son double.
kind-rule-xv = Un X relie deux chiffres dont la somme fait 10, et un V deux chiffres dont la somme fait 5.
kind-rule-non-consecutive = Deux cases qui ont un côté commun n’ont jamais des chiffres qui se suivent.
kind-rule-all-ratios = Deux cases qui ont un côté commun ne contiennent jamais un chiffre et son double.
kind-rule-all-xv = La somme de deux cases qui ont un côté commun ne fait jamais 5 ni 10.
kind-rule-thermometer = Le long d’un thermomètre, les chiffres augmentent à partir du bulbe.
kind-rule-arrow = Le cercle d’une flèche contient la somme des chiffres placés le long de cette flèche.
kind-rule-whisper = Sur une ligne de murmures (verte), chaque chiffre est éloigné du suivant.
kind-rule-renban = Une ligne renban (violette) porte des chiffres qui se suivent, dans n’importe quel ordre et sans répétition.
kind-rule-palindrome = Une ligne palindrome (grise) se lit de la même façon dans les deux sens.
kind-rule-between = Les chiffres d’une ligne qui relie deux cercles sont strictement compris entre ceux des cercles.
kind-rule-region-sum = Une ligne à sommes égales (bleue) fait la même somme à chaque passage dans un bloc.
kind-rule-quadruple = Chaque chiffre d’un cercle posé sur un coin figure dans l’une des quatre cases qui l’entourent.
kind-rule-little-killer = Hors de la grille, un nombre muni d’une petite flèche donne la somme de la diagonale qu’il désigne, où les chiffres peuvent se répéter.
kind-rule-sandwich = Un nombre placé devant une ligne ou une colonne donne la somme des chiffres situés entre son 1 et son plus grand chiffre.

## The same, for the puzzle at hand

kind-rule-numbered-difference = Un point blanc relie deux chiffres dont l’écart est { $plain ->
        [some] le nombre qu’il porte, ou 1 s’il n’en porte pas.
       *[none] le nombre qu’il porte.
    }
kind-rule-numbered-ratio = De part et d’autre d’un point noir, un chiffre vaut l’autre multiplié par { $plain ->
        [some] le nombre inscrit, ou par 2 s’il n’y en a pas.
       *[none] le nombre inscrit.
    }
kind-rule-dot-in-text = Il est noté { $sign }.
kind-rule-one-letter = { $sum ->
        [5] Un V
       *[10] Un X
    } relie deux chiffres dont la somme fait { $sum }.
kind-rule-all-dots = Tous les points sont indiqués : deux voisins sans point ne se suivent pas, et aucun n’est le double de l’autre.
kind-rule-all-white-dots = Sans point entre eux, deux chiffres voisins ne se suivent jamais.
kind-rule-all-black-dots = Sans point entre elles, deux cases voisines ne contiennent jamais un chiffre et son double.
kind-rule-all-letters = Tous les X et les V sont indiqués : ailleurs, la somme de deux voisins ne fait jamais 5 ni 10.
kind-rule-disjoint-regions = Les premières cases de toutes les régions, dans le sens de la lecture, ont des chiffres différents. De même pour les deuxièmes, et ainsi de suite.
kind-rule-jigsaw-sum = Une ligne à sommes égales (bleue) fait la même somme à chaque passage dans une région.
kind-rule-no-repeat = Aucun chiffre ne se répète { $places }.
kind-rule-in-area = dans une zone teintée
kind-rule-in-cage = dans une cage sans somme
kind-rule-in-diagonal = sur une diagonale tracée
kind-rule-whisper-gap = Sur une ligne de murmures (verte), l’écart entre un chiffre et le suivant est d’au moins { $gap }.
kind-rule-gap-from = Si elle part de { $cells }, l’écart est d’au moins { $gap }.
kind-rule-long-circle = Si le cercle couvre plusieurs cases, leurs chiffres se lisent comme un seul nombre.
kind-rule-listed-twice = S’il est inscrit deux fois, il y figure deux fois.
kind-rule-outlined-sum = Les cases entourées en { $cell } totalisent { $sum }. Ce n’est pas une cage : un chiffre peut s’y répéter.
kind-rule-outlined-distinct-sum = Les cases entourées en { $cell } ont des chiffres tous différents, qui totalisent { $sum }.
kind-rule-sandwich-crusts = Un nombre placé devant une ligne ou une colonne donne la somme des chiffres situés entre son 1 et son { $largest }.
kind-rule-line-start = { $count ->
        [one] Elle part
       *[other] L’une d’elles part
    } de { $cell }.

## The page of rules

opening-usual = Les règles du sudoku s’appliquent.
opening-setter = par { $setter }
opening-own-words = Le texte de l’auteur
opening-start = Jouez quand vous voulez. { $key } rappelle les règles.
opening-reminder = { $key } rappelle les règles.

## What a heading or a menu calls a clue

clue-title-diagonal = Diagonales
clue-title-cage = Cage
clue-title-anti-knight = Anti-cavalier
clue-title-anti-king = Anti-roi
clue-title-disjoint-groups = Groupes disjoints
clue-title-different = Tous différents
clue-title-odd = Chiffre impair
clue-title-even = Chiffre pair
clue-title-one-of = Liste de chiffres
clue-title-greater = Inégalité
clue-title-difference = Point blanc
clue-title-ratio = Point noir
clue-title-xv = X
clue-title-v = V
clue-title-non-consecutive = Non consécutifs
clue-title-all-ratios = Tous les points noirs
clue-title-all-dots = Tous les points sont indiqués
clue-title-all-xv = Tous les X et les V
clue-title-thermometer = Thermomètre
clue-title-arrow = Flèche
clue-title-whisper = Murmures
clue-title-renban = Renban
clue-title-palindrome = Palindrome
clue-title-between = Encadrement
clue-title-region-sum = Sommes égales
clue-title-quadruple = Cercle de chiffres
clue-title-little-killer = Somme en diagonale
clue-title-outlined-sum = Somme entourée
clue-title-sandwich = Sandwich

## What one clue asks, beside the grid. A dot has 21 columns.

stated-difference = { $cells } : écart { $value }
stated-ratio = { $cells } : { $value ->
        [2] double
       *[other] ×{ $value }
    }
stated-arrow = { $sum } = { $figures ->
        [one] { $circle }
       *[other] le nombre en { $circle }
    }
stated-whisper = { $cells }, écarts de { $value } ou plus
stated-renban = { $cells }, consécutifs, ordre libre
stated-palindrome = { $cells }, même lecture à l’envers
stated-one-of = { $digits } en { $cells }
stated-quadruple = { $digits } parmi { $cells }
stated-sandwich = { $sum } entre le 1 et le { $largest } de { $unit }
stated-titled = { $title } : { $statement }
clues-broken = { $count ->
        [one] Contrainte non respectée
       *[other] Contraintes non respectées
    } : { $clues }.
tip-select-whole-clue = + contrainte

## What a sentence calls a clue

clue-name-diagonal = la diagonale
clue-name-cage = la cage
clue-name-anti-knight = la règle du cavalier
clue-name-anti-king = la règle du roi
clue-name-disjoint-groups = la règle des groupes disjoints
clue-name-different = le groupe de chiffres différents
clue-name-odd = la marque « impair »
clue-name-even = la marque « pair »
clue-name-one-of = la liste de chiffres
clue-name-greater = le signe
clue-name-difference = le point blanc
clue-name-ratio = le point noir
clue-name-xv = le X
clue-name-v = le V
clue-name-non-consecutive = la règle des voisins non consécutifs
clue-name-all-ratios = la règle des doubles sans point
clue-name-all-xv = la règle des sommes sans X ni V
clue-name-thermometer = le thermomètre
clue-name-arrow = la flèche
clue-name-whisper = la ligne de murmures
clue-name-renban = la ligne renban
clue-name-palindrome = le palindrome
clue-name-between = la ligne d’encadrement
clue-name-region-sum = la ligne à sommes égales
clue-name-quadruple = le cercle de chiffres
clue-name-little-killer = la somme en diagonale
clue-name-outlined-sum = la somme entourée
clue-name-sandwich = le sandwich
clue-at = { $name } en { $cell }
clue-in = { $name } de { $unit }
clue-between = { $name } entre { $one } et { $other }

## A clue that makes no sense

fault-rules-clue = la contrainte { $number } ({ $rule }) n’a pas de sens : { $fault }
fault-rules-clues = il y a { $count } contraintes, alors qu’une grille en prend { $most } au plus
clue-fault-twice = { $cell } y figure deux fois
clue-fault-range = { $least } à { $most }
clue-fault-cells = son nombre de cases est { $found }, alors qu’il en faut { $wanted }
clue-fault-digits = son nombre de chiffres est { $found }, alors qu’il en faut { $wanted }
clue-fault-digit = cette grille n’a pas de chiffre { $digit }
clue-fault-value = sa valeur ne peut pas être { $value }
clue-fault-apart = { $one } et { $other } n’ont pas de côté commun
clue-fault-corner = ses quatre cases ne se touchent pas en un même coin
clue-fault-line = ses cases ne forment pas une ligne ou une colonne entière, dans l’ordre

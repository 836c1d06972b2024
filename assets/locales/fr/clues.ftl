### The clues of a sudoku

## Each rule, in a sentence

kind-rule-diagonal = Il en va de même des deux grandes diagonales.
kind-rule-cage = Les chiffres d’une cage sont tous différents, et leur somme est écrite à son coin.
kind-rule-anti-knight = Deux cases séparées d’un saut de cavalier, comme aux échecs, n’ont jamais le même chiffre.
kind-rule-anti-king = Deux cases qui se touchent, même par un coin, n’ont jamais le même chiffre.
kind-rule-disjoint-groups = Les cases qui ont la même place dans leur bloc n’ont jamais le même chiffre.
kind-rule-different = Aucun chiffre ne se répète dans une zone grisée, dans une cage sans somme ou sur une diagonale tracée.
kind-rule-odd = Une case marquée d’un disque gris contient un chiffre impair.
kind-rule-even = Une case marquée d’un carré gris contient un chiffre pair.
kind-rule-one-of = Une case qui porte une liste de chiffres contient l’un d’eux.
kind-rule-greater = Un signe entre deux cases s’ouvre du côté du plus grand chiffre.
kind-rule-difference = De part et d’autre d’un point blanc, les chiffres diffèrent de 1, ou du nombre inscrit sur le point.
kind-rule-ratio = De part et d’autre d’un point noir, un chiffre vaut deux fois l’autre, ou autant de fois que l’indique le point.
kind-rule-xv = La somme de deux chiffres séparés par un X est 10, et par un V, 5.
kind-rule-non-consecutive = Deux voisins qu’aucun point ne sépare ne diffèrent jamais de 1.
kind-rule-all-ratios = De deux voisins qu’aucun point ne sépare, l’un n’est jamais le double de l’autre.
kind-rule-all-xv = Sans X ni V entre eux, deux voisins ne font jamais 5 ni 10.
kind-rule-thermometer = Le long d’un thermomètre, les chiffres augmentent à partir du bulbe.
kind-rule-arrow = La somme des chiffres d’une flèche est le nombre inscrit dans son cercle.
kind-rule-whisper = Le long d’une ligne verte, dite de murmures, chaque chiffre diffère du suivant d’au moins 5.
kind-rule-renban = Une ligne violette, dite renban, porte des chiffres qui se suivent, dans n’importe quel ordre.
kind-rule-palindrome = Une ligne grise, ou palindrome, se lit de la même façon dans les deux sens.
kind-rule-between = Les chiffres d’une ligne qui relie deux cercles sont strictement compris entre ceux des cercles.
kind-rule-region-sum = Une ligne bleue fait la même somme à chaque passage dans un bloc.
kind-rule-quadruple = Les chiffres d’un cercle posé sur un coin figurent dans les quatre cases qui l’entourent.
kind-rule-little-killer = Un nombre suivi d’une petite flèche est la somme de la diagonale qu’il désigne, où les chiffres peuvent se répéter.
kind-rule-sandwich = Un nombre placé devant une ligne ou une colonne est la somme des chiffres situés entre le 1 et le plus grand chiffre.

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
clue-name-xv = la lettre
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
clue-name-sandwich = le sandwich
clue-at = { $name } en { $cell }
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

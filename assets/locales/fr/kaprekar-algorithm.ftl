## The algorithm beside the working

key-kaprekar-algorithm = Détail : son algorithme, en langage naturel ou en Python
tip-algorithm = algorithme
tip-python = Python
tip-hide-algorithm = masquer
notation-pseudo-code = Langage naturel
notation-python = Python

## Pseudo-code

code-read = Saisir { $name }
code-print = Afficher { $values }
code-append = Ajouter { $value } à { $list }
code-for = Pour { $name } allant de { $first } à { $last }
code-count-down = Pour { $name } descendant de { $first } à 0
code-end-for = Fin Pour
code-repeat = Répéter { $times } fois
code-end-repeat = Fin Répéter
code-if = Si { $test } alors
code-else = Sinon
code-end-if = Fin Si
code-occurrences = nombre de { $value } dans { $list }
code-integer-part = E({ $division })

## The command line

about-kaprekar-algorithm = Écrit l’algorithme d’une étape, en langage naturel ou en Python
examples-kaprekar-algorithm =
    chiffres kaprekar algorithm 3 --sorting nested
    chiffres kaprekar algorithm 4 --python > etape.py
arg-kaprekar-algorithm-digits = La longueur des nombres, jusqu’à 20
arg-kaprekar-algorithm-python = L’écrit en Python
arg-kaprekar-algorithm-extraction = La façon d’extraire les chiffres
arg-kaprekar-algorithm-sorting = La façon de les trier
algorithm-needs-three = --sorting { $sorting } ne trie que trois chiffres : choisissez exchanges ou counting
arg-quiz = Ouvre un quiz sur ce nombre, sans rien en dévoiler
quiz-one-start = un quiz porte sur un seul nombre, et non sur { $count }

## The worksheet's exercises

exercises-heading = 4. Programmer. Écrivez chaque algorithme en langage naturel ou en Python.
exercises-key = 4. Programmer. Une réponse possible à chaque question · { $notation }
exercise-larger-of-two = a) Saisir deux nombres a et b, et afficher le plus grand.
exercise-largest-of-three = b) Faire de même avec trois nombres. Une variable M retient le plus grand déjà vu.
exercise-sort-three = c) Afficher trois nombres du plus grand au plus petit. On peut désormais utiliser max et min. Comment leur somme donne-t-elle celui du milieu ?
exercise-division = d) E(x) est la partie entière de x : E(6,8) = 6. S’en servir pour afficher le quotient q et le reste r de la division euclidienne de a par b.
exercise-digits = e) Saisir un entier naturel D inférieur à 1000, et afficher ses chiffres des centaines, des dizaines et des unités. Essayer avec 634, puis 7.
exercise-all-starts = f) Réunir c) et e) : pour chaque D de 0 à 999, afficher D et K(D), calculé sur trois chiffres.

## The question and the table

question-rule = Choisissez un nombre D de trois chiffres. Rangés du plus grand au plus petit, ils forment G ; du plus petit au plus grand, ils forment P. Calculez K(D) = G − P, puis recommencez avec le résultat.
question-ask = Que se passe-t-il à la fin ? Tapez un nombre pour le découvrir.
question-first = Tapez d’abord un nombre.
sequence-tracing = Calcul d’une longue suite…
view-table = Tableau
key-kaprekar-erase = Tableau : retirer un nombre, ou tous
table-empty = Chaque nombre que vous tapez, de { $most } chiffres au plus, a ici sa colonne, avec sa suite. Essayez-en plusieurs de même longueur.
table-question = { $count ->
        [one] Un seul essai ne prouve rien. Tapez d’autres nombres.
       *[other] { $count } nombres de départ. Que remarquez-vous ?
    }
table-remove-one = Retirer { $start }
table-remove-all = Vider ce tableau

## The proof

tip-proof = preuve
tip-next-line = ligne suivante
tip-whole-proof = tout voir
proof-title = Preuve pour { $digits } chiffres
proof-limit = La preuve est rédigée de 2 à 5 chiffres, et pour 6 dans les petites bases.
proof-naming = Notons { $order } les chiffres de D, dont deux au moins sont distincts :
proof-one-gap = { $gap } va de 1 à { $top } : après une étape, il ne reste { $cases ->
        [one] qu’un cas.
       *[other] que { $cases } cas.
    }
proof-gaps = { $gap } va de 1 à { $top }, et chaque différence suivante va de 0 à la précédente. Après une étape, il ne reste donc que { $cases } cas.
proof-constant = Tous les cas aboutissent à { $end }, donc aussi tous les nombres dont deux chiffres au moins sont distincts.
proof-cycle = Il n’y a pas de constante : tous les cas aboutissent au cycle { $cycle }.
proof-no-constant = Il n’y a pas de constante unique : les cas se répartissent entre { $ends }.

## The working

key-kaprekar-extraction = Détail : par le reste ou par la partie entière
key-kaprekar-sorting = Détail : une autre méthode de tri
tip-extraction = chiffres
tip-sorting = tri
extraction-remainder = Extraire les chiffres : reste
extraction-integer-part = Extraire les chiffres : partie entière
sorting-exchanges = Les trier : échanger les voisins
sorting-counting = Les trier : compter chaque chiffre
sorting-nested = Les trier : comparaisons imbriquées
sorting-sum = Les trier : les extrêmes, puis la somme
working-integer-part = E({ $division }) = { $quotient } ;
working-test = a-t-on { $a } ≥ { $b } ?
working-largest = le plus grand :
working-smallest = le plus petit :
working-middle = celui du milieu :
working-count = { $digit } apparaît { $times ->
        [one] une fois :
       *[other] { $times } fois :
    }
working-sorted = dans l’ordre :

## The quiz

quiz-was-shown = Réponses déjà vues : ce quiz compte comme fait avec aide. { $key } : un nombre inédit.
tip-another-quiz = autre quiz
tip-see-sequence = voir la suite

## The commands

study-table = le tableau
table-steps = étapes
table-end = fin
about-kaprekar-table = Liste tous les nombres d’une longueur, avec leur première étape et leur fin, pour vérifier un programme
examples-kaprekar-table =
    chiffres kaprekar table 3
    chiffres kaprekar table 4 --csv > tableau.csv
    chiffres kaprekar table 3 --compare sortie.txt
arg-kaprekar-table-digits = La longueur des nombres de départ : jusqu’à 6 en base 10
arg-kaprekar-table-csv = L’écrit pour un tableur
about-kaprekar-print = Écrit une fiche d’activité en PDF, avec son corrigé
examples-kaprekar-print = chiffres kaprekar print --out fiche.pdf --digits 4
arg-kaprekar-print-digits = La longueur des nombres de départ, de 2 à 6

## The worksheet

worksheet-title = L’algorithme de Kaprekar
worksheet-rule = D est un nombre de { $digits } chiffres dont deux au moins sont distincts. Ses chiffres rangés du plus grand au plus petit forment G ; du plus petit au plus grand, ils forment P. On calcule K(D) = G − P, puis on recommence avec ce résultat. On garde les zéros de tête : chaque nombre a { $digits } chiffres.
worksheet-try = 1. Essayer. Complétez chaque tableau, une étape par ligne, jusqu’à ce qu’un nombre revienne.
worksheet-guess = 2. Conjecturer. Selon vous, que se passe-t-il pour tous ces nombres ?
worksheet-guess-constant = Ils semblent tous aboutir à { $end }.
worksheet-guess-none = Ils ne se fixent pas tous sur un même nombre : certains tournent dans un cycle.
worksheet-then = { $sum } ; puis { $numbers }
worksheet-prove = 3. Démontrer. Des exemples ne prouvent pas une conjecture ; le calcul littéral le peut.
worksheet-prove-write = a) On note { $letters } les chiffres de D, du plus grand au plus petit, de sorte que { $largest }. Écrivez P de la même façon.
worksheet-prove-subtract = b) Calculez G − P, et exprimez-le à l’aide de { $gaps } seulement.
worksheet-prove-count = c) Quelles sont les valeurs possibles de { $gaps } ? Combien de résultats la première étape peut-elle donner ?
worksheet-prove-follow = d) Poursuivez le calcul à partir de chacun de ces résultats, jusqu’à ce qu’un nombre revienne.
worksheet-prove-share = d) Répartissez ces résultats dans la classe. Poursuivez-en { $count } jusqu’à ce qu’un nombre revienne.
worksheet-prove-conclude = e) Concluez. Votre conjecture était-elle juste ?

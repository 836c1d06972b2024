## Help

rules-kaprekar = Prenez un nombre. Rangez ses chiffres du plus grand au plus petit, puis du plus petit au plus grand, et soustrayez. Recommencez avec le résultat. Tôt ou tard un nombre revient : un point fixe, ou un cycle.
example-kaprekar = 5294 donne 9542 − 2459 = 7083, puis 8730 − 0378 = 8352, puis 8532 − 2358 = 6174. Et 7641 − 1467 redonne 6174.
playing-kaprekar = Tapez un nombre pour le suivre ; les zéros de tête comptent, comme dans 007. Suite montre ce seul nombre, Bilan teste tous les départs de même longueur, Arbre dessine où mène chaque valeur, et Carte les colore tous.
key-kaprekar-edit_number = Saisir un départ ; un chiffre suffit aussi
key-kaprekar-next_view = Vue suivante
key-kaprekar-working = Détailler le calcul d'une étape
key-kaprekar-zeros = Garder ou retirer les zéros de tête
key-kaprekar-base = Changer de base
key-kaprekar-longer = Un chiffre de plus
key-kaprekar-shorter = Un chiffre de moins
key-kaprekar-faster = Animer plus vite
key-kaprekar-slower = Animer moins vite
key-kaprekar-colouring = Carte : colorer par étapes ou par arrivée
key-kaprekar-zoom_in = Carte : agrandir
key-kaprekar-zoom_out = Carte : réduire
key-kaprekar-new = Un départ au hasard
key-kaprekar-train = Quiz : calculer soi-même chaque nombre
key-kaprekar-select = Animer la suite, ou l'arrêter
key-kaprekar-confirm = Arbre et Carte : dérouler ce nombre
key-kaprekar-page_up = Vue précédente
key-kaprekar-page_down = Vue suivante

## One sequence

kaprekar-status = base { $base } · { $digits } { $digits ->
        [one] chiffre
       *[other] chiffres
    } · { $zeros }
zeros-kept = zéros gardés
zeros-dropped = zéros ôtés
kaprekar-start = Départ
number-empty = il faut au moins un chiffre
number-not-a-digit = « { $character } » n'est pas un chiffre en base { $base }
number-too-long = le nombre a { $found } chiffres, et la limite est de { $most }
orbit-is-fixed = { $start } est un point fixe : il se redonne lui-même
orbit-on-cycle = { $start } appartient à un cycle de { $length } nombres
orbit-to-fixed = { $start } atteint le point fixe { $end } en { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }
orbit-to-cycle = { $start } entre dans un cycle de { $length } nombres après { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }
orbit-why-zero = Les chiffres de { $number } sont tous égaux : les deux rangements sont identiques, et leur différence est nulle.
sequence-step = Étape { $step } : les chiffres de { $number } décroissants, moins les mêmes croissants.
sequence-steps = étapes { $first } à { $last }
sequence-digits = chiffres { $first } à { $last } sur { $all }

## The command line

arg-number = Le départ, de 1000 chiffres au plus
arg-base = La base, de 2 à 36
arg-digits = La longueur, zéros de tête compris
arg-drop_zeros = Retire les zéros de tête après chaque étape
about-kaprekar = Regarder l'algorithme de Kaprekar, ou le calculer
examples-kaprekar = chiffres kaprekar 5294
about-kaprekar-trace = Suit un nombre jusqu'à son point fixe ou son cycle
examples-kaprekar-trace = chiffres kaprekar trace 7 --digits 3

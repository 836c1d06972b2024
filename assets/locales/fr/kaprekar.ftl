## Help

rules-kaprekar = Prenez un nombre D. Ses chiffres rangés du plus grand au plus petit forment G ; du plus petit au plus grand, ils forment P. Calculez K(D) = G − P, puis recommencez avec le résultat, encore et encore. Où cela mène-t-il ?
example-kaprekar = D = 5294 donne G = 9542 et P = 2459, donc K(D) = 7083. Puis 8730 − 0378 = 8352, et ainsi de suite.
playing-kaprekar = Tapez un nombre pour le suivre ; les zéros de tête comptent, et sur trois chiffres 7 s’écrit 007. Suite montre ce seul nombre, et Tableau tous ceux que vous avez essayés. Faites une conjecture, puis vérifiez-la : Bilan teste tous les nombres de même longueur et donne la preuve, Arbre dessine où mène chaque valeur, et Carte les colore tous.
key-kaprekar-edit_number = Saisir un nombre de départ ; un chiffre suffit aussi
key-kaprekar-next_view = Vue suivante
key-kaprekar-working = Détailler une étape ; dans Bilan, la preuve
key-kaprekar-zeros = Garder ou retirer les zéros de tête
key-kaprekar-base = Changer de base
key-kaprekar-longer = Un chiffre de plus
key-kaprekar-shorter = Un chiffre de moins
key-kaprekar-faster = Animer plus vite
key-kaprekar-slower = Animer moins vite
key-kaprekar-colouring = Carte : colorer par étapes ou par arrivée
key-kaprekar-zoom_in = Carte : agrandir
key-kaprekar-zoom_out = Carte : réduire
key-kaprekar-new = Un nombre de départ au hasard
key-kaprekar-train = Lancer ou arrêter un quiz : calculer chaque nombre
key-kaprekar-select = Animer la suite, ou l’arrêter
key-kaprekar-confirm = Suivre le nombre sous le curseur
key-kaprekar-page_up = Vue précédente
key-kaprekar-page_down = Vue suivante

## One sequence

kaprekar-status = base { $base } · { $digits } { $digits ->
        [one] chiffre
       *[other] chiffres
    } · { $zeros }
zeros-kept = zéros gardés
zeros-dropped = zéros ôtés
kaprekar-start = Nombre de départ
number-empty = il faut au moins un chiffre
number-not-a-digit = « { $character } » n’est pas un chiffre en base { $base }
number-one-or-several = cela peut être un nombre ou plusieurs : écrivez « { $one } » pour un seul, ou « { $several } » pour plusieurs
number-too-long = le nombre a { $found } chiffres, et la limite est de { $most }
orbit-is-fixed = { $start } est un point fixe : il est sa propre image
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
sequence-step = Étape { $step } : D = { $number }. Ses chiffres forment G (ordre décroissant) et P (croissant).
sequence-steps = étapes { $first } à { $last }
sequence-digits = chiffres { $first } à { $last } sur { $all }

## The command line

arg-number = Le nombre de départ, de 1000 chiffres au plus, ou plusieurs
arg-base = La base, de 2 à 36
arg-digits = La longueur, zéros de tête compris
arg-drop_zeros = Retire les zéros de tête après chaque étape
about-kaprekar = Regarder l’algorithme de Kaprekar, ou le calculer
examples-kaprekar = chiffres kaprekar 5294
about-kaprekar-trace = Suit un nombre jusqu’à son point fixe ou son cycle
examples-kaprekar-trace = chiffres kaprekar trace 7 --digits 3
about-kaprekar-census = Teste tous les nombres d’une longueur : où ils finissent, et en combien d’étapes
examples-kaprekar-census =
    chiffres kaprekar census 4
    chiffres kaprekar census 4 --drop-zeros
    chiffres kaprekar census 20 --csv > bilan.csv
arg-kaprekar-census-digits = La longueur des nombres de départ : jusqu’à 38 en base 10
arg-kaprekar-census-drop_zeros = Retire les zéros de tête après chaque étape, et écarte les nombres de départ qui en ont
arg-kaprekar-census-csv = Écrit un tableau pour un tableur, une ligne par cycle
about-kaprekar-cycles = Liste tous les points fixes et les cycles d’une longueur
examples-kaprekar-cycles =
    chiffres kaprekar cycles 6
    chiffres kaprekar cycles 8 --base 16
    chiffres kaprekar cycles 100 --json | wc -l
arg-kaprekar-cycles-digits = La longueur des nombres : jusqu’à 151 en base 10
cycles-total = avec { $digits } { $digits ->
        [one] chiffre
       *[other] chiffres
    } en base { $base }, en plus de zéro : { $ends }

## All starts

study-limit = en base { $base }, { $what } accepte de 1 à { $most } chiffres, pas { $digits }
study-census = le bilan
study-flow = l’arbre
study-map = la carte
study-cycles = la recherche des cycles
ends-fixed = { $written } { $count ->
        [one] point fixe
       *[other] points fixes
    }
ends-cycles = { $written } { $count ->
        [one] cycle
       *[other] cycles
    }
ends-none = ni point fixe ni cycle
census-percent = { $figure } %
census-length = de { $digits ->
        [1] un chiffre
        [2] deux chiffres
        [3] trois chiffres
        [4] quatre chiffres
        [5] cinq chiffres
        [6] six chiffres
        [7] sept chiffres
        [8] huit chiffres
        [9] neuf chiffres
       *[other] { $digits } chiffres
    }
census-numbers = nombres { $length } (de { $first } à { $last })
census-all-zero = Tous les { $numbers } tombent à zéro, en { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } au plus.
census-reach = atteignent { $end }
census-enter = entrent dans un même cycle de { $length } nombres
census-share-out = se répartissent entre { $ends }
census-within = { $fate }, en { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } au plus
census-one-end = Les { $count } { $numbers } ayant au moins deux chiffres distincts { $fate }.
census-many-ends = Pas de constante unique : les { $count } { $numbers } ayant au moins deux chiffres distincts { $fate }.
census-some-zero = Sur les { $all } { $numbers }, { $count } { $fate } ; les { $zero } autres tombent à zéro.
census-destinations = Où finissent les nombres de départ
census-histogram = Effectifs selon le nombre d’étapes
census-slowest = Au maximum { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } : { $written } { $count ->
        [one] nombre,
       *[other] nombres, dont
    }
orbit-too-long = en base { $base }, aucun nombre ne revient en { $steps } étapes depuis { $start }, et le calcul s’arrête là

## The tab

view-sequence = Suite
view-census = Bilan
view-flow = Arbre
view-map = Carte
tip-view = vue
tip-base = base
tip-zeros = zéros
tip-working = détail
tip-speed = vitesse
tip-quiz = quiz
tip-walk = parcourir
tip-read = lire
tip-colouring = couleurs
tip-answer = répondre
tip-reveal = voir la réponse
tip-other-keys = quitter la saisie
tip-line = ligne
base-title = Base
base-help = De 2 à 36 ; les lettres a à z sont les chiffres après 9. Le nombre de départ garde ses chiffres s’ils existent dans cette base, et toujours sa longueur.
base-wrong = Une base est un nombre entier de 2 à 36.
length-limit = Un nombre de départ a de 1 à { $most } chiffres.
zeros-now-kept = Les zéros de tête sont gardés : en base 10, 2111 donne 0999, puis 8991. Sans eux, il donnerait 999, puis 0.
zeros-now-dropped = Les zéros de tête sont ôtés : en base 10, 2111 donne 999, puis 0. Avec eux, il donnerait 0999, puis 8991.
sequence-speed = Vitesse { $speed } sur { $most }.
sequence-peers = , comme { $count } nombres sur { $all }
sequence-values = Les valeurs, étape par étape
sequence-ranks = Les valeurs, selon leur rang
sequence-histogram = Même arrivée : combien d’étapes ?
study-under-way = Test de tous les nombres de départ
study-cancelled = Annulé. { $key } relance le calcul.
study-too-large = Tapez un nombre plus court, ou tapez { $key } pour ôter un chiffre.
census-all = Tous les nombres
census-bar = { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } : { $count } sur { $all } ({ $share })
flow-level = { $steps ->
        [0] fin
        [one] { $steps } étape
       *[other] { $steps } étapes
    }
flow-is-fixed = est un point fixe
flow-on-cycle = est sur un cycle
flow-away = est à { $steps } { $steps ->
        [one] étape
       *[other] étapes
    } de la fin
flow-node = { $number } { $place } ; { $written } { $count ->
        [one] nombre y mène
       *[other] nombres y mènent
    } directement.
flow-values = Après une étape, il ne reste que { $written } { $count ->
        [one] valeur
       *[other] valeurs
    } en plus de zéro.
map-by-steps = Nombre d’étapes
map-by-destination = Arrivée
map-others = autres
map-whole = Les { $count } nombres.
map-part = La carte suit le curseur ; { $key } en montre davantage.
map-sample = Un nombre sur { $count } est affiché ; { $key } agrandit.

## The working and the quiz

working-title = Étape { $step } : D = { $number }
working-limit = Le détail du calcul va jusqu’à { $most } chiffres.
working-subtract = Lire dans les deux sens, soustraire
working-swap = { $a } < { $b } : échanger
working-keep = { $a } ≥ { $b } : laisser
quiz-title = Quiz
quiz-question = Étape { $step }. Rangez les chiffres de { $number } du plus grand au plus petit, puis du plus petit au plus grand, et soustrayez. Que trouvez-vous ?
quiz-right = ✓ C’est juste.
quiz-wrong = ✗ Ce n’est pas { $answer }. { $right ->
        [0] Reprenez à la colonne de droite
        [one] Son dernier chiffre est juste : vérifiez la colonne suivante
       *[other] Ses { $right } derniers chiffres sont justes : vérifiez la colonne suivante
    }, sans oublier les retenues.
quiz-no-borrow = ✗ Ce n’est pas { $answer } : dans chaque colonne, vous avez ôté le petit chiffre du grand. Quand celui du haut est plus petit, il faut une retenue.
quiz-too-long = ✗ Ce n’est pas { $answer } : la différence n’a pas plus de chiffres que les nombres soustraits.
quiz-finished = ★ Quiz terminé en { $time } : { $steps } { $steps ->
        [one] question
       *[other] questions
    }, { $wrong ->
        [0] aucune erreur
        [one] { $wrong } erreur
       *[other] { $wrong } erreurs
    }.
quiz-finished-with-help = Quiz terminé avec de l’aide en { $time } : { $steps } { $steps ->
        [one] question
       *[other] questions
    }, { $wrong ->
        [0] aucune erreur
        [one] { $wrong } erreur
       *[other] { $wrong } erreurs
    }.
quiz-hides-views = Finissez d’abord le quiz, ou arrêtez-le avec { $key }.
quiz-leave-title = Abandonner ce quiz ?
quiz-stay = Le continuer
quiz-leave = L’abandonner
quiz-leave-detail = il ne comptera pas
tip-longer = +1 chiffre
tip-shorter = −1 chiffre
tip-zoom-in = agrandir
tip-zoom-out = réduire
map-steps = { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }
quiz-leave-daily = le quiz du jour comptera comme fait avec aide

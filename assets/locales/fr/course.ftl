### The sudoku course, the review of a game and the daily sudoku

## Advice and the daily sudoku

weak-drill = S’exercer : { $technique } ({ $why })
weak-in-games = indice dans { $count ->
        [one] une partie récente
       *[other] { $count } parties récentes
    }
weak-in-drills = { $count ->
        [one] { $count } exercice manqué
       *[other] { $count } exercices manqués
    }
verdict-aided = aidé
daily-level = Niveau du sudoku
daily-kind = Type de sudoku
daily-sudoku-streak = Sudoku seul : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } (record : { $best })

## Hints

key-sudoku-other_step = Indice : une autre étape
key-sudoku-all_steps = Lister les étapes de cette position
hint-no-other = Aucune autre étape n’est en vue ici.
steps-title = Les étapes de cette position
steps-show = Les lister
tip-other-step = autre étape
tip-all-steps = la liste

## Following a chain

follow-invitation = Tapez { $key } pour la suivre lien par lien.
follow-lemma = { $key } montre pourquoi.
follow-cases = les cas
follow-case = cas { $number }/{ $total }
follow-link = lien { $number }/{ $total }
follow-depth = preuve annexe, niveau { $depth }
follow-conclusion = conclusion
tip-follow = lien par lien
tip-link = lien
tip-case = cas
tip-open-lemma = pourquoi
tip-leave-lemma = remonter
tip-whole-step = vue d’ensemble
legend-placed = à placer
legend-key = chiffres clés
legend-blocker = déjà placé
legend-support = autres chiffres
legend-fin = nageoire
legend-one-colour = une couleur
legend-other-colour = l’autre
legend-cases = les cas
legend-true = vrai
legend-false = faux
legend-true-earlier = déjà vrai
legend-false-earlier = déjà faux
legend-earlier-links = liens passés
legend-here = ce lien
legend-letter = voir le texte
legend-order = ordre de la chaîne
legend-region = numéro de région
legend-area = à regarder

## The course

course-title = Cours de sudoku
course-count = Acquis : { $mastered }/{ $total }
course-example = Exemple
course-drill = Exercice
course-review = Révision
course-due = À réviser : retrouvez cette technique une fois, sans aide.
course-mastered = Acquis pour de bon.
course-mastered-now = ★ C’est acquis !
course-mastered-until = Acquis. Prochaine révision le { $date }.
course-to-go = Pour l’acquérir, réussissez sans aide { $count ->
        [one] un dernier exercice
       *[other] { $count } exercices
    }.
chapter-singles = Premiers pas
chapter-intersections = Entre ligne et bloc
chapter-subsets = Paires et triplets
chapter-fish = Poissons
chapter-one-digit = Suivre un chiffre
chapter-wings = Ailes
chapter-uniqueness = Solution unique
chapter-large-sets = Grands groupes et poissons
chapter-chains = Chaînes
chapter-almost-locked = Ensembles presque complets
chapter-forcing = Chaînes de forçage
chapter-others = Autres grilles
tip-carry-on = continuer
tip-lesson = leçon
tip-example = exemple
tip-see-step = voir l’étape
tip-your-turn = à vous de jouer

## The review of a game

busy-review = Analyse de la partie
replay-invitation = Tapez { $key } pour le bilan.
replay-title = Bilan
replay-missing = Les coups de cette partie n’ont pas été gardés : elle n’a pas de bilan.
replay-smooth = Ni blocage ni erreur, et chaque chiffre en son temps.
replay-stalls = { $count ->
        [one] { $count } blocage
       *[other] { $count } blocages
    }
replay-mistakes = { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
replay-wrong-marks = { $count ->
        [one] { $count } note fautive
       *[other] { $count } notes fautives
    }
replay-early-digits = { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    } en avance
replay-hints = { $count ->
        [one] { $count } coup soufflé
       *[other] { $count } coups soufflés
    }
replay-drill = À travailler : { $technique }
replay-techniques = Trouvé sans aide
replay-assisted-techniques = Utilisé, avec de l’aide
replay-stall = Blocage de { $time }.
replay-there-was = Il y avait ceci :
replay-hinted = Donné par un indice : { $technique }
replay-early = Juste, mais en avance : ce n’était pas encore un singleton, et aucune note ne montre comment vous l’avez trouvé. Un pari, ou un calcul de tête.
replay-tried = Essayé après un point de reprise.
replay-wrong-digit = Erreur : ce chiffre est faux.
replay-wrong-strike = Erreur : c’était le bon chiffre de la case.
tip-review = bilan
tip-replay = rejouer
tip-next-moment = moment suivant
tip-summary = résumé

## Why a digit is wrong

busy-why-wrong = Recherche de la raison
wrong-title = ✗ { $cell } ne vaut pas { $digit }
wrong-repeats = Dans { $unit }, le { $digit } est déjà en { $other }.
wrong-sees = Cette case voit le { $digit } de { $other }.
wrong-far-ahead = Il n’enfreint encore aucune règle, et seul un long calcul montre pourquoi il échoue. Laissez cette case jusqu’à ce qu’une étape prouve son chiffre.
tip-show-why = voir pourquoi
tip-next-wrong = erreur suivante
tip-go-back = retour

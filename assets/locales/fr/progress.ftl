### Saved games and progress

## The shelf

date = { $day }/{ $month }/{ $year }
shelf-title = Parties en attente
shelf-empty = Aucune. Quand vous commencez une autre grille, celle que vous jouiez vous attend ici.
shelf-delete-title = Supprimer cette partie ?
shelf-keep = La garder
shelf-delete = La supprimer définitivement
shelf-shelved = Partie mise de côté : tapez { $key } pour la retrouver.
shelf-draft = Grille en saisie
shelf-draft-detail = Elle s’ouvrira dans l’éditeur.
shelf-repair-kept = Vos corrections sont mises de côté : tapez { $key } pour les retrouver.
grade-awaited = Évaluation…
shelf-resumed = Vous reprenez où vous en étiez.
tip-delete = supprimer
tip-shelf = en attente

## Saving

store-damaged = Une sauvegarde était abîmée. Ce qui restait lisible est repris, et l’original reste dans le dossier des données : { $file }.
store-newer = { $file } vient d’une version plus récente de chiffres, et reste intact.
store-failed = { $file } : { $cause }.
store-cannot-save = Impossible d’enregistrer. { $why }
store-saving-again = L’enregistrement fonctionne de nouveau.
store-unsaved = ! non enregistré
store-absorbed = Les parties d’une seconde fenêtre sont gardées : { $key } les liste dans Sudoku.

## Progress

about-stats = Résume vos résultats
examples-stats = chiffres stats --json
stats-history = Historique
stats-empty-sudoku = Résolvez un sudoku, et vos temps par niveau s’afficheront ici, avec les techniques à travailler.
stats-empty-compte = Jouez un tirage, et votre part de meilleurs comptes s’affichera ici. Les tirages ratés reviendront en révision.
stats-empty-kaprekar = Terminez un quiz, et vos résultats s’afficheront ici.
stats-empty-history = Chaque sudoku, tirage ou quiz que vous terminez s’inscrit ici.
stats-sudoku = { $count ->
        [one] { $count } grille résolue
       *[other] { $count } grilles résolues
    }, avec { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
stats-compte = { $count ->
        [one] { $count } tirage joué
       *[other] { $count } tirages joués
    }.
stats-kaprekar = { $count } quiz { $count ->
        [one] terminé
       *[other] terminés
    }.
stats-aid = { $aid ->
        [assisted] Avec assistance :
        [hinted] Avec indice :
       *[paused] Avec pause :
    } { $count }.
stats-unaided = Sans aide
stats-aided = Assistance, indice ou pause
stats-all = Tout
stats-played = joués
stats-perfect-sudoku = 0 faute
stats-perfect-compte = trouvés
stats-perfect-kaprekar = 0 faute
stats-best = record
stats-median = médian
stats-share = { $share } %
stats-large = { $count ->
        [one] { $count } grande plaque
       *[other] { $count } grandes plaques
    }
stats-digits = { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
stats-method-near = Approcher, ajuster
stats-method-factor = Factoriser
stats-method-adjust-first = Ajuster d’abord
stats-method-four-large = Quatre grandes
stats-hinted = Indices fréquents :
chart-share = { $what } ({ $window } derniers)
chart-perfect-sudoku = Sans erreur
chart-perfect-compte = Meilleurs comptes
chart-perfect-kaprekar = Sans erreur
chart-time = Temps mis
chart-legend = Vos { $count } derniers résultats : █ sans aide, ▒ avec aide ou pause.
review-due = Réviser un tirage raté ({ $count } à revoir)
review-next = Le prochain tirage raté reviendra le { $date }.
verdict-mistakes = { $count ->
        [0] sans erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
verdict-best = meilleur compte
verdict-short = écart { $by }
aid-assisted = assisté
aid-hinted = indice
aid-paused = pause
tip-page = page
tip-drill-it = s’exercer
tip-review-it = réviser

## The daily challenge

daily-title = Défi du { $date }
daily-intro = Le même pour tout le monde aujourd’hui. Faites les trois pour prolonger votre série ; le premier essai compte.
daily-strip = { $days } ← aujourd’hui
daily-streak = Série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } (record : { $best })
daily-task-sudoku = du niveau et du type de votre choix
daily-task-compte = un tirage, sans le solveur
daily-task-kaprekar = un quiz à quatre chiffres
daily-copy = Copier mon résultat
daily-copy-detail = il ne dévoile aucune réponse
shelf-other-game = Elle reprendra dans son propre onglet.
shelf-shelved-elsewhere = Partie mise de côté : tapez { $key } dans Sudoku pour la retrouver.
stats-matches = Matchs gagnés : { $won } sur { $count }.
stats-sprint = Meilleur sprint : { $count }.
verdict-revealed = réponses vues

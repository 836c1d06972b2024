## Cages and regions in the editor

key-sudoku-grid_size = Dans l’éditeur : taille et diagonales
tip-grid-size = taille
tip-cage-sum = somme de la cage
tip-sums = sommes
tip-givens = chiffres
tip-cage-or-region = cage ou région
editor-help-groups = Cage ou région : sélectionnez avec [Maj] et les flèches, puis { $key }.
editor-selected = { $cells } cases sélectionnées
editor-offer = Retapez { $key } pour modifier la grille en cours.
editor-help-sum = Un nombre corrige la somme de la cage. { $key } passe aux chiffres de départ.
editor-regions = Régions : { $count } sur { $all }
editor-total = Sommes : { $total } sur { $all }
editor-cage = Une cage
editor-cage-detail = avec sa somme, pour un sudoku killer
editor-region = Une région
editor-region-detail = pour un sudoku irrégulier
editor-sum = Somme de la cage
editor-sums = { $cells ->
        [one] Une case vaut
       *[other] { $cells } cases totalisent
    } de { $least } à { $most }.
editor-cage-too-large = Une cage a { $most } cases au plus, car ses chiffres sont tous distincts.
editor-too-many-regions = Cette grille n’a que { $most } régions. Sélectionnez-en une en entier pour la refaire.
editor-unfinished = Terminez d’abord les régions : chacune a autant de cases qu’une ligne.
editor-size = Taille et diagonales
editor-size-intro = Changer de taille donne une grille vide. Vous pourrez annuler.
editor-diagonals = Ajouter les diagonales
editor-no-diagonals = Retirer les diagonales
flaw-region-size = La région de { $cell } a { $cells ->
        [one] une case
       *[other] { $cells } cases
    } ; il en faut { $side }.
flaw-region-in-pieces = La région de { $cell } est en plusieurs morceaux.
flaw-sum = Des chiffres distincts ne peuvent pas faire { $sum } dans la cage de { $cell }.
flaw-clue = Aucun choix de chiffres ne respecte { $clue }.
flaw-total = Les sommes font { $total } et ne peuvent pas totaliser { $wanted }, comme toute grille pleine : l’une d’elles est fausse.

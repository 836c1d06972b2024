### Opening and saving puzzles

## Faults

fault-cells = la ligne { $line } a { $found } { $found ->
        [one] case
       *[other] cases
    } au lieu de { $expected }
fault-rows = la grille de la ligne { $line } a { $found } { $found ->
        [one] rangée
       *[other] rangées
    } au lieu de 9
fault-size = ligne { $line } : c'est une grille { $size }×{ $size }, et seules les grilles 9×9 se jouent ici
fault-character = la ligne { $line } contient « { $character } », qui n'est ni un chiffre de 1 à 9 ni une case vide
fault-ambiguous = ligne { $line } : les cases peuvent se lire de plusieurs façons ; écrivez un chiffre par case, et 0 pour chaque case vide
fault-no-grid = aucune grille de sudoku de la ligne 1 à la fin ; il faut 81 cases sur une ligne, ou 9 rangées de 9
fault-git-lfs = ligne 1 : c'est un pointeur Git LFS, pas le fichier lui-même ; lancez « git lfs pull »
open-title = Ouvrir un fichier
open-help = Tapez pour filtrer, ou donnez un chemin

## Keys

key-sudoku-select = Case vide suivante, ou case éclairée suivante
key-sudoku-previous_empty = Case vide précédente, ou case éclairée précédente
key-sudoku-next_box = Bloc suivant
key-sudoku-go_to = Aller à une case : puis sa ligne et sa colonne
key-sudoku-select_up = Étendre la sélection vers le haut
key-sudoku-select_down = Étendre la sélection vers le bas
key-sudoku-select_left = Étendre la sélection vers la gauche
key-sudoku-select_right = Étendre la sélection vers la droite
key-sudoku-select_cell = Ajouter la case à la sélection, ou l’en retirer
key-sudoku-select_clue = Ajouter la cage ou la contrainte à la sélection, ou l’en retirer
key-sudoku-box_marks = Notes de bloc : le chiffre est dans l’une de ces cases
key-sudoku-digit_first = Chiffre d’abord : choisir un chiffre, puis ses cases
key-sudoku-filter = Filtre : puis un ou plusieurs chiffres à éclairer
key-sudoku-filter_pairs = Filtre : éclairer les cases à deux candidats
key-sudoku-colour = Colorier la case : puis 1 à 4, ou 0
key-sudoku-colour_candidate = Colorier un candidat : son chiffre, puis 1 à 4, ou 0
key-sudoku-clear_colours = Effacer toutes les couleurs
key-sudoku-checkpoint = Point de reprise : en poser un, puis revenir ou garder
key-sudoku-hide_marks = Masquer ou afficher toutes les notes
key-sudoku-clear_marks = Effacer toutes les notes

tip-which-row = Tapez la ligne
tip-which-column = Tapez la colonne
tip-which-digit = Tapez le chiffre à éclairer
tip-another-digit = Tapez un autre chiffre à éclairer
tip-second-figure = Tapez un second chiffre
tip-row-one = ligne 1
tip-column-one = colonne 1
tip-select-cell = + case
tip-select-clue = + cage
tip-which-candidate = Tapez le candidat à colorier
tip-which-colour = Tapez une couleur de 1 à 4, ou 0 pour aucune
tip-choose-digit = choisir
tip-next-lit = suivante
tip-next-empty = case vide
tip-filter = filtre

## Tools

sudoku-box-marking = Notes de bloc
sudoku-box-mark-ruled-out = Un chiffre déjà placé exclut celui-ci de cette case.
sudoku-no-such-candidate = Ce chiffre n’est pas candidat ici.
sudoku-filter-digit = Places du { $digit }
sudoku-filter-digits = Places des { $digits }
go-to-row = Aller à la ligne { $row }
go-to-cell = Aller en { $cell }
go-to-no-row = Il n’y a pas de ligne { $number }.
go-to-no-column = Il n’y a pas de colonne { $number }.
total-exact = { $cells } cases : somme { $sum }
total-between = { $cells } cases : de { $least } à { $most }
total-none = Aucune combinaison ne convient à ces { $cells } cases.
total-cages = { $cages ->
        [one] 1 cage entière
       *[other] { $cages } cages entières
    } : { $sum }
total-other-cell = Autre case : { $digits }
total-other-cells = { $cells } autres cases :
sudoku-marks-need-room = Agrandissez la fenêtre pour voir les notes.
sudoku-filter-pairs = Deux candidats
sudoku-digit-first = Chiffre d’abord : { $digit }
sudoku-shortcuts = Tapez la majuscule d’une case pour y écrire.
sudoku-marks-hidden = Notes masquées { $key }
sudoku-marks-cleared = Notes effacées. { $key } les ramène.
sudoku-capitals = Les lettres se tapent en majuscules.
sudoku-solved-is-final = Cette grille est résolue et enregistrée : elle ne change plus. { $key } en donne une autre.
sudoku-cage = Cage de { $sum }, { $cells ->
        [one] 1 case
       *[other] { $cells } cases
    }
sudoku-cage-impossible = Il ne reste aucune combinaison.
checkpoint-title = Point de reprise { $number }
checkpoint-tried = { $count ->
        [0] Aucun chiffre essayé
        [one] 1 chiffre essayé (?)
       *[other] { $count } chiffres essayés (?)
    }
checkpoint-how = { $key } : revenir ou garder
checkpoint-back = Revenir
checkpoint-keep = Les garder
checkpoint-another = Un de plus

### Lire et écrire des grilles en texte

## Défauts

fault-cells = la ligne { $line } a { $found } { $found ->
        [one] case
       *[other] cases
    } au lieu de { $expected }
fault-rows = la grille de la ligne { $line } a { $found } { $found ->
        [one] rangée
       *[other] rangées
    } au lieu de { $expected }
fault-size = ligne { $line } : c’est une grille { $size }×{ $size } ; sans régions, le côté doit être de 4, 6, 8, 9, 12 ou 16
fault-not-classic = ligne { $line } : ce n’est pas une grille 9×9 classique
fault-symbol = la ligne { $line } contient « { $symbol } », qui n’est ni un chiffre de 1 à { $side } ni une case vide
fault-no-grid = aucune grille de sudoku de la ligne 1 à la fin ; il faut 81 cases sur une ligne, ou 9 rangées de 9
fault-git-lfs = ligne 1 : c’est un pointeur Git LFS, pas le fichier lui-même ; lancez « git lfs pull »
fault-off-the-grid = ligne { $line } : cette ligne, cette colonne ou cette valeur sort d’une grille 9×9
fault-origin = ligne { $line } : rien n’indique si cette liste de lignes, colonnes et valeurs compte à partir de 0 ou de 1
fault-cell-twice = la ligne { $line } donne une seconde valeur à une case
fault-xml = ligne { $line } : le XML est abîmé ou tronqué
fault-json = ligne { $line } : le JSON est abîmé ou tronqué ({ $detail })
fault-damaged = ligne { $line } : cette grille au format { $format } est abîmée ou tronquée
fault-unknown-rule = ligne { $line } : cette grille a une règle que chiffres ne connaît pas : { $rule }
fault-unread-rule = ligne { $line } : cette grille a une règle, « { $rule } », sous une forme que chiffres ne lit pas
fault-only-solution = la ligne { $line } contient une grille résolue, mais ce qui l’accompagne ne se lit pas comme sa grille de départ
doubt-short-rows = la grille de la ligne { $line } a des rangées de longueurs inégales, et n’est pas valable une fois celles-ci complétées ; écrivez 0 dans chaque case vide
fault-rounded = ligne { $line } : un tableur a arrondi les chiffres de la grille en un seul nombre ; mettez cette colonne au format texte
fault-rules = ligne { $line } : { $cause }
fault-rules-side = la taille est de { $size }, alors qu’elle doit aller de 4 à 16
fault-rules-no-boxes = une grille { $size }×{ $size } n’a pas de blocs : il lui faut des régions
fault-rules-labels = il y a { $count } numéros de région, alors qu’il en faut un par case
fault-rules-region = la région { $region } n’a pas le bon nombre de cases : { $cells }
fault-rules-cage = la cage { $cage } a un nombre de cases impossible : { $cells }
fault-rules-outside = { $cell } est hors de la grille
fault-rules-two-cages = { $cell } est dans deux cages
doubt-header = la ligne { $line } peut être un en-tête ou la première rangée ; retirez l’en-tête, ou écrivez 0 dans chaque case vide
doubt-empty-rows = la grille de la ligne { $line } a des rangées vides qui peuvent en faire partie ou servir d’espacement, et aucune lecture ne s’impose ; écrivez 0 dans chaque case vide
doubt-columns = ligne { $line } : les colonnes de la grille peuvent se lire de plusieurs façons ; retirez numéros et marges, ou écrivez 0 dans chaque case vide
doubt-size = la ligne { $line } peut être une petite grille ou un morceau de grille 9×9, et ne forme pas telle quelle une grille valable
doubt-second-grid = la ligne { $line } contient une seconde grille, qui ne donne ni la solution ni les régions d’un sudoku irrégulier
file-workbook = c’est un classeur ou une archive ; dans un tableur, enregistrez la feuille au format CSV

## Formats

format-line = Ligne
format-grid = Grille
format-sdk = .sdk
format-ss = .ss
format-csv = CSV
format-json = JSON
format-marks = Candidats
format-hodoku = HoDoKu
format-detail-line = la grille sur une seule ligne
format-detail-grid = des rangées avec bordures, faciles à lire
format-detail-sdk = pour SudoCue et SadMan Sudoku
format-detail-ss = pour Simple Sudoku et HoDoKu
format-detail-csv = pour un tableur
format-detail-json = la grille, ses règles et votre position
format-detail-marks = votre position, comme sur les forums
format-detail-hodoku = votre position, sur une ligne
format-cannot-hold = « { $format } » ne peut pas contenir les règles ou la taille de la grille { $number } ; « json » le peut

## Positions

export-copy-position = Copier la position
export-copy-position-detail = avec vos chiffres, dans le presse-papiers
position-opened = La partie reprend où elle en était. { $key } annule cette position.

# La grille en image.

setting-grid = Grille de sudoku
choice-picture = image
choice-text = texte
key-grid_look = Dessiner la grille en image ou en texte
grid-as-text = La grille est en texte. { $key } rétablit l’image.
grid-as-picture = La grille est en image. { $key } revient au texte.
grid-no-picture = Ce terminal n’a pas dit qu’il savait afficher des images : la grille reste en texte.
print-png-alone = un PNG ne contient qu’une grille : --per-page, --solutions et --paper sont réservés au PDF
export-png = une image
export-hint = Cet indice
export-hint-detail = en image

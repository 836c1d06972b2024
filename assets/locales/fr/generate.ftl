cli-no-puzzle-made = Aucune grille qui demande cette technique n’a pu être créée.

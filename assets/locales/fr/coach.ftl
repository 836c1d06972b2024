### The sudoku coach

## Levels

level-warmup = Échauffement
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-extreme = Extrême
needs-warmup = une grille presque pleine
needs-easy = une seule place dans un bloc
needs-medium = tous les singletons, sans notes
needs-hard = paires, triplets, X-Wing : avec des notes
needs-expert = XY-Wing, cerfs-volants, rectangles uniques
needs-extreme = des chaînes de déductions

## Techniques

technique-last-cell = Dernière case
technique-hidden-single = Singleton caché
technique-direct-pointing = Pointage direct
technique-direct-claiming = Réduction directe
technique-direct-hidden-pair = Paire cachée directe
technique-naked-single = Singleton nu
technique-direct-hidden-triple = Triplet caché direct
technique-pointing = Pointage
technique-claiming = Réduction de bloc
technique-naked-pair = Paire nue
technique-x-wing = X-Wing
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-swordfish = Swordfish
technique-hidden-triple = Triplet caché
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot
technique-xy-wing = XY-Wing
technique-empty-rectangle = Rectangle vide
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Rectangle unique
technique-naked-quad = Quadruplet nu
technique-jellyfish = Jellyfish
technique-hidden-quad = Quadruplet caché
technique-three-strong-links = Trois liens forts
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave = Impasse bivalente (BUG)
technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-alternating-inference-chain = Chaîne alternée
technique-cell-forcing-chain = Forçage par case
technique-unit-forcing-chain = Forçage par région
technique-dynamic-forcing-chain = Forçage dynamique
technique-guess = Essai

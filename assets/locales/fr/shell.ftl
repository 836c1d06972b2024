## The language itself

language-name = Français
thousands-separator = { "\u00A0" }
decimal-separator = { "," }

## The frame

tab-sudoku = Sudoku
tab-compte = Le compte est bon
tab-kaprekar = Kaprekar
too-small = chiffres a besoin d’un terminal de { $needed }. Celui-ci fait { $size }.
paused = Pause
paused-resume = { $key } pour reprendre
nothing-to-undo = Rien à annuler.
nothing-to-redo = Rien à rétablir.
list-and = { $others } et { $last }
list-or = { $others } ou { $last }

## Help

help-title = Aide : { $game }
help-rules = Règles
help-example = Exemple
help-playing = Comment jouer
help-keys-game = Touches de ce jeu
help-keys-playing = Touches pour jouer
help-keys-coach = Touches pour apprendre
help-keys-marks = Touches des notes
help-keys-moving = Touches pour se déplacer et sélectionner
help-keys-tools = Touches des filtres, des couleurs et des essais
help-keys-puzzles = Touches des grilles et des fichiers
help-keys-everywhere = Touches communes
help-digits = Chiffres, avec la rangée AZERTY
key-pause = Mettre en pause, ou reprendre
key-confirm = Valider
key-select = Choisir ; reprendre après une pause
key-erase = Effacer
key-close = Fermer ou annuler
key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-page_up = Page précédente d’une liste
key-page_down = Page suivante d’une liste
key-first = Aller au début
key-last = Aller à la fin
key-next_tab = Jeu suivant
key-previous_tab = Jeu précédent
key-daily = Défi du jour
key-progress = Vos progrès
key-settings = Réglages
key-help = Cette aide
key-suspend = Suspendre et revenir au shell
key-quit = Quitter ; [Ctrl-C] aussi
keycap-enter = Entrée
keycap-esc = Échap
keycap-tab = Tab
keycap-shift-tab = Maj-Tab
keycap-space = Espace
keycap-backspace = Ret.arr
keycap-delete = Suppr
keycap-insert = Inser
keycap-up = ↑
keycap-down = ↓
keycap-left = ←
keycap-right = →
keycap-home = Début
keycap-end = Fin
keycap-pageup = PgPréc
keycap-pagedown = PgSuiv

## Files and settings that are wrong

standard-input = entrée standard
at-line = { $file }, ligne { $line } : { $cause }
in-file = { $file } : { $cause }
io-not-found = fichier ou dossier introuvable
io-denied = accès refusé
io-full = le disque est plein
file-folder = c’est un dossier, pas un fichier
file-binary = c’est un fichier binaire, pas du texte
file-too-large = dépasse la limite de { $limit } Mo
file-long-line = dépasse la limite de { $limit } Mo par ligne
config-syntax = TOML incorrect ; il faut [table], ou clé = valeur, avec le texte entre guillemets et chaque clé une seule fois
config-unknown = nom inconnu ; il faut { $known }
config-unknown-of-many = nom inconnu ; il faut un nom donné par « chiffres config » ou par le thème par défaut
config-expected = il faut { $what }
config-clash = la touche { $key } sert déjà à { $other }
config-clash-typing = la touche { $key } sert à taper un calcul dans Le compte est bon
expected-table = une table
expected-number = un entier de { $least } à { $most }
expected-theme = un nom de thème entre guillemets, comme "mono"
expected-style = un style comme "bold yellow on 236"
expected-seconds = "rules", ou un entier de 0 à 3600
expected-targets = la plus petite et la plus grande cible, de 1 à 99999, comme [101, 999]
expected-large-tiles = quatre nombres de 11 à 999, comme [25, 50, 75, 100]
expected-scale = des paires distance et points, par distance croissante, comme [[0, 10], [5, 7]]
expected-keys = une touche ou une liste de touches, comme "u" ou ["ctrl-u", "f2"]

## The footer

tip-next-game = autre jeu
tip-quit = quitter
tip-help = aide
tip-cancel = annuler
tip-close = fermer
tip-confirm = valider
tip-choose = choisir
tip-move = déplacer
tip-scroll = défiler
tip-new = nouveau
tip-open = ouvrir
tip-resume = reprendre
tip-pause = pause
tip-undo = annuler
tip-place = placer
tip-pencil = noter
tip-digits = chiffres
tip-marks = notes
tip-fill-marks = tout noter
tip-check = vérifier
tip-start = démarrer
tip-stop = arrêter
tip-play = jouer
tip-clear = effacer
tip-next-round = tirage suivant
tip-type-sum = tapez un calcul, ou
tip-pick = choisir
tip-hide-solver = masquer solveur
tip-show-solver = voir solveur
tip-number = nombre
tip-random = au hasard
tip-trace = dérouler
tip-animate = animer
tip-step = étape
tip-hint = indice
tip-progress = progrès

## Settings

tip-change = changer
settings-file = Enregistré dans { $file }, qui accepte d’autres réglages et vos propres touches.
settings-unwritten = Appliqué jusqu’à la sortie, mais pas enregistré : { $cause }.
settings-ui = Affichage
settings-sudoku = Sudoku
settings-compte = Le compte
settings-kaprekar = Kaprekar
setting-language = Langue
setting-theme = Thème
setting-background = Fond du terminal
setting-ascii = Symboles ASCII seulement
setting-motion = Animations
setting-bell = Sonnerie
setting-mouse = Souris
setting-level = Niveau habituel
setting-highlight = Surligner lignes et mêmes chiffres
setting-show_conflicts = Signaler les conflits
setting-show_mistakes = Signaler les erreurs (assistance)
setting-clear_marks = Effacement automatique des notes
setting-show_clock = Afficher le temps
setting-paper = Papier des PDF
setting-rules = Règles
setting-seconds = Chrono
setting-show_solver = Solveur visible à l’entraînement
setting-only_reachable = Seulement des comptes possibles
setting-double_large = Grandes plaques en double
setting-match_rounds = Manches d’un match
setting-speed = Vitesse de l’animation
choice-true = oui
choice-false = non
choice-auto = automatique
choice-colour-blind = pour daltoniens
choice-high-contrast = contraste élevé
choice-mono = monochrome
choice-dark = sombre
choice-light = clair
choice-a4 = A4
choice-letter = Lettre US
choice-rules-fr = françaises (45 s)
choice-rules-uk = britanniques (30 s)
choice-seconds-rules = selon les règles
choice-seconds-0 = aucun

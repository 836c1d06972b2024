## The command palette and the keyboard

key-palette = Chercher une commande par son nom
palette-title = Chercher une commande
palette-none = Aucune commande de ce jeu ne contient ces mots.
help-palette = { $key } cherche une commande par son nom, même si elle n’a pas de touche.
keycap-shift = Maj
setting-keyboard = Clavier
choice-qwerty = QWERTY
choice-azerty = AZERTY

busy-writing = Écriture du fichier

## The terminal

no-shell = Il n’y a pas de shell où revenir. Pour annuler un coup, tapez { $key }.
cli-dumb-terminal = ce terminal ne peut pas afficher le jeu (TERM=dumb) ; les commandes listées par « chiffres --help » fonctionnent

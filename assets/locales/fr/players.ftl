## Named players

key-players = Changer de joueur, en ajouter ou en supprimer un
arg-player = Le joueur dont on utilise les parties et l’historique
players-title = Joueurs
players-intro = Chaque joueur a ses parties, son historique et sa cote.
players-default = Joueur par défaut
players-current = joue en ce moment
players-unknown = personne n’a encore joué sous le nom de { $name }
players-reminder = Ce sont les parties du joueur par défaut. { $key } change de joueur.
players-new = Nouveau joueur
players-name = Le nom du joueur.
players-bad-name = Un nom compte de 1 à { $most } caractères imprimables.
players-remove = Supprimer un joueur
players-remove-title = Supprimer { $name } ?
players-remove-no = Garder
players-remove-yes = Supprimer
players-remove-cost = ses parties et son historique seront effacés
players-removed = Le profil de { $name } est supprimé.
players-playing-elsewhere = { $name } joue dans une autre fenêtre : rien n’a été supprimé.
players-unsaved = Ces parties ne peuvent pas être enregistrées : changer de joueur les ferait perdre.

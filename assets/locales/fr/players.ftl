## Named players

key-players = Changer de joueur, en ajouter ou en supprimer un
arg-player = Le joueur dont on utilise les parties et l’historique
players-title = Joueurs
players-intro = Chaque joueur a ses parties, son historique et sa cote.
players-default = Joueur par défaut
players-current = joue en ce moment
players-unknown = personne n’a encore joué sous le nom de { $name }
players-taken-for = « { $name } » désigne ici { $player }. Si c’est quelqu’un d’autre : chiffres players add "{ $name }"
players-which = « { $name } » peut désigner { $choices }. Donnez le nom entier ou, si c’est quelqu’un d’autre : chiffres players add "{ $name }"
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

## Adding a class

about-players = Liste les joueurs, ou en ajoute
examples-players =
    chiffres players
    chiffres players add --from classe.csv
about-players-add = Ajoute des joueurs par leur nom, ou toute une classe à partir de sa liste
examples-players-add =
    chiffres players add Léa Tom
    chiffres players add --from classe.csv
arg-players-add-names = Les joueurs à ajouter
arg-players-add-from = Un fichier avec un nom par ligne, ou une liste d’élèves enregistrée en CSV
register-known = = { $name } (existe déjà)
register-added = { $count ->
        [0] Aucun nouveau joueur
        [one] 1 joueur ajouté
       *[other] { $count } joueurs ajoutés
    } : { $total } en tout.
register-refused = Personne n’a été ajouté.
register-lookalike = « { $name } » s’ajoute à « { $other } ». Si c’est le même élève, supprimez l’un des deux dans le menu des joueurs.
register-no-pupil = aucun nom d’élève n’a été trouvé. Écrivez un nom par ligne, ou des colonnes « Nom » et « Prénom » avec un élève par ligne
register-too-many = une liste compte au plus { $limit } élèves
register-no-header = impossible de savoir quelles colonnes contiennent les noms. Ajoutez les en-têtes « Nom » et « Prénom », ou écrivez un nom par ligne
register-heading-twice = deux colonnes s’intitulent « { $heading } ». Ne gardez que celle des élèves
register-unclear-heading = si la colonne « { $heading } » contient une partie du nom des élèves, intitulez-la « Nom » ou « Prénom ». Sinon, supprimez-la
register-open-quote = un guillemet s’ouvre ici et n’est jamais refermé
register-more-cells = cette ligne a plus de cellules que l’en-tête. Un nom qui contient une virgule s’écrit entre guillemets
register-name-missing = il manque le nom sur cette ligne
register-half-a-name = « { $text } » n’est qu’un nom ou un prénom. Complétez la ligne, ou supprimez-la
register-not-a-name = « { $text } » ne ressemble pas à un nom. Si c’en est un, supprimez la ligne et utilisez « chiffres players add NOM »
register-too-long = « { $text } » dépasse { $limit } caractères. Abrégez ce nom
register-namesakes = un autre élève s’appelle { $name }, à la ligne { $line }. Distinguez-les, par exemple avec une initiale
register-left-out = ignorée, car ce n’est pas un nom d’élève : « { $text } »
register-repeated = { $name } figure aussi à la ligne { $line }, et ne compte qu’une fois. S’il s’agit de deux élèves, ajoutez l’autre sous un nom différent

## The table of all players

key-all_players = Voir les résultats de tous les joueurs dans un tableau
synonyms-all_players = classe élèves professeur bilan statistiques csv
arg-stats-all_players = Une ligne par joueur
arg-stats-csv = Écrit ce tableau pour un tableur
pupils-menu = Résultats de tous les joueurs
pupils-title = Tous les joueurs
pupils-none = Aucun joueur n’a encore de nom. « chiffres players add » en ajoute.
pupils-name = Joueur
pupils-last-played = A joué le
pupils-played-sudoku = Grilles
pupils-played-compte = Tirages
pupils-played-kaprekar = Quiz
pupils-success = Réussite
pupils-weakness = À travailler
pupils-quiz-digits = Quiz à { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
pupils-played-on = a joué le { $date }
pupils-active = { $count ->
        [0] Personne n’a encore joué.
        [one] { $count } sur { $total } a joué.
       *[other] { $count } sur { $total } ont joué.
    }
pupils-shared = Difficile pour { $count } joueurs : { $what }.
pupils-trouble = { $name } : { $cause }
pupils-damaged = { $file } est abîmé, et il manque peut-être des résultats.
pupils-incomplete = certains résultats sont illisibles
pupils-file = resultats.csv
pupils-tip-sort = trier
pupils-tip-reverse = inverser
pupils-tip-save = CSV
pupils-tip-page = par jeu
pupils-help-success = Parmi tout ce qu’un joueur a terminé, la part réussie sans aide et sans faute : une grille ou un quiz sans erreur, un tirage avec le meilleur compte possible.
pupils-help-weakness = La technique de sudoku qui a demandé des indices, et la méthode ou la taille de quiz la plus souvent ratée. Quand une seule colonne résume les trois jeux, elle porte sur le plus joué. Les lignes sous le tableau donnent les trois.
pupils-help-sort = Trier selon la colonne suivante
pupils-help-reverse = Inverser l’ordre
pupils-help-page = Voir un jeu en détail
pupils-help-save = Enregistrer tout le tableau pour un tableur

### Saved games and progress

## The shelf

date = { $day }/{ $month }/{ $year }
shelf-title = Parties en attente
shelf-empty = Aucune. Quand vous commencez une autre grille, celle que vous jouiez vous attend ici.
shelf-delete-title = Supprimer cette partie ?
shelf-keep = La garder
shelf-delete = La supprimer définitivement
shelf-shelved = Votre partie est gardée : { $key } liste celles en attente.
shelf-resumed = Vous reprenez où vous en étiez.
tip-delete = supprimer
tip-shelf = en attente

## Named players

key-players = Change player, add one or remove one
arg-player = The player whose games and history to use
players-title = Players
players-intro = Each player has their own games, history and rating.
players-default = Default player
players-current = playing now
players-unknown = nobody has played as { $name } yet
players-reminder = These are the default player’s games. { $key } changes player.
players-new = New player
players-name = The player’s name.
players-bad-name = A name has 1 to { $most } printable characters.
players-remove = Remove a player
players-remove-title = Remove { $name }?
players-remove-no = Keep
players-remove-yes = Remove
players-remove-cost = their games and history are deleted for good
players-removed = { $name } has been removed.
players-playing-elsewhere = { $name } is playing in another window, and was not removed.
players-unsaved = These games cannot be saved, so changing player would lose them.

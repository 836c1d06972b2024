## Named players

key-players = Change player, add one or remove one
arg-player = The player whose games and history to use
players-title = Players
players-intro = Each player has their own games, history and rating.
players-default = Default player
players-current = playing now
players-unknown = nobody has played as { $name } yet
players-taken-for = "{ $name }" is taken to be { $player }. If it is someone else: chiffres players add "{ $name }"
players-which = "{ $name }" could be { $choices }. Give the whole name or, if it is someone else: chiffres players add "{ $name }"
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

## Adding a class

about-players = List the named players, or add some
examples-players =
    chiffres players
    chiffres players add --from register.csv
about-players-add = Add players by name, or a whole class from its register
examples-players-add =
    chiffres players add Ana Ben
    chiffres players add --from register.csv
arg-players-add-names = The players to add
arg-players-add-from = A file with a name a line, or a register saved as CSV
register-known = = { $name } (already a player)
register-added = { $count ->
        [0] Nobody new
        [one] 1 player added
       *[other] { $count } players added
    }: { $total } in all.
register-refused = Nobody was added.
register-lookalike = "{ $name }" was added beside "{ $other }". If they are one pupil, remove one from the game’s menu of players.
register-no-pupil = no pupil’s name was found. Write a name a line, or a header such as "First name,Last name" with a pupil a row
register-too-many = a register has at most { $limit } pupils
register-no-header = it is not clear which columns hold the names. Add a header such as "First name,Last name", or write a name a line
register-heading-twice = two columns are headed "{ $heading }". Keep only the pupils’ one
register-unclear-heading = if the column "{ $heading }" holds part of the pupils’ names, head it "First name" or "Last name". If not, remove it
register-open-quote = a quotation mark opens here and never closes
register-more-cells = this row has more cells than the header. A name with a comma needs quotation marks
register-name-missing = this row has no name
register-half-a-name = "{ $text }" is only a first or a last name. Complete the row, or remove it
register-not-a-name = "{ $text }" does not look like a name. If it is one, remove the row and use "chiffres players add NAME"
register-too-long = "{ $text }" has more than { $limit } characters. Shorten it
register-namesakes = line { $line } has another pupil called { $name }. Tell them apart, with an initial for example
register-left-out = left out, as no pupil’s name: "{ $text }"
register-repeated = { $name } is also on line { $line }, and counts once. If they are two pupils, add the other under another name

## The table of all players

key-all_players = Show the results of all players in one table
synonyms-all_players = class pupils students teacher marks statistics csv
arg-stats-all_players = A row for each named player
arg-stats-csv = Print that table for a spreadsheet
pupils-menu = Results of all players
pupils-title = All players
pupils-none = There is no named player yet. "chiffres players add" adds some.
pupils-name = Player
pupils-last-played = Last played
pupils-played-sudoku = Grids
pupils-played-compte = Rounds
pupils-played-kaprekar = Quizzes
pupils-success = Success
pupils-weakness = Finds hard
pupils-quiz-digits = { $count }-digit quizzes
pupils-played-on = last played { $date }
pupils-active = { $count ->
        [0] Nobody has played yet.
        [one] { $count } of { $total } has played.
       *[other] { $count } of { $total } have played.
    }
pupils-shared = Hard for { $count } players: { $what }.
pupils-trouble = { $name }: { $cause }
pupils-damaged = { $file } is damaged, so some results may be missing.
pupils-incomplete = some results could not be read
pupils-file = class.csv
pupils-tip-sort = sort
pupils-tip-reverse = reverse
pupils-tip-save = save as CSV
pupils-tip-page = by game
pupils-help-success = Of all that a player finished, the share done with no help and no fault: a grid or a quiz with no mistake, a round with the best possible answer.
pupils-help-weakness = The sudoku technique that needed hints, and the method or the size of quiz missed most. Where one column stands for the three games, it is of the game played most. The lines beneath the table give all three.
pupils-help-sort = Sort by the next column
pupils-help-reverse = Reverse the order
pupils-help-page = Show one game in detail
pupils-help-save = Save the whole table for a spreadsheet

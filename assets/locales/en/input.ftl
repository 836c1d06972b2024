## The command palette and the keyboard

key-palette = Find a command by its name
palette-title = Find a command
palette-none = No command of this game has these words.
help-palette = { $key } finds any command by its name, and those that have no key.
keycap-shift = Shift
setting-keyboard = Keyboard
choice-qwerty = QWERTY
choice-azerty = AZERTY

busy-writing = Writing the file

## The terminal

no-shell = There is no shell to go back to. To undo, press { $key }.
cli-dumb-terminal = this terminal cannot show the game (TERM=dumb); the commands that “chiffres --help” lists still work

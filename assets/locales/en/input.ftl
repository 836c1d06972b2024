## The command palette and the keyboard

key-palette = Find a command by its name
palette-title = Find a command
palette-none = No command of this game has these words.
help-palette = { $key } finds any command by its name, and those that have no key.
keycap-shift = Shift
setting-keyboard = Keyboard
choice-qwerty = QWERTY
choice-azerty = AZERTY

## The language itself

language-name = English
thousands-separator = { "," }
decimal-separator = { "." }

## The frame

tab-sudoku = Sudoku
tab-compte = Le compte est bon
tab-kaprekar = Kaprekar
too-small = chiffres needs a terminal of { $needed }. This one is { $size }.
paused = Paused
paused-resume = Press { $key } to go on
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Help

help-title = Help: { $game }
help-rules = Rules
help-example = Example
help-playing = How to play
help-keys-game = Keys in this game
help-keys-playing = Keys for playing
help-keys-coach = Keys for the coach
help-keys-marks = Keys for pencil marks
help-keys-moving = Keys to move and select
help-keys-tools = Keys for filters, colours and trials
help-keys-puzzles = Keys for puzzles and files
help-keys-everywhere = Keys everywhere
help-digits = Digits, with the AZERTY row
key-pause = Pause, or go on
key-confirm = Confirm
key-select = Pick; go on after a pause
key-erase = Erase
key-close = Close or cancel
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-page_up = A page up in a list
key-page_down = A page down in a list
key-first = To the start
key-last = To the end
key-next_tab = Next game
key-previous_tab = Previous game
key-daily = Daily challenge
key-progress = Your progress
key-settings = Settings
key-help = This help
key-suspend = Suspend to the shell
key-quit = Quit; [Ctrl-C] does too
keycap-enter = Enter
keycap-esc = Esc
keycap-tab = Tab
keycap-shift-tab = Shift-Tab
keycap-space = Space
keycap-backspace = Backspace
keycap-delete = Del
keycap-insert = Ins
keycap-up = ↑
keycap-down = ↓
keycap-left = ←
keycap-right = →
keycap-home = Home
keycap-end = End
keycap-pageup = PgUp
keycap-pagedown = PgDn

## Files and settings that are wrong

standard-input = standard input
at-line = { $file }, line { $line }: { $cause }
in-file = { $file }: { $cause }
io-not-found = no such file or folder
io-denied = permission denied
io-full = the disk is full
file-folder = this is a folder, not a file
file-binary = this is a binary file, not text
file-too-large = larger than the limit of { $limit } MB
file-long-line = longer than the limit of { $limit } MB a line
config-syntax = not valid TOML; expected [table], or key = value with text in quotes and each key once
config-unknown = unknown; expected { $known }
config-unknown-of-many = unknown; expected a name that "chiffres config" or the default theme lists
config-expected = expected { $what }
config-clash = the key { $key } is also bound to { $other }
config-clash-typing = the key { $key } types a sum in Le compte est bon
expected-table = a table
expected-number = a whole number from { $least } to { $most }
expected-theme = a theme's name in quotes, such as "mono"
expected-style = a style such as "bold yellow on 236"
expected-seconds = "rules", or a whole number from 0 to 3600
expected-targets = the least and the greatest target within 1 to 99999, such as [101, 999]
expected-large-tiles = four numbers from 11 to 999, such as [25, 50, 75, 100]
expected-scale = pairs of a distance and its points, nearest first, such as [[0, 10], [5, 7]]
expected-keys = a key or a list of keys, such as "u" or ["ctrl-u", "f2"]

## The footer

tip-next-game = next game
tip-quit = quit
tip-help = help
tip-cancel = cancel
tip-close = close
tip-confirm = confirm
tip-choose = choose
tip-move = move
tip-scroll = scroll
tip-new = new
tip-open = open
tip-resume = go on
tip-pause = pause
tip-undo = undo
tip-place = place
tip-pencil = pencil
tip-digits = digits
tip-marks = marks
tip-fill-marks = all marks
tip-check = check
tip-start = start
tip-stop = stop
tip-play = play
tip-clear = clear
tip-next-round = next round
tip-type-sum = type a sum, or
tip-pick = pick
tip-hide-solver = hide solver
tip-show-solver = show solver
tip-number = number
tip-random = random
tip-trace = trace
tip-animate = play
tip-step = step
tip-hint = hint
tip-progress = progress

## Settings

tip-change = change
settings-file = Written to { $file }, which takes more settings, and your own keys.
settings-unwritten = Applied until you quit, but not written: { $cause }.
settings-ui = Display
settings-sudoku = Sudoku
settings-compte = Le compte
settings-kaprekar = Kaprekar
setting-language = Language
setting-theme = Theme
setting-background = Terminal's background
setting-ascii = ASCII symbols only
setting-motion = Animations
setting-bell = Bell
setting-mouse = Mouse
setting-level = Usual level
setting-highlight = Light up lines and equal digits
setting-show_conflicts = Mark conflicts
setting-show_mistakes = Mark mistakes (counts as assisted)
setting-clear_marks = Clear pencil marks for me
setting-show_clock = Show the clock
setting-paper = Paper for PDFs
setting-rules = Rules
setting-seconds = Clock
setting-show_solver = Show the solver in practice
setting-only_reachable = Only reachable targets
setting-double_large = Each large tile twice
setting-match_rounds = Rounds in a match
setting-speed = Speed of the animation
choice-true = yes
choice-false = no
choice-auto = automatic
choice-colour-blind = colour-blind safe
choice-high-contrast = high contrast
choice-mono = monochrome
choice-dark = dark
choice-light = light
choice-a4 = A4
choice-letter = Letter
choice-rules-fr = French (45 s)
choice-rules-uk = British (30 s)
choice-seconds-rules = as the rules say
choice-seconds-0 = none

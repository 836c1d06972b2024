## Keys

key-sudoku-select = Next empty cell, or next lit cell
key-sudoku-previous_empty = Previous empty cell, or previous lit cell
key-sudoku-next_box = Next box
key-sudoku-go_to = Go to a cell: then its row and column
key-sudoku-select_up = Extend the selection up
key-sudoku-select_down = Extend the selection down
key-sudoku-select_left = Extend the selection to the left
key-sudoku-select_right = Extend the selection to the right
key-sudoku-select_cell = Add the cell to the selection, or take it out
key-sudoku-select_clue = Add the whole cage or clue to the selection, or take it out
key-sudoku-box_marks = Box marks: the digit is in one of these cells
key-sudoku-digit_first = Digit first: choose a digit, then its cells
key-sudoku-filter = Filter: then one or more digits, to light their places
key-sudoku-filter_pairs = Filter: light the cells with two candidates
key-sudoku-colour = Colour the cell: then 1 to 4, or 0
key-sudoku-colour_candidate = Colour a candidate: then its digit and 1 to 4, or 0
key-sudoku-clear_colours = Clear all colours
key-sudoku-checkpoint = Checkpoint: set one, then go back or keep
key-sudoku-hide_marks = Hide or show all marks
key-sudoku-clear_marks = Clear all marks

tip-which-row = Type the row
tip-which-column = Type the column
tip-which-digit = Type the digit to light
tip-another-digit = Type another digit to light it too
tip-second-figure = Type a second figure
tip-row-one = row 1
tip-column-one = column 1
tip-select-cell = add cell
tip-select-clue = add cage
tip-which-candidate = Type the candidate to colour
tip-which-colour = Type a colour from 1 to 4, or 0 for none
tip-choose-digit = choose
tip-next-lit = next
tip-next-empty = next empty
tip-filter = filter

## Tools

sudoku-box-marking = Box marks
sudoku-box-mark-ruled-out = A placed digit already rules that one out here.
sudoku-no-such-candidate = That digit is not a candidate here.
sudoku-filter-digit = Places of { $digit }
sudoku-filter-digits = Places of { $digits }
go-to-row = Go to row { $row }
go-to-cell = Go to { $cell }
go-to-no-row = There is no row { $number }.
go-to-no-column = There is no column { $number }.
total-exact = { $cells } cells: sum { $sum }
total-between = { $cells } cells: sum { $least } to { $most }
total-none = No digits fit these { $cells } cells.
total-cages = { $cages ->
        [one] 1 whole cage
       *[other] { $cages } whole cages
    }: { $sum }
total-other-cell = Other cell: { $digits }
total-other-cells = { $cells } other cells:
sudoku-marks-need-room = Marks need a larger window.
sudoku-filter-pairs = Two candidates
sudoku-digit-first = Digit first: { $digit }
sudoku-shortcuts = Type a cell's capital letter to write there.
sudoku-marks-hidden = Marks hidden { $key }
sudoku-marks-cleared = Marks cleared. { $key } brings them back.
sudoku-capitals = Type letters as capitals.
sudoku-solved-is-final = This grid is solved and recorded, so it stays as it is. Press { $key } for another.
sudoku-cage = Cage { $sum } in { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
sudoku-cage-impossible = No combination is left.
checkpoint-title = Checkpoint { $number }
checkpoint-tried = { $count ->
        [0] No digit tried yet
        [one] 1 digit tried (?)
       *[other] { $count } digits tried (?)
    }
checkpoint-how = { $key }: go back or keep
checkpoint-back = Go back
checkpoint-keep = Keep them
checkpoint-another = Set another

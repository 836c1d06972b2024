### Reading and writing puzzles as text

## Faults

fault-cells = line { $line } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, expected { $expected }
fault-rows = the grid at line { $line } has { $found } { $found ->
        [one] row
       *[other] rows
    }, expected { $expected }
fault-size = line { $line }: this is a { $size }×{ $size } grid; without regions, the side must be 4, 6, 8, 9, 12 or 16
fault-not-classic = line { $line }: this is not a classic 9×9 puzzle
fault-symbol = line { $line } has "{ $symbol }", which is neither a digit from 1 to { $side } nor a blank
fault-no-grid = no sudoku grid from line 1 to the end; expected 81 cells on a line, or 9 rows of 9
fault-git-lfs = line 1: this is a Git LFS pointer, not the file itself; run "git lfs pull"
fault-off-the-grid = line { $line }: this row, column or value is not in a 9×9 grid
fault-origin = line { $line }: nothing shows whether this list of rows, columns and values counts from 0 or from 1
fault-cell-twice = line { $line } gives a second value to a cell
fault-xml = line { $line }: the XML is broken or cut short
fault-json = line { $line }: the JSON is broken or cut short ({ $detail })
fault-damaged = line { $line }: this { $format } puzzle is damaged or cut short
fault-unknown-rule = line { $line }: this puzzle has a rule that chiffres lacks: { $rule }
fault-unread-rule = line { $line }: this puzzle has a rule, "{ $rule }", in a form that chiffres does not read
fault-only-solution = line { $line } has a solved grid, but what stands beside it cannot be read as its puzzle
doubt-short-rows = the grid at line { $line } has rows of uneven length, and is no sound puzzle once they are filled out; write 0 for each blank
fault-rounded = line { $line }: a spreadsheet has rounded the puzzle's digits into a number; format that column as text
fault-rules = line { $line }: { $cause }
fault-rules-side = the size is { $size }, and must be from 4 to 16
fault-rules-no-boxes = a { $size }×{ $size } grid has no boxes, so it needs regions
fault-rules-labels = { $count } region labels are not one for each cell
fault-rules-region = region { $region } has the wrong number of cells: { $cells }
fault-rules-cage = cage { $cage } has an impossible number of cells: { $cells }
fault-rules-outside = { $cell } is outside the grid
fault-rules-two-cages = { $cell } is in two cages
doubt-header = line { $line } could be a header or the first row; remove the header, or write 0 for each blank
doubt-empty-rows = the grid at line { $line } has empty rows that may be its own or mere spacing, and no reading is clearly right; write 0 for each blank
doubt-columns = line { $line }: the grid's columns can be read in more than one way; remove labels and margins, or write 0 for each blank
doubt-size = line { $line } could be a small grid or a piece of a 9×9 one, and is no sound puzzle as it stands
doubt-second-grid = line { $line } has a second grid that is neither the solution nor the regions of a jigsaw
file-workbook = this is a workbook or an archive; in a spreadsheet program, save the sheet as CSV

## Formats

format-line = Line
format-grid = Grid
format-sdk = .sdk
format-ss = .ss
format-csv = CSV
format-json = JSON
format-marks = Pencil marks
format-hodoku = HoDoKu
format-detail-line = the puzzle on one line
format-detail-grid = ruled rows, for people
format-detail-sdk = for SudoCue and SadMan Sudoku
format-detail-ss = for Simple Sudoku and HoDoKu
format-detail-csv = for a spreadsheet
format-detail-json = the puzzle, its rules and your position
format-detail-marks = your position, as forums show it
format-detail-hodoku = your position, on one line
format-cannot-hold = "{ $format }" cannot hold the rules or the size of puzzle { $number }; "json" can

## Positions

export-copy-position = Copy position
export-copy-position-detail = with your digits, to the clipboard
position-opened = Opened where it was left. { $key } takes the position back.

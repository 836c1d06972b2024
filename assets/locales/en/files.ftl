### Opening and saving puzzles

## Faults

fault-cells = line { $line } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, expected { $expected }
fault-rows = the grid at line { $line } has { $found } { $found ->
        [one] row
       *[other] rows
    }, expected 9
fault-size = line { $line }: this is a { $size }×{ $size } grid, and only 9×9 grids can be played
fault-character = line { $line } has "{ $character }", which is neither a digit from 1 to 9 nor a blank
fault-ambiguous = line { $line }: the cells can be read in more than one way; write one digit a cell, and 0 for each blank
fault-no-grid = no sudoku grid from line 1 to the end; expected 81 cells on a line, or 9 rows of 9
fault-git-lfs = line 1: this is a Git LFS pointer, not the file itself; run "git lfs pull"
open-title = Open a file
open-help = Type to filter, or give a path

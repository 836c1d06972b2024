### The sudoku coach

# The grid as a picture.

setting-grid = Sudoku grid
choice-picture = picture
choice-text = text
key-grid_look = Draw the grid as a picture or as text
grid-as-text = The grid is now text. { $key } brings the picture back.
grid-as-picture = The grid is now a picture. { $key } goes back to text.
grid-no-picture = This terminal has not said that it can show pictures, so the grid stays text.
print-png-alone = a PNG holds one grid, so --per-page, --solutions and --paper are for a PDF
export-png = a picture
export-hint = This hint
export-hint-detail = as a picture

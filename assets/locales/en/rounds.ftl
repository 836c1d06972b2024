## Reading rounds

draw-empty-cell = a tile is missing: there is an empty cell among the tiles
draw-extra-cells = this row has more cells than the header names
draw-thousands = "{ $text }" could be one number or two: put a colon after the target
draw-two-targets = "{ $text }" does not show which is the target: leave one number alone on its side of the : or =

## Checking an answer

illegal-used = the { $value } is already used
illegal-forbidden = this round does not allow { $sign }

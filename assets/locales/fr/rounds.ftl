## Reading rounds

draw-empty-cell = il manque une plaque : une case est vide parmi les plaques
draw-extra-cells = cette ligne a plus de cases que l’en-tête n’en nomme
draw-thousands = « { $text } » peut être un nombre ou deux : mettez un deux-points après la cible
draw-two-targets = « { $text } » ne dit pas quelle est la cible : laissez un nombre seul d’un côté du signe : ou =

## Checking an answer

illegal-used = le { $value } a déjà servi
illegal-forbidden = ce tirage n’autorise pas le signe { $sign }

### Lessons and quick drills for Le compte est bon

train-lessons = Leçons et calcul rapide
train-about-lessons = penser comme les champions
tip-drill-method = s’entraîner
tip-type-number = tapez un nombre

## Lessons. A line with no word in it is shown as a calculation.

method-lesson-near =
    Commencez par là : cela suffit pour la plupart des tirages. Multipliez une grande plaque pour arriver près de la cible, puis formez l’écart avec les plaques restantes.

    Pour 563 avec 75 8 4 9 1 2, regardez des deux côtés de la cible :
    563 = 525 + 38 = 600 − 37
    Il manque un 7 pour 525, mais 600 est là, et 4, 9 et 1 donnent 37 :
    563 = 75 × 8 − (9 × 4 + 1)

    Si l’écart résiste, formez le multiplicateur avec d’autres plaques, pour libérer celle qui vous manque.
method-lesson-factor =
    Sans grande plaque, ou si l’écart résiste, cherchez un diviseur de la cible. Si la somme de ses chiffres est un multiple de 3 ou de 9, elle l’est aussi ; de même pour 4 avec ses deux derniers chiffres.

    Pour 648 avec 9 8 7 2 5 1, la somme des chiffres est 18, donc 9 convient :
    648 = 72 × 9
    Gardez le 9, et formez 72 avec le reste, ce qui est bien plus simple :
    648 = 8 × (7 + 2) × 9

    Si rien ne divise la cible, ajoutez-lui ou retirez-lui une plaque, puis recommencez.
method-lesson-adjust-first =
    Une plaque ajoutée avant de multiplier compte plusieurs fois. Un écart que les petites plaques ne donnent pas peut donc rester à portée.

    Pour 711 avec 100 7 3 10, approchez-vous comme d’habitude :
    711 = 100 × 7 + 11
    3 et 10 ne donnent pas 11. Mais, ajouté d’abord à 100, le 3 vaut 21 :
    11 = 3 × 7 − 10
    711 = (100 + 3) × 7 − 10

    Inutile de calculer 103 × 7. Cherchez un multiple du multiplicateur qui soit à une plaque de l’écart.
method-lesson-four-large =
    Divisées par 25, les plaques 50, 75 et 100 valent 2, 3 et 4. En divisant à la fin seulement, un seul 25 sert pour deux d’entre elles :
    (100 × 50 + 75) ÷ 25 = 100 × 2 + 3 = 203
    Avec 3 et 6 en plus, la même idée donne 952 :
    ((100 + 6) × 3 × 75 − 50) ÷ 25 = 318 × 3 − 2 = 952

    25 × 50 × 75 ÷ 100 vaut 937,5. Une plaque ajoutée en chemin compte pour un quart, un demi ou trois quarts, selon que 25, 50 ou 75 la multiplie. Ici, 6 ajoute 1,5, puis 9 retire 4,5 :
    (75 × 50 + 6) × 25 ÷ 100 = 939
    (75 × 25 − 9) × 50 ÷ 100 = 933

## Quick drills

quick-seventy-five = La table de 75
quick-divisibility = Divisibilité
quick-about = dix questions rapides
quick-rule-seventy-five =
    75, c’est 100 moins 25, et quatre fois 75 font 300 :
    4 donne 300, 8 donne 600 et 12 donne 900.
quick-rule-divisibility =
    0 si cela tombe juste. Un nombre plus petit a le même reste :
    Par 3 ou 9 : la somme des chiffres.
    Par 4 : les deux derniers chiffres.
    Par 7 ou 8 : ce qui dépasse un multiple de 70, ou de 80.
    Par 11 : les chiffres des bords, moins celui du milieu.
quick-leaves = reste
quick-remainder = Reste de { $number } ÷ { $divisor } :
quick-wrong = { $solved }, et non { $given }
quick-result = { $right } sur { $count }, en { $seconds } s

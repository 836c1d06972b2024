### Chains in words, a statement at a time

chain-digits = { $cell } ne peut valoir que { $digits }.
chain-places = Dans { $unit }, le { $digit } ne peut aller qu’en { $cells }.
chain-suppose = Supposons un { $digit } en { $cells }.
chain-suppose-too = Supposons en plus un { $digit } en { $cells }.
chain-suppose-not = { $count ->
        [one] Supposons que { $cells } ne vaille pas { $digit }.
       *[other] Supposons qu’il n’y ait pas de { $digit } en { $cells }.
    }
chain-not-in-cell = Alors { $cell } ne vaut pas { $digit }.
chain-not-in-unit = Alors pas de { $digit } en { $cells } : { $unit } l’a déjà en { $taken }.
chain-not-seen = Alors pas de { $digit } en { $cells }, qui voit celui de { $taken }.
chain-not-by-knight = Alors pas de { $digit } en { $cells }, à un saut de cavalier de celui de { $taken }.
chain-lemma = { $cell } ne vaut pas { $digit } : cela mènerait à une autre impasse.
chain-left-digit = C’est donc { $digit }.
chain-left-place = Il est donc en { $cells }.
chain-almost-locked = { $set } n’acceptent que { $digits } : un chiffre de trop. Sans le { $lost }, il leur faut tous les autres : le { $digit } est donc en { $cells }.
chain-rules-out = { $cause } exclut { $choices }
chain-taken = { $cell } vaut déjà { $digit }
chain-refuted-above = { $choices } menait à une impasse
chain-separator = {" "};{" "}
chain-causes = Or { $causes }.

## Dead ends

chain-two-digits = { $cell } vaudrait alors à la fois { $first } et { $second }.
chain-two-places = { $cells } vaudraient alors toutes deux { $digit }, or elles se voient.
chain-no-digit = Il ne reste aucun chiffre.
chain-no-place = Il ne reste aucune place.
chain-refuted = { $cell } ne peut donc pas valoir { $digit }.
chain-outline-digit = Supposer { $supposed } impose un chiffre après l’autre, jusqu’à n’en laisser aucun pour { $cell }.
chain-outline-place = Supposer { $supposed } impose un chiffre après l’autre, jusqu’à ne laisser aucune place au { $digit } dans { $unit }.

## Conclusions

chain-either-end = Soit { $first }, soit la chaîne donne { $last }.
chain-no-other = Dans les deux cas, { $cell } n’a pas de place pour un autre chiffre.
chain-sees-both = { $count ->
        [one] { $cells } voit les deux, et ne peut donc pas valoir { $digit }.
       *[other] { $cells } voient les deux, et ne peuvent donc pas valoir { $digit }.
    }
chain-crossed = Un { $digit } en { $cell } contredirait les deux : plus de { $own } dans cette case, et plus de { $digit } en { $seen }, qu’elle voit.
chain-loop = Les deux bouts de la chaîne ne peuvent pas être vrais ensemble : elle forme une boucle, où chaque lien a exactement un bout vrai.
chain-loop-pair = Donc { $first } ou { $last }.
chain-loop-set = { $set } contiennent aussi { $digits }, à exclure donc de { $cells }.
chain-never = Dans tous les cas, { $cell } ne vaut pas { $digit }.
chain-always = Dans tous les cas, { $cell } vaut { $digit }.

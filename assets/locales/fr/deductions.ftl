### The techniques of the clues

technique-clue-remainder = Dernière case d’une contrainte
technique-allowed-digits = Chiffres permis
technique-rising-digits = Chiffres croissants
technique-partner-digits = Chiffres partenaires
technique-whisper = Ligne de murmures
technique-clue-sum = Flèches et sommes
technique-quadruple = Cercle de chiffres
technique-renban = Ligne renban
technique-between-line = Ligne d’encadrement
technique-sandwich = Sandwich
technique-held-digit = Chiffre imposé par une contrainte
technique-clue-pointing = Pointage par une contrainte
technique-emptied-clue = Contrainte vidée

## Each technique in a sentence, and how to find it

idea-clue-remainder = Une contrainte n’a plus qu’une case vide, et un seul de ses candidats la respecte.
lesson-clue-remainder = Regardez chaque contrainte presque remplie. Une flèche qui porte 2 et 5 a un 7 dans son cercle.
idea-allowed-digits = Une case marquée paire ou impaire, ou qui porte une liste de chiffres, n’en prend pas d’autres.
lesson-allowed-digits = Quand vous cherchez la place d’un chiffre pair, sautez les cases impaires, et inversement.
idea-rising-digits = Sur un thermomètre ou le long des signes d’inégalité, chaque case doit laisser de la place aux chiffres plus petits avant elle et plus grands après elle.
lesson-rising-digits = Comptez en montant depuis le bas, puis en descendant depuis le haut. Une case suivie de quatre autres vaut au plus 5.
idea-partner-digits = De part et d’autre d’un point, d’un X ou d’un V, un chiffre ne reste que si l’autre case en a un qui va avec lui.
lesson-partner-digits = Partez des chiffres placés, et des points noirs, qui n’ont jamais 5, 7 ni 9. Si tous les points sont donnés, un point absent en dit tout autant.
idea-whisper = Sur une ligne de murmures, les voisins sont très éloignés : elle alterne petits et grands chiffres, et n’a jamais de 5.
lesson-whisper = Trouvez une case petite ou grande, et toute la ligne suit. Le 4 ne va qu’avec le 9, et le 6 qu’avec le 1.
idea-clue-sum = Le minimum et le maximum d’une somme bornent chacune de ses cases.
lesson-clue-sum = Trois cases d’une flèche dans un même bloc font au moins 1 + 2 + 3 : le cercle vaut donc au moins 6. N’essayez les combinaisons qu’après les bornes.
idea-quadruple = Chaque chiffre d’un cercle posé sur un coin a besoin de l’une des quatre cases qui l’entourent.
lesson-quadruple = Cherchez où peut aller chaque chiffre du cercle. Si ses places sont sur une même ligne, le reste de la ligne ne l’a pas.
idea-renban = Une ligne renban porte des chiffres qui se suivent : un seul chiffre connu retient tous les autres près de lui.
lesson-renban = Listez les suites encore possibles. Une ligne de trois cases qui porte un 2 va de 1 à 3, ou de 2 à 4.
idea-between-line = Les chiffres d’une ligne d’encadrement sont plus grands que l’un de ses cercles et plus petits que l’autre.
lesson-between-line = La ligne n’a jamais 1 ni 9. Dès que vous savez quel cercle est le petit, chaque bout borne la ligne, et la ligne borne chaque bout.
idea-sandwich = La somme d’un sandwich dit à quelle distance sont son 1 et son 9, et quels chiffres se trouvent entre eux.
lesson-sandwich = Placez d’abord les 1 et les 9. Une somme de 0 les met côte à côte, et une somme de 35 aux deux bouts.
idea-held-digit = Toutes les façons de respecter une contrainte ont le même chiffre : une case qui voit toutes ses places ne peut donc pas l’avoir.
lesson-held-digit = Un point noir qui vaut 1 et 2, ou 2 et 4, a toujours un 2. S’il est sur une ligne, le reste de la ligne n’en a pas.
idea-clue-pointing = Un chiffre a peu de places dans une ligne, une colonne ou un bloc, et par les contraintes chacune exclut le même candidat.
lesson-clue-pointing = Prenez un chiffre qui a deux ou trois places. Cherchez une case qu’elles atteignent toutes, par un saut de cavalier, un point ou un signe.
idea-emptied-clue = Un candidat est faux s’il ne laisse aucun moyen de respecter une contrainte.
lesson-emptied-clue = Essayez sur une contrainte qui n’a plus que peu de possibilités. Entre deux points noirs alignés, un 3 demanderait un 6 de chaque côté.

## Reasoning

look-clue = Regardez { $clue }.
deduction-plain = Les contraintes de { $cells } ne permettent rien d’autre.

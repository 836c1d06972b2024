### The way to the next digit

plan-steps-left = { $steps ->
        [one] Chiffre dans 1 étape
       *[other] Chiffre dans { $steps } étapes
    }
plan-candidates = Les petits chiffres sont les candidats qui comptent ici.

minutes-short = ~{ $minutes } min
minutes-usual = Temps habituel : environ { $minutes } min

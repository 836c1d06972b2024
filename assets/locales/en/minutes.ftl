minutes-short = ~{ $minutes } min
minutes-usual = Usually ~{ $minutes } min

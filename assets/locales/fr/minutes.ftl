minutes-short = ~{ $minutes } min
minutes-usual = En général ~{ $minutes } min

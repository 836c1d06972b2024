minutes-short = ~{ $minutes } min
minutes-usual = Usual time: about { $minutes } min

### The sudoku course, the review of a game and the daily sudoku

## Advice and the daily sudoku

weak-drill = S’exercer : { $technique } ({ $why })
weak-in-games = indice dans { $count ->
        [one] une partie récente
       *[other] { $count } parties récentes
    }
weak-in-drills = { $count ->
        [one] { $count } exercice manqué
       *[other] { $count } exercices manqués
    }
verdict-aided = aidé
daily-level = Niveau du sudoku
daily-sudoku-streak = Sudoku seul : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } (record : { $best })

### The techniques of the clues

technique-clue-remainder = Last cell of a clue
technique-allowed-digits = Allowed digits
technique-rising-digits = Rising digits
technique-partner-digits = Partner digits
technique-whisper = Whisper
technique-clue-sum = Arrows and sums
technique-quadruple = Circle of digits
technique-renban = Renban line
technique-between-line = Between line
technique-sandwich = Sandwich
technique-held-digit = Digit held by a clue
technique-clue-pointing = Pointing through a clue
technique-emptied-clue = Emptied clue

## Each technique in a sentence, and how to find it

idea-clue-remainder = A clue has one blank cell left, and only one of its candidates keeps the clue.
lesson-clue-remainder = Look at each clue that is nearly full. An arrow with 2 and 5 on it has 7 in its circle.
idea-allowed-digits = A cell that is marked odd or even, or that lists some digits, takes no others.
lesson-allowed-digits = When you look for the place of an even digit, pass over the cells marked odd, and the other way round.
idea-rising-digits = On a thermometer or along greater-than signs, each cell must leave room for the lower digits before it and the higher ones after it.
lesson-rising-digits = Count up from the low end and down from the high end. A cell with four cells after it is at most 5.
idea-partner-digits = Across a dot, an X or a V, a digit stays only if the other cell has a digit that goes with it.
lesson-partner-digits = Start from the digits that are placed, and from the black dots, which never have 5, 7 or 9. If all the dots are given, a missing dot tells as much.
idea-whisper = Neighbours on a whisper are far apart, so the line goes high and low by turns and never has a 5.
lesson-whisper = Find one cell that is low or high, and the whole line follows. A 4 goes only with 9, and a 6 only with 1.
idea-clue-sum = The least and the most that a sum can make set limits on each of its cells.
lesson-clue-sum = Three cells of an arrow in one box make at least 1 + 2 + 3, so the circle is at least 6. Try combinations only once the limits are done.
idea-quadruple = Each digit in a circle on a corner needs one of the four cells round it.
lesson-quadruple = Ask where each digit of the circle can go. If its places lie in one row, the rest of that row cannot have it.
idea-renban = A renban holds a run of digits, so one known digit keeps all the others near it.
lesson-renban = List the runs that still fit. A line of three cells with a 2 on it is 1 to 3, or 2 to 4.
idea-between-line = The digits of a between line are above one of its circles and below the other.
lesson-between-line = The line never has 1 or 9. Once you know which circle is the low one, each end limits the line, and the line limits each end.
idea-sandwich = A sandwich's sum tells how far apart its 1 and its 9 are, and which digits lie between them.
lesson-sandwich = Place the 1s and 9s first. A sum of 0 puts them side by side, and a sum of 35 at the two ends.
idea-held-digit = Every way to keep a clue has the same digit, so a cell that sees all its places on the clue cannot have it.
lesson-held-digit = A black dot that is 1 and 2, or 2 and 4, always has a 2. If it lies in a row, the rest of the row has none.
idea-clue-pointing = A digit has few places in a row, column or box, and through the clues each of them rules out the same candidate.
lesson-clue-pointing = Take a digit with two or three places. Look for a cell that they all reach, by a knight's move, a dot or a sign.
idea-emptied-clue = A candidate is false if it would leave no way to keep a clue.
lesson-emptied-clue = Try it on a clue that has few ways left. Between two black dots in a row, a 3 would need a 6 on both sides.

## Reasoning

look-clue = Look at { $clue }.
deduction-plain = The clues on { $cells } allow nothing else.

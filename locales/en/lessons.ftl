### What a book teaches.

## How to play

book-how-to-play = How to play
book-method = Start with a box and a digit that it lacks. Rule out each cell that already has that digit in its row or column: if one cell is left, write the digit in. When nothing shows, pencil in each cell’s candidates, the digits that could still go there.
book-example = In puzzle { $number }: { $explanation }
book-about-hints = If you are stuck, the hints at the back name the key step of each hard puzzle without giving it away.

## Hints and techniques

book-hints = Hints
book-hints-text = Each hint names a puzzle’s hardest step, and how many cells are filled when it comes.
book-hint = { $technique }, at { $count } cells. { $look }
book-hint-beyond = This one needs chains nested inside chains.
book-techniques = Techniques
book-techniques-text = Small digits are candidates. A pattern is ringed, what it removes is struck out, and what it places is in a black disc. In a chain, ringed candidates are true and boxed ones false. Two cells see each other when they cannot hold the same digit.

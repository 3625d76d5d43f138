### Playing and solving on screen.

## Buttons

button-undo = Undo
button-redo = Redo
button-erase = Erase
button-pencil = Pencil
button-hint = Hint
button-hint-more = More
button-fill = Fill marks
button-check = Check
button-reveal = Reveal cell
button-solve = Solve
button-reset = Reset
button-print = Print
button-share = Share
button-challenge = Challenge a friend
button-pause = Pause
button-resume = Resume
button-clear = Clear
button-validate = Validate
button-watch = Watch
button-play = Play
button-load = Load

## The board, for a screen reader. A cell's label is a list of the messages that start with spoken.

board-label = Sudoku
keypad-label = Digits
keypad-left = { $digit }, { $count } left
keypad-used-up = { $digit }, used up
spoken-place = Row { $row }, column { $column }
spoken-empty = empty
spoken-given = given
spoken-marks = marks { $marks }
spoken-clash = clashes
spoken-wrong = wrong
spoken-in-hint = in the hint
spoken-box = box { $number }
spoken-diagonal = diagonal { $number }
spoken-window = window { $number }
spoken-cage = cage { $number }, sum { $sum } in { $count }

## During a game

play-undone = Undone.
play-redone = Redone.
play-filled = Every candidate is pencilled in.
play-revealed = The selected cell is revealed.
play-reset = Back to the start. { button-undo } brings your game back.
play-full-but-wrong = The grid is full, but something is wrong. Try { button-check }.
play-mistakes =
    { $count ->
        [one] One entry is wrong. It is struck out.
       *[other] { $count } entries are wrong. They are struck out.
    }
play-no-mistakes = No mistakes, and { $count } to go.
play-pencil-on = Pencil on
play-pencil-off = Pencil off
play-paused = Paused
play-resumed = Resumed
play-not-saved = This browser is not keeping your game, so leave the page open.
play-challenged = A friend solved this in { $time }. Can you beat that?

## Hints

hint-single = { $why } ({ $technique })
hint-technique = { $technique }. { $summary }
hint-mistake = First, the { $digit } in row { $row }, column { $column } is wrong.
hint-mistake-erased = The { $digit } in row { $row }, column { $column } is erased.
hint-no-steps = This puzzle came from a link, so it has no recorded steps.
hint-offer-digit = Ask again for the digit in row { $row }, column { $column }.
hint-digit = The digit in row { $row }, column { $column } is { $digit }.

## The finish

finish-title = Solved
finish-helped = Finished in { $time }, with some help.
finish-time = Your time is { $time }.
finish-best = Your time is { $time }, your best at this level.
finish-level = Your time is { $time }: level with your friend.
finish-ahead = Your time is { $time }: { $gap } ahead of your friend.
finish-behind = Your time is { $time }: { $gap } behind your friend.
finish-more = More puzzles

## Sharing

share-puzzle = Try this Sudoku.
share-time = I solved this Sudoku in { $time }. Can you beat that?
share-send = Send this link: { $link }
share-copied = The link is copied: { $link }

## Progress, on the index

progress-started = Started
progress-solved = ✓ Solved { $time }
progress-helped = ✓ Solved with help
progress-best = Your best time is { $time }.

## The solver

solver-title = Solver
solver-description = Type or paste any Sudoku to check, solve, play or print it.
solver-prompt = Type or paste any puzzle
solver-needs-scripts = The solver needs scripts. The { $link } work without them.
solver-needs-scripts-link = puzzles and their answers
solver-open = Open it in the solver
solver-samples = Try a sample
solver-paste = Paste a line, a grid or an array
solver-loaded =
    { $count ->
        [one] The puzzle is on the board, with { $count } clue.
       *[other] The puzzle is on the board, with { $count } clues.
    }
solver-cleared = The board is clear.
solver-unlocked = The board is unlocked.
solver-locked = The board is locked. Reset it to make changes.
solver-searching = Searching. { button-reset } stops it.
solver-checking = Checking the puzzle…
solver-clash = There is no solution: the marked cells clash.
solver-none = There is no solution.
solver-one = There is exactly one solution.
solver-several = There are several solutions.
solver-several-shown = There are several solutions; one is shown.
solver-work =
    { $calls ->
        [one] It took { $calls } recursive call and { $milliseconds } ms.
       *[other] It took { GROUPED($calls) } recursive calls and { $milliseconds } ms.
    }
solver-now-locked = The board is locked until you reset it.
solver-link-damaged = The puzzle in this link is damaged. Perhaps the link was cut short.
solver-link-clash = There is no solution: the marked cells clash, so it cannot be played yet.
solver-link-none = There is no solution, so it cannot be played yet.
solver-link-several = There are several solutions, so it cannot be played yet.
solver-your-classic = Your puzzle
solver-your-x = Your X puzzle
solver-your-windoku = Your windoku puzzle
solver-your-jigsaw = Your jigsaw puzzle
solver-your-killer = Your killer puzzle
paste-too-long = That is too long to be one puzzle.
paste-no-puzzle = There is no puzzle in that text.
paste-wrong-length =
    { $count ->
        [one] That has { $count } cell, and a 9×9 puzzle has 81.
       *[other] That has { $count } cells, and a 9×9 puzzle has 81.
    }
paste-stray = Cell { $number } is “{ $text }”, which is neither a digit from 1 to { $size } nor a blank.

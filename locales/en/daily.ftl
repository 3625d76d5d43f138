### A daily site.

daily-description = A new Sudoku every day, to play or print.
today-menu = Today
today-title = Today’s puzzle

## The home page

daily-today =
    { $count ->
        [one] Today’s puzzle
       *[other] Today’s puzzles
    }
daily-yesterday =
    { $count ->
        [one] Yesterday’s answer
       *[other] Yesterday’s answers
    }
# In place of those two, where the newest puzzle is not today's.
daily-latest =
    { $count ->
        [one] The latest puzzle
       *[other] The latest puzzles
    }
daily-before =
    { $count ->
        [one] The answer before
       *[other] The answers before
    }
daily-waiting = The first puzzle comes on { $date }.
daily-play = Play
daily-archive = Earlier days
daily-feed = Follow by feed
daily-streak =
    { $count ->
        [one] Your streak: { $count } day
       *[other] Your streak: { $count } days
    }

## The archive

archive-title = Archive
archive-description = A Sudoku for each day of { $month }.
archive-nearby-label = Nearby months
archive-months-label = Months and years
print-months = A month’s booklet appears here on its last day. Until then, print each puzzle from its own page.

## The feed

feed-entry-title = Sudoku for { $puzzle }

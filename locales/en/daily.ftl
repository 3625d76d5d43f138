### A daily site.

daily-description = A new Sudoku every day, to play or print.
today-menu = Today
today-title = Today’s puzzle

## The home page

daily-today = Today’s puzzle
daily-yesterday = Yesterday’s answer
# In place of those two, where the newest puzzle is not today's.
daily-latest = The latest puzzle
daily-before = The answer before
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

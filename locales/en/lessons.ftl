### What a book teaches.

## How to play. A $digit may be a letter or a picture, so these messages do without the word.

book-how-to-play = How to play
learn-rules = The rules
learn-units = The picture shows one row, one column and one box filled in. Nothing is missing from any of them, and nothing comes twice.
learn-regions = The picture shows one row, one column and one region filled in. Nothing is missing from any of them, and nothing comes twice.
learn-no-guessing = Every puzzle has just one answer, and you never need to guess.

learn-step = Your first step
learn-step-at-start = This is { $puzzle }. Where does the { $digit } go in { $unit }?
learn-step-at-start-of-killer = This is { $puzzle }, without its cages. Where does the { $digit } go in { $unit }?
learn-step-later = Say that you have got this far in { $puzzle }. Where does the { $digit } go in { $unit }?
learn-step-later-in-killer = Say that the sums have got you this far in { $puzzle }, shown here without its cages. Where does the { $digit } go in { $unit }?
learn-step-at-start-of-marked = This is { $puzzle }, without its markings. Where does the { $digit } go in { $unit }?
learn-step-later-in-marked = Say that you have got this far in { $puzzle }, shown here without its markings. Where does the { $digit } go in { $unit }?
# The $puzzle of those messages, for a samurai.
learn-grid-of-puzzle = { $grid } of { $puzzle }
learn-step-why = A row or column cannot hold it twice, so each ringed { $digit } rules out the cells along its line. Only one cell is not crossed out, and the { $digit } goes there.
learn-step-next = Do the same all round the grid, first for the { $digit } and then for the others. Each one that you find opens up more.
# On a page that is too small for the picture.
learn-scanning = Pick a part of the grid inside thick lines that lacks something, such as the { $digit }. Rule out each empty cell there that already has the { $digit } in its row or column. If one cell is left, the { $digit } goes in it.

learn-marks = Pencil marks
learn-marks-text = When nothing more shows, jot down in each empty cell, small and in pencil, everything that could still go there. Rub marks out as the grid fills. If a cell is down to one mark, write it in. Do the same if a mark is the last of its kind in a row or column.
learn-hints = Still stuck? Each hard puzzle has a hint at the back.

learn-levels = The levels
# In its place, where the dividers describe the levels.
learn-captions = How hard is it?
learn-level = { $level }: { $needs }
learn-minutes = The time above a puzzle is an estimate, based on people who play on phones. Paper may be slower, so take as long as you like.
learn-ratings = A number such as 3.2 above a puzzle tells you how tough its hardest step is: the higher, the harder.

## How to play each other kind

learn-kind = { $kind } puzzles
learn-box = A box is { $columns } cells wide and { $rows } high, like the one that is filled in here.
learn-diagonal = One of the two diagonals is filled in here. Use them to rule out cells, just as you use rows and columns.
learn-window = One of the four windows is filled in here. Treat each as one more box.
learn-region = One region is filled in here. Regions take the place of boxes, and each puzzle has its own shapes.
# $one and $two are the symbols that count as 1 and 2.
learn-cage = In this small grid, the top left cage adds up to 3, so it must hold { $one } and { $two }. The first column has its { $two } already. That puts the { $two } on the right, and the { $one } on the left.
learn-samurai = The four shaded boxes are the shared ones. No grid can be finished alone, so when one gets stuck, carry what you have found in a shared box over to its neighbour.
learn-thermo = One thermometer is filled in on this small grid. Each step goes up, but it may go up by more than one. The longer a thermometer is, the less choice it leaves.
learn-kropki = From the left, the first two on this small grid are 1 apart, so they have a white dot. The next two have a black dot, since one is double. The last two are neither, so they have none.
learn-greater = One box is filled in on this small grid. Its lowest has every sign pointing at it, and its highest has none. Start by looking for those two.
learn-odd-even = Some circles and squares are filled in on this small grid. A plain cell may hold either sort.
learn-anti-knight = The eight shaded cells are a knight’s move from the middle one, so none of them may repeat it.
learn-total = On a { $size }×{ $size } grid, it helps to know that every row, column and box adds up to { $total }.

## Hints

book-hints = Hints
book-hints-text = Each hint points to the hardest step of its puzzle, so have your pencil marks ready. Count rows from the top, and columns from the left.
book-hints-samurai = In a samurai they run from 1 to 21 across the whole board, so the centre grid starts at 7 and the last grids at 13.
# For a book with letters or pictures in its grids.
book-hints-symbols = A “digit” is any of the symbols that go in the grid.
book-hints-names = To see how a step works, look up the name in brackets under “{ book-techniques }”.
book-hint-and-name = { $hint } ({ $technique })
book-hint-beyond = No single trick cracks this one. Pick a cell where only two digits fit, try one in pencil, and see where it leads.

## When a hint is needed: the $when of the messages that follow

stage-start = Right at the start
stage-early = Early on
stage-third = When about a third of the grid is full
stage-half = When about half the grid is full
stage-two-thirds = When about two thirds of the grid is full
stage-late = Near the end

## Where to look, and what to look for

advice-last-cell = { $when }, look at { $unit }: only one cell is empty.
advice-hidden-single = { $when }, look at { $unit }: only one cell can hold the { $digit }.
advice-naked-single = { $when }, look at { $cell }: only one digit fits.
advice-confined = { $when }, look at { $units }: there the { $digit } fits only in { $covers }.
advice-naked-pair = { $when }, look at { $unit }: two cells are down to the same two digits.
advice-naked-triple = { $when }, look at { $unit }: three cells have only three digits between them.
advice-naked-quad = { $when }, look at { $unit }: four cells have only four digits between them.
advice-hidden-pair = { $when }, look at { $unit }: two digits fit in only two cells.
advice-hidden-triple = { $when }, look at { $unit }: three digits fit in only three cells.
advice-hidden-quad = { $when }, look at { $unit }: four digits fit in only four cells.
advice-links = { $when }, try placing the { $digit } in { $units }: every way rules it out of the same cell.
advice-wing = { $when }, try each digit that fits in { $cell }, and watch where the { $digit } ends up.
advice-large-wing = { $when }, try both digits that fit in { $cell }, and see what each leaves for { $unit }.
advice-aligned = { $when }, try filling these cells together, and see which ways leave another with nothing: { $cells }.
advice-swap = { $when }, look in { $rows } for cells where { $digits } could swap. There is only one answer, so something must stop them.
advice-spare-digit = { $when }, look at { $cell }: nearly every other cell is down to two digits, so think about its extra ones.
advice-each-digit = { $when }, try each digit that fits in { $cell }: they all lead to the same discovery.
advice-each-place = { $when }, try each place for the { $digit } in { $unit }: they all lead to the same discovery.
advice-loop = { $when }, follow the { $digit } from { $cell }: one thing forces the next, right round a loop.
advice-both-ways = { $when }, try { $cell } with the { $digit } and without it: both lead to the same discovery.
advice-try = { $when }, pencil the { $digit } into { $cell }, and follow it until something goes wrong.
advice-try-without = { $when }, keep the { $digit } out of { $cell }, and follow that until something goes wrong.
advice-cage-last-cell = { $when }, look at { $cage }: only one cell is empty.
advice-cage-sum = { $when }, look at { $cage }: only some digits can make its sum.
advice-cage-ways = { $when }, list the ways to fill { $cage }: some no longer fit.
advice-cage-digit = { $when }, look at { $cage }: it needs the { $digit }, which shuts that out of other cells.
advice-innies = { $when }, add up the cages that lie wholly in { $units }: the cells left over must bring that to { $total }.
advice-outies = { $when }, add up the cages that reach into { $units }: anything over { $total } is in the cells that stick out.
advice-shared-box = { $when }, look at { $unit }: between them, both grids leave one place for the { $digit }.
advice-thermo-step = { $when }, look at the thermometer from { $bulb }: one of its cells has only one digit left.
advice-thermo-bounds = { $when }, look at the thermometer from { $bulb }: work out how low and how high each cell can be.
advice-thermo-candidates = { $when }, look at the thermometer from { $bulb }: some marks leave no room for the cells before or after.
advice-sign-step = { $when }, follow the signs from { $first } up to { $last }: one cell has only one digit left.
advice-sign-chain = { $when }, follow the signs from { $first } up to { $last }: work out how low and how high each cell can be.
advice-sign-candidates = { $when }, follow the signs from { $first } up to { $last }: some marks leave no room for the cells before or after.
advice-dot-pairs = { $when }, look at the dot between { $first } and { $second }: only some pairs fit.
advice-no-dot = { $when }, look between { $first } and { $second }: some marks would need a dot there.
advice-missing-dot = { $when }, look around { $cell }: the sides with no dot rule digits out.
advice-dot-pointing = { $when }, look at the dot between { $first } and { $second }: every pair that fits uses the same digit.
advice-dot-chain = { $when }, look at { $cell }: it needs a different partner across each of its dots.
advice-odd-even-single = { $when }, look at { $unit }: the circles and squares leave one place for the { $digit }.
advice-odd-count = { $when }, count the circles in { $unit }: they take all of its odd digits.
advice-even-count = { $when }, count the squares in { $unit }: they take all of its even digits.
advice-knight-single = { $when }, look at { $unit }: knight’s moves leave one place for the { $digit }.
advice-knight-pointing = { $when }, look at the places for the { $digit } in { $unit }: a cell outside sees them all.

## The glossary

book-techniques = Techniques
book-techniques-terms = These are the steps that the hints name, easiest first. A cell’s “candidates” are its pencil marks: the digits that could still go there. Two cells “see” each other if they cannot hold the same digit, as when they share a row. A “line” is a row or a column. Cells have short names here: { notation }
book-techniques-key = In the pictures, look at the shaded cells and the ringed candidates. A candidate that the step rules out is struck through, and a digit that it finds is in a black disc. Candidates that play no part may be left out.
book-techniques-arrows = Arrows show what follows from what: a dashed one rules a candidate out, and a solid one forces it. Along a chain of them, ringed candidates are taken to be true, and boxed ones false.
book-technique-example = The example is from { $puzzle }. { $explanation }

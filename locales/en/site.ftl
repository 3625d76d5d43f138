### A site's pages. An argument that is a link has its text in a message of its own.

## On every page

page-title = { $page } · { $site }
# A page's title gets this word if neither it nor the site's has it, since people search for it.
page-subject = Sudoku
page-title-with-subject = { $title } · { page-subject }
menu-label = Site
menu-button = Menu
all-puzzles = All puzzles

## The index

index-page = Page { $number }
index-description =
    { $count ->
        [one] { $count } puzzle to play or print. Each has exactly one solution.
       *[other] { GROUPED($count) } puzzles to play or print. Each has exactly one solution.
    }
index-sections-label = Levels
index-pages-label = Pages
index-print = Print these
# Where a section takes more than one page.
index-part = { GROUPED($first) }–{ GROUPED($last) } of { GROUPED($count) }
index-earlier = Continued from page { $number }
index-later = Continued on page { $number }, with { GROUPED($count) } more
# What a screen reader says before a puzzle's rating.
index-before-rating = { LOWER($level) }, rated

## A puzzle

puzzle-description = A Sudoku to play or print: { $facts }.
puzzle-clues =
    { $count ->
        [0] no givens
        [one] { $count } clue
       *[other] { $count } clues
    }
puzzle-show-answer = Show the answer
puzzle-needs = What does it need?
puzzle-needs-no-guess = No guessing is needed.
puzzle-needs-guess = It also needs chains nested inside chains, or a guess.
puzzle-to-answer = The answer, step by step
puzzle-next = Next: { $puzzle }
nearby-label = Nearby puzzles

## A grid, for a screen reader. $rows is a run of the message grid-row.

grid-puzzle = Puzzle. { $rows }
grid-answer = Answer. { $rows }
grid-row = Row { $number }: { $cells }
grid-next-row = { $first }. { $next }
grid-blank = blank

## An answer

answer-description = The answer to { $puzzle }.
answer-givens = The givens are in bold.
answer-to-puzzle = Back to the puzzle
answer-steps = The way there
answer-print-steps = Print these steps with the grid
answer-needs-scripts = With scripts on, each harder step has a diagram.
answer-no-diagrams = The diagrams could not be loaded.
answer-singles =
    { $count ->
        [one] { $count } single
       *[other] { $count } singles
    }
answer-singles-show = show
answer-singles-hide = hide
diagram-label = Diagram. { $look }
diagram-key = In a diagram, small digits are a cell’s candidates. The pattern is ringed, what it removes is struck out, and what it places is in a solid disc. In a chain, ringed candidates are true and boxed ones false: a dashed arrow rules one out, and a solid arrow forces one.

## How to play

guide-title = How to play
guide-description = The rules, a first step, and every technique that these puzzles need.
# Before each kind's rules, where there are several.
guide-kind = { $kind }.
guide-method = Every puzzle here has exactly one solution. Look for something that must be true, write it in, and look again. When nothing shows, pencil in each cell’s candidates: the digits that could still go there.
guide-first-step = A first step
guide-first-step-text = Pick a box and a digit that it lacks, and see which cells are left for it. This is from { $puzzle }; { notation }
guide-screen = On screen
guide-screen-text = Choose a cell, then a digit. Your game is kept in this browser as you play.
guide-screen-hint = { button-hint } says where to look, then why, and then makes the move.
guide-keys-move = Arrows, digits and Delete
guide-keys-move-text = Move, write and erase.
guide-keys-marks = Shift with a digit
guide-keys-marks-text = Make or remove a pencil mark. Space switches the pencil on and off, and M fills in every mark.
guide-keys-corners = X and V
guide-keys-corners-text = Switch to corner marks, and to colours. Ctrl with a digit also makes a corner mark.
guide-keys-select = Dragging, or Shift with the arrows
guide-keys-select-text = Select several cells. Escape goes back to one.
guide-keys-undo = Ctrl+Z and Ctrl+Y
guide-keys-undo-text = Undo and redo.
guide-keys-hint = H or ?
guide-keys-hint-text = Hint.
guide-keys-pause = P
guide-keys-pause-text = Pause.
guide-levels = Levels
guide-levels-text = A puzzle is rated by the hardest step that it needs, not by how many clues it has. Classic 9×9 ratings are on the Sudoku Explainer scale.
guide-minutes-text = A time such as “about 6 min” is an estimate for an average player on a phone, and is least sure for the easiest puzzles and the hardest. Take as long as you like.
guide-level-from = { $level }, from { $rating }
guide-techniques = Techniques
guide-techniques-text = These are the ones that this site’s puzzles use, easiest first. A unit is any group of cells that holds each digit once, and two cells see each other when they cannot hold the same digit.

## A technique

lesson-rating = Rated { $rating }
lesson-rating-from = Rated from { $rating }
lesson-example = An example
lesson-example-from = From { $puzzle }.
lesson-practise = Practise it
lesson-unlisted = And { $count } more.
lesson-all = All techniques

## Booklets

print-title = Print
print-description = Booklets to print, with the answers at the back.
print-whole-set = The whole set
print-pdfs = PDF: { $a4 } · { $letter }
print-pdf-label = { $booklet }, { $paper } PDF
paper-a4 = A4
paper-letter = Letter
booklet-title = { $section }, booklet { $number }
booklet-description =
    { $count ->
        [one] { $count } puzzle and the answers, on { $sheets } sheets.
       *[other] { $count } puzzles and the answers, on { $sheets } sheets.
    }
booklet-print = Print this page, or take the PDF for { $a4 } or { $letter }.
booklet-print-only = Print this page from your browser.
# Its first puzzle and its last.
booklet-holds = { $first } to { $last }
# What a screen reader says of a grid on a sheet.
sheet-puzzle = Puzzle
sheet-answer = Answer
booklet-sheet = { $number } of { $count }
booklet-pdf-title = { $site }: { $booklet }

## Pages that cannot be shown

missing-title = Not here
missing-description = This page is not part of the site.
missing-text = This page is not part of the site. { $link }.
missing-link = See all the puzzles
offline-title = Offline
offline-heading = You are offline
offline-text = This page has not been visited yet. Those that have still work.

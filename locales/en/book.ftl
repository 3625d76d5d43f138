### Books, their covers, and a site's PDF booklets.

## What a book holds, on its title page and its cover

book-volume = Volume { $number }
book-volumes = Volumes { $first }–{ $last }
holds-one-level =
    { $count ->
        [one] { $count } { LOWER($level) } puzzle
       *[other] { GROUPED($count) } { LOWER($level) } puzzles
    }
holds-one-level-of-kind =
    { $count ->
        [one] { $count } { LOWER($level) } { $kind } puzzle
       *[other] { GROUPED($count) } { LOWER($level) } { $kind } puzzles
    }
holds-one-level-of-kinds = { GROUPED($count) } { LOWER($level) } puzzles of { $kinds } kinds
holds-levels = { GROUPED($count) } puzzles, { LOWER($easiest) } to { LOWER($hardest) }
holds-levels-of-kind = { GROUPED($count) } { $kind } puzzles, { LOWER($easiest) } to { LOWER($hardest) }
holds-levels-of-kinds = { GROUPED($count) } puzzles of { $kinds } kinds, { LOWER($easiest) } to { LOWER($hardest) }

## The front

book-title-page = Title page
book-colophon = Every puzzle has exactly one solution, and is rated by the hardest step that it needs.
book-colophon-scale = Classic 9×9 ratings are on the Sudoku Explainer scale.
book-contents = Contents
book-how-to-play = How to play
book-method = Start with a box and a digit that it lacks. Rule out each cell that already has that digit in its row or column: if one cell is left, write the digit in. When nothing shows, pencil in each cell’s candidates, the digits that could still go there.
book-example = In puzzle { $number }: { $explanation }
book-about-hints = If you are stuck, the hints at the back name the key step of each hard puzzle without giving it away.

## The puzzles

book-puzzles = Puzzles
book-one-number = Puzzle { $number }
book-numbers = Puzzles { $first }–{ $last }
caption-grade = { $level } · { $rating }

## Where a puzzle's answer is. A caption takes the longest that fits.

caption-answer = Answer on page { $page }
caption-answer-short = Answer p. { $page }
caption-key = Answer key, page { $page }
caption-key-short = Key p. { $page }
caption-page = p. { $page }

## The back

book-hints = Hints
book-hints-text = Each hint names a puzzle’s hardest step, and how many cells are filled when it comes.
book-hint = { $technique }, at { $count } cells. { $look }
book-hint-beyond = This one needs chains nested inside chains.
book-techniques = Techniques
book-techniques-text = Small digits are candidates. A pattern is ringed, what it removes is struck out, and what it places is in a black disc. In a chain, ringed candidates are true and boxed ones false. Two cells see each other when they cannot hold the same digit.
# The name of the file of separate answers, as a PDF reader shows it.
book-answers-title = { $title }: answers

## The cover

cover-large-print = Large print
cover-promise = One solution each, and no guessing.
# For a book with a puzzle that is beyond the scale.
cover-promise-unrated = One solution each.
cover-ratings = Every puzzle is rated by the hardest step that it needs, so each level is just what it says.
cover-share = { $count }{ "\u00A0" }{ LOWER($level) }
cover-with-rules = With how to play.
cover-with-hints = With how to play and a hint for every hard puzzle.
cover-with-answers = With how to play and all the answers.
cover-with-hints-and-answers = With how to play, a hint for every hard puzzle and all the answers.
# Joins the title, the volume and the author.
cover-spine = { $first }  ·  { $next }

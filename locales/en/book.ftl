### Books, and a site's PDF booklets.

## What a book holds, on its title page and its cover

book-volume = Volume { $number }
book-volumes = Volumes { $first }–{ $last }
# A title in which one of these words comes before the volume's number needs no more said.
book-volume-names = volume volumes vol book part no issue
book-volume-numbers = one two three four five six seven eight nine ten eleven twelve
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
book-copyright = Copyright © { $holder }
book-rights = All rights reserved. No part of this book may be copied or passed on in any form without written permission, except as the law allows.
book-publisher = Published by { $publisher }
# Also above the barcode.
book-isbn = ISBN { $number }
book-colophon-unrated = Every puzzle has exactly one solution.
book-colophon = Every puzzle has exactly one solution, and is rated by the hardest step that it needs.
book-colophon-scale = Classic 9×9 ratings are on the Sudoku Explainer scale.
book-contents = Contents

## The puzzles

book-puzzles = Puzzles
book-one-number = Puzzle { $number }
book-numbers = Puzzles { $first }–{ $last }
# In the middle of a sentence.
book-mention = puzzle { $number }
book-mention-dated = the puzzle for { $date }
book-dates = { $first } – { $last }
# A puzzle's time, where its caption has no room for more.
caption-minutes-short = ~{ $minutes } min

## Where a puzzle's answer is. A caption takes the longest that fits.

caption-answer = Answer on page { $page }
caption-answer-short = Answer p. { $page }
caption-key = Answer key, page { $page }
caption-key-short = Key p. { $page }
caption-page = p. { $page }

## The back

book-notes = Notes
# The name of the file of separate answers, as a PDF reader shows it.
book-answers-title = { $title }: answers

### Covers.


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

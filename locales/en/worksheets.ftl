### Worksheets, which children read.

worksheet-name = Name
worksheet-date = Date
worksheet-number = Sheet { $number }
worksheet-puzzle = Puzzle { $number }
# For a puzzle from a section with a title.
worksheet-titled = { $number }. { $title }
worksheet-range = Use { $first } to { $last }
worksheet-cut = Cut along the dashes, and put each tile in its place.
worksheet-key = The shaded cells were given. Each pupil’s puzzles are in order from the left.

## The rules. $things is what goes in the cells.

worksheet-rules =
    { $things ->
        [picture] Put each picture once in every row, every column and every box.
        [letter] Put each letter once in every row, every column and every box.
        [symbol] Put each symbol once in every row, every column and every box.
       *[number] Put each number once in every row, every column and every box.
    }
worksheet-rules-jigsaw =
    { $things ->
        [picture] Put each picture once in every row, every column and every outlined shape.
        [letter] Put each letter once in every row, every column and every outlined shape.
        [symbol] Put each symbol once in every row, every column and every outlined shape.
       *[number] Put each number once in every row, every column and every outlined shape.
    }
worksheet-rules-x = The same goes for each shaded diagonal.
worksheet-rules-windoku = The same goes for each shaded window.
worksheet-rules-killer = The cells in a dashed cage are all different, and add up to its small number.
# For a killer whose symbols are not the digits.
worksheet-rules-order = Above each grid, the first counts as 1, the next as 2, and so on.

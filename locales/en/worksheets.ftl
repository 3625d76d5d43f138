### Worksheets, which children read.

worksheet-name = Name
worksheet-date = Date
worksheet-number = Sheet { $number }
worksheet-puzzle = Puzzle { $number }
# For a puzzle from a section with a title, or among other variants.
worksheet-titled = { $number }. { $title }
worksheet-range = Use { $first } to { $last }
# What a picture or a letter counts as, where a rule is about numbers.
worksheet-value = { $symbol }={ $number }
worksheet-cut = Cut along the dashes, and put each tile in its place.
worksheet-key = The shaded cells were given. Each pupil’s puzzles are in order from the left.
worksheet-origin = Made with the seed “{ $seed }”, volume { $volume }.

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
worksheet-rules-x = Where the diagonals are shaded, the same goes for each of them.
worksheet-rules-windoku = Where there are shaded windows, the same goes for each of them.
worksheet-rules-killer = The cells in a dashed cage are all different, and add up to its small number.
worksheet-rules-samurai = Where five grids overlap, that goes for each grid, and a shaded box belongs to two of them.
worksheet-rules-thermo = On a thermometer, the numbers get bigger from the round end.
worksheet-rules-kropki = In a grid with dots, a white one joins numbers that are 1 apart, and a black one joins a number and its double. 1 and 2 may have either. Neighbours with no dot are neither.
worksheet-rules-greater = Each sign points at the smaller number.
worksheet-rules-odd-even = Odd numbers go in the circles, and even numbers in the squares.
worksheet-rules-anti-knight = In an anti-knight puzzle, two that are the same are never a knight’s move apart.
# Where a rule is about numbers and the symbols are not the digits.
worksheet-rules-order = Count them like this: { $values }.

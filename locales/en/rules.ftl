### What a player is asked to do.

## The rules. $symbols is a list of symbols and ranges of them.

symbol-range = { $first } to { $last }
rules-classic = Fill the grid so that every row, column and box holds { $symbols } once each.
rules-x = Fill the grid so that every row, column, box and shaded diagonal holds { $symbols } once each.
rules-windoku = Fill the grid so that every row, column, box and shaded window holds { $symbols } once each.
rules-jigsaw = Fill the grid so that every row, column and outlined region holds { $symbols } once each.
rules-cages = The digits in a dashed cage are all different, and add up to its small number.
# For a killer whose symbols are not the digits.
rules-cage-symbols = They count as 1 to { $size }, in that order.

## The rules with pictures. $pictures is a list of them.

picture-rules-classic = Put one of each picture in every row, column and box: { $pictures }.
picture-rules-x = Put one of each picture in every row, column, box and shaded diagonal: { $pictures }.
picture-rules-windoku = Put one of each picture in every row, column, box and shaded window: { $pictures }.
picture-rules-jigsaw = Put one of each picture in every row, column and outlined region: { $pictures }.
# $values is a list of picture-value.
picture-rules-cages =
    The pictures in a dashed cage are all different, and add up to its small number. Count { $values }.
picture-value = { $picture }{ "\u00A0" }as{ "\u00A0" }{ $number }

## What it takes to solve a level

needs-easy = Scanning the boxes is all it takes.
needs-easy-jigsaw = Scanning the regions is all it takes.
needs-easy-killer = Scan the boxes, and finish the cages by taking away.
needs-medium = Look along the rows and columns too.
needs-medium-small = Fewer clues, so look along the rows and columns too.
needs-medium-killer = Fewer givens: work out which digits can make each sum.
needs-hard = Time for pencil marks. Look for pairs and triples, and for what must lie along one line.
needs-hard-small = Time for pencil marks. Look for pairs, and for what must lie along one line.
needs-hard-killer = No givens. Use combinations, and what each row, column and box adds up to.
needs-expert = The patterns now reach across the grid. Keep your pencil marks tidy.
needs-expert-killer = Longer sums across several rows or columns, and patterns that reach across the grid.
needs-diabolical = Long chains of “if this, then that”. Bring your patience.

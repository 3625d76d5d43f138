### What a player is asked to do.

## The rules. $symbols is a list of symbols and ranges of them.

symbol-range = { $first } to { $last }
rules-classic = Fill the grid so that every row, column and box holds { $symbols } once each.
rules-x = Fill the grid so that every row, column, box and shaded diagonal holds { $symbols } once each.
rules-windoku = Fill the grid so that every row, column, box and shaded window holds { $symbols } once each.
rules-jigsaw = Fill the grid so that every row, column and outlined region holds { $symbols } once each.
rules-grids = Fill all five grids so that every row, column and box of each holds { $symbols } once each.
rules-cages = The digits in a dashed cage are all different, and add up to its small number.
# For a killer whose symbols are not the digits.
rules-cage-symbols = They count as 1 to { $size }, in that order.
rules-samurai = A corner box of the centre grid belongs to both of the grids that it is in.
rules-thermo = Along each thermometer the digits get higher, from the bulb to the tip.
rules-kropki = Across a white dot the digits are 1 apart, and across a black dot one is double the other. Where there is no dot, neither is true. 1 and 2 may have either dot.
rules-greater = Each sign points at the smaller of its two digits.
rules-odd-even = Circles hold odd digits, and squares hold even ones.
rules-anti-knight = In an anti-knight puzzle, the same digit never comes a chess knight’s move away: two cells one way, and one to the side.
# Where a rule is about numbers and the symbols are not the digits. $values is a list of picture-value.
rules-values = Count { $values }.

## The rules with pictures. $pictures is a list of them.

picture-rules-classic = Put one of each picture in every row, column and box: { $pictures }.
picture-rules-x = Put one of each picture in every row, column, box and shaded diagonal: { $pictures }.
picture-rules-windoku = Put one of each picture in every row, column, box and shaded window: { $pictures }.
picture-rules-jigsaw = Put one of each picture in every row, column and outlined region: { $pictures }.
picture-rules-grids = Put one of each picture in every row, column and box of all five grids: { $pictures }.
# $values is a list of picture-value.
picture-rules-cages =
    The pictures in a dashed cage are all different, and add up to its small number. Count { $values }.
picture-value = { $picture }{ "\u00A0" }as{ "\u00A0" }{ $number }

## What it takes to solve a level

needs-easy = Scanning the boxes is all it takes.
needs-easy-jigsaw = Scanning the regions is all it takes.
needs-easy-killer = Scan the boxes, and finish the cages by taking away.
needs-easy-samurai = Scan the boxes, and look into both grids from a box that they share.
needs-easy-thermo = Scan the boxes, and fill the cells that a thermometer leaves little choice for.
needs-easy-kropki = Scan the boxes, and follow the dots from the digits that you have.
needs-easy-greater = Scan the boxes, and fill the cells that the signs leave little choice for.
needs-easy-odd-even = Scan the boxes, and let the circles and squares rule out cells too.
needs-easy-anti-knight = Scan the boxes, and let knight’s moves rule out cells too.
needs-medium = Look along the rows and columns too.
needs-medium-small = Fewer clues, so look along the rows and columns too.
needs-medium-killer = Fewer givens: work out which digits can make each sum.
needs-medium-thermo = Fewer givens: work out how low and how high each cell of a thermometer can be.
needs-medium-kropki = Fewer givens: use the pairs that each dot allows, and the sides that have no dot.
needs-medium-greater = Fewer givens: count along the signs to see how low and how high each cell can be.
needs-medium-odd-even = Look along the rows and columns too, and count their circles and squares.
needs-medium-anti-knight = Look along the rows and columns too, with the knight’s moves in mind.
needs-hard = Time for pencil marks. Look for pairs and triples, and for what must lie along one line.
needs-hard-small = Time for pencil marks. Look for pairs, and for what must lie along one line.
needs-hard-killer = No givens. Use combinations, and what each row, column and box adds up to.
needs-hard-thermo = Time for pencil marks. Each one that goes may tighten the rest of its thermometer.
needs-hard-kropki = Few givens, or none. Carry your pencil marks from dot to dot.
needs-hard-greater = Few givens, or none. Carry your pencil marks up and down the signs.
needs-hard-anti-knight = Time for pencil marks. Look for a cell that sees every place for a digit in a box or a line.
needs-expert = The patterns now reach across the grid. Keep your pencil marks tidy.
needs-expert-killer = Longer sums across several rows or columns, and patterns that reach across the grid.
needs-diabolical = Long chains of “if this, then that”. Bring your patience.

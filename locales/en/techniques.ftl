### Each technique's name, and what it is in a sentence or two. The ids follow the names of --technique.

technique-last-cell = Last cell
technique-last-cell-summary = A row, column or box has one empty cell. It takes the one digit that is missing.

technique-cage-remainder = Last cell of a cage
technique-cage-remainder-summary = A cage has one empty cell. Take the other digits away from its sum.

technique-thermo-step = Step on a thermometer
technique-thermo-step-summary = The digits on a thermometer leave one of its cells a choice of one or two, and only one fits. Between a 3 and a 5, it is 4.

technique-dot-partner = Partner across a dot
technique-dot-partner-summary = A digit has at most two partners across a dot, and only one fits. Across a black dot from a 3, it is 6.

technique-sign-step = Step along the signs
technique-sign-step-summary = The digits along a chain of signs leave one of its cells a choice of one or two, and only one fits. Less than a 2, it is 1.

technique-hidden-single = Hidden single
technique-hidden-single-summary = Only one cell in a box, row or column can hold a digit, because that digit already sees all the others.

technique-shared-box = Shared box
technique-shared-box-summary = A box that two grids share is crossed by the rows and columns of both. Together they leave one place in it for a digit.

technique-odd-even-single = Odd-even single
technique-odd-even-single-summary = An odd digit cannot go in a square, nor an even one in a circle. With the rows and columns, that leaves it one place in a box.

technique-knight-single = Knight single
technique-knight-single-summary = A digit rules out the cells that are a knight’s move away. With the rows and columns, that leaves it one place in a box.

technique-cage-sum = Cage sum
technique-cage-sum-summary = Only some digits can make a cage's sum. Two cells that make 4 must be 1 and 3, and three that make 24 must be 7, 8 and 9.

technique-thermo-bounds = Thermometer bounds
technique-thermo-bounds-summary = Each cell of a thermometer must leave room for those before it and after it. The third of five is at least 3, and on a 9×9 grid at most 7.

technique-dot-pairs = Dot pairs
technique-dot-pairs-summary = Only some pairs fit across a dot. A black one is 1/2, 2/4, 3/6 or 4/8, so it never has a 5, 7 or 9.

technique-sign-chain = Chain of signs
technique-sign-chain-summary = Follow signs that all point the same way. A cell with three smaller ones in a chain is at least 4, and the same goes from the top.

technique-direct-pointing = Direct pointing
technique-direct-pointing-summary = Within a box, a digit must lie along one line. That shuts it out of the line in the next box, and leaves it one place there.

technique-missing-dot = Missing dot
technique-missing-dot-summary = Every dot is shown, so a side with none rules digits out. Beside a 4 with no dot, there is no 2, 3, 5 or 8.

technique-odd-even-count = Odd-even count
technique-odd-even-count-summary = A row, column or box has as many empty circles as it lacks odd digits, so its other cells are even. The same goes for squares.

technique-direct-claiming = Direct claiming
technique-direct-claiming-summary = Along a line, a digit must lie within one box. That shuts it out of the rest of the box, and leaves it one place in another line.

technique-direct-hidden-pair = Direct hidden pair
technique-direct-hidden-pair-summary = Two digits fit only in the same two cells of a row, column or box. With those cells taken, a third digit has one place left.

technique-naked-single = Naked single
technique-naked-single-summary = A cell sees every digit but one in its row, column and box, so it takes that one.

technique-direct-hidden-triple = Direct hidden triple
technique-direct-hidden-triple-summary = Three digits fit only in the same three cells of a row, column or box. With those cells taken, a fourth digit has one place left.

technique-innies-and-outies = Innies and outies
technique-innies-and-outies-summary = A row, column or box always has the same total: 45 on a 9×9 grid. Set against the cages there, that gives the sum of the few cells left over or sticking out.

technique-pointing = Pointing
technique-pointing-summary = Within a box, a digit must lie along one line. Wherever it falls, it cannot also be on that line outside the box.

technique-cage-combinations = Cage combinations
technique-cage-combinations-summary = A candidate stays in a cage only if the other cells still have the digits that would complete the sum.

technique-thermo-candidates = Thermometer candidates
technique-thermo-candidates-summary = A candidate stays on a thermometer only if the cell before it still has a lower one, and the cell after it a higher one.

technique-dot-candidates = Dot candidates
technique-dot-candidates-summary = A candidate stays only if each neighbour still has one that can lie beside it, across its dot or with none.

technique-sign-candidates = Sign candidates
technique-sign-candidates-summary = A candidate stays only if each smaller neighbour still has a lower one, and each greater neighbour a higher one.

technique-claiming = Claiming
technique-claiming-summary = Along a line, a digit must lie within one box. Wherever it falls, it cannot also be in the rest of that box.

technique-cage-pointing = Cage pointing
technique-cage-pointing-summary = Every way to make a cage's sum uses one digit. It is somewhere in the cage, so it goes from cells that see all its places there.

technique-dot-pointing = Dot pointing
technique-dot-pointing-summary = Every pair that is left for a dot uses one digit. It is in one of the two cells, so it goes from cells that see both.

technique-knight-pointing = Knight pointing
technique-knight-pointing-summary = A cell sees every place for a digit in a box, row or column, some of them by a knight’s move. Wherever the digit falls, it cannot be in that cell.

technique-naked-pair = Naked pair
technique-naked-pair-summary = Two cells of a row, column or box have the same two candidates and no others. They use up both, so no other cell there can have them.

technique-dot-chain = Chain of dots
technique-dot-chain-summary = A cell has dots to two cells that must differ, so it needs two partners. Between two white dots in a row, it is never the lowest or the highest digit.

technique-x-wing = X-Wing
technique-x-wing-summary = In two rows, a digit fits only in the same two columns. It takes opposite corners of that rectangle, so it goes from the rest of both columns. Rows and columns can swap roles.

technique-hidden-pair = Hidden pair
technique-hidden-pair-summary = Two digits fit only in the same two cells of a row, column or box. Those cells can hold nothing else.

technique-naked-triple = Naked triple
technique-naked-triple-summary = Three cells of a row, column or box have only three candidates between them. They use up all three, so no other cell there can have them.

technique-swordfish = Swordfish
technique-swordfish-summary = In three rows, a digit fits only within the same three columns. Those rows use up the digit for all three columns. Rows and columns can swap roles.

technique-hidden-triple = Hidden triple
technique-hidden-triple-summary = Three digits fit only in the same three cells of a row, column or box. Those cells can hold nothing else.

technique-skyscraper = Skyscraper
technique-skyscraper-summary = A digit has two places in each of two parallel lines, and one pair of ends is level. Those cannot both hold it, so one of the other ends does.

technique-two-string-kite = Two-string kite
technique-two-string-kite-summary = A digit has two places in a row and two in a column, and one of each shares a box. Those cannot both hold it, so one of the far ends does.

technique-turbot-fish = Turbot fish
technique-turbot-fish-summary = A digit has two places in a box and two somewhere else, and one of each sees the other. Those cannot both hold it, so one of the far ends does.

technique-xy-wing = XY-Wing
technique-xy-wing-summary = A cell with two candidates sees two others like it. Whichever it takes, one of those two is forced to the same third digit.

technique-empty-rectangle = Empty rectangle
technique-empty-rectangle-summary = In a box, a digit is held to two short lines. With a line elsewhere that has two places for it, that rules it out where the far ends cross.

technique-grouped-strong-links = Grouped strong links
technique-grouped-strong-links-summary = A digit has two choices in each of two rows, columns or boxes, where a choice may be a few cells side by side. The near choices cannot both hold it, so one of the far ones does.

technique-xyz-wing = XYZ-Wing
technique-xyz-wing-summary = A cell with three candidates sees two cells that each have two of them. One of the three must take the digit that they all share.

technique-unique-rectangle = Unique rectangle
technique-unique-rectangle-summary = If four corners in two boxes held only the same two digits, those could be swapped. The puzzle has one solution, so some corner holds something else.

technique-unique-loop = Unique loop
technique-unique-loop-summary = If a loop of cells held only the same two digits, those could be swapped. The puzzle has one solution, so some cell of the loop holds something else.

technique-naked-quad = Naked quad
technique-naked-quad-summary = Four cells of a row, column or box have only four candidates between them. They use up all four, so no other cell there can have them.

technique-jellyfish = Jellyfish
technique-jellyfish-summary = In four rows, a digit fits only within the same four columns. Those rows use up the digit for all four columns. Rows and columns can swap roles.

technique-hidden-quad = Hidden quad
technique-hidden-quad-summary = Four digits fit only in the same four cells of a row, column or box. Those cells can hold nothing else.

technique-three-strong-links = Three strong links
technique-three-strong-links-summary = A digit has only two choices in each of three rows, columns or boxes, and each choice rules out one in the next. The digit is at one end of that trail or the other, so it goes from cells that see both ends.

technique-wxyz-wing = WXYZ-Wing
technique-wxyz-wing-summary = Three cells of a row, column or box hold four candidates. A cell with two of them either takes one, or forces the three cells to use it.

technique-bug = Bivalue universal grave
technique-bug-summary = If every empty cell had two candidates, and every digit two places in each row, column and box, the puzzle could not have just one solution. So one of the few extra candidates is true.

technique-four-strong-links = Four strong links
technique-four-strong-links-summary = A digit has only two choices in each of four rows, columns or boxes, and each choice rules out one in the next. The digit is at one end of that trail or the other, so it goes from cells that see both ends.

technique-vwxyz-wing = VWXYZ-Wing
technique-vwxyz-wing-summary = Four cells of a row, column or box hold five candidates. A cell with two of them either takes one, or forces the four cells to use it.

technique-aligned-pair-exclusion = Aligned pair exclusion
technique-aligned-pair-exclusion-summary = List the ways to fill two cells, and cross out those that would empty a cell that sees both. A candidate left in none of them goes.

technique-uvwxyz-wing = UVWXYZ-Wing
technique-uvwxyz-wing-summary = Five cells of a row, column or box hold six candidates. A cell with two of them either takes one, or forces the five cells to use it.

technique-x-cycle = X-cycle
technique-x-cycle-summary = Follow one digit round a loop: if it is here, it is not there, so it is in the next cell. Every other cell of the loop holds it, so a cell that sees both halves loses the digit.

technique-y-cycle = Y-cycle
technique-y-cycle-summary = Cells with two candidates force each other round a loop. One half of the loop is true, so a candidate that sees both halves goes.

technique-x-chain = Forcing X-chain
technique-x-chain-summary = Suppose that a digit is in a cell, or that it is not, and follow that digit alone. If you arrive at the opposite, the opposite is true.

technique-bidirectional-cycle = Bidirectional cycle
technique-bidirectional-cycle-summary = Each candidate in a loop rules out or forces the next. Every other one is true, so a candidate that sees both halves of the loop goes.

technique-forcing-chain = Forcing chain
technique-forcing-chain-summary = Suppose that a candidate is true, or false, and follow what that forces, link by link. If you arrive at the opposite, the opposite is true.

technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-tuvwxyz-wing-summary = Six cells of a row, column or box hold seven candidates. A cell with two of them either takes one, or forces the six cells to use it.

technique-aligned-triplet-exclusion = Aligned triplet exclusion
technique-aligned-triplet-exclusion-summary = List the ways to fill three cells, and cross out those that would empty a cell that sees all three. A candidate left in none of them goes.

technique-nishio = Nishio
technique-nishio-summary = Suppose that a digit is in a cell, and go on placing that digit alone. If it runs out of room, it was not there.

technique-cell-forcing-chains = Cell forcing chains
technique-cell-forcing-chains-summary = Try each candidate of one cell and follow what it forces. Whatever follows from all of them is true.

technique-region-forcing-chains = Region forcing chains
technique-region-forcing-chains-summary = Try each place for a digit in one row, column or box, and follow what it forces. Whatever follows from all of them is true.

technique-dynamic-forcing-chains = Dynamic forcing chains
technique-dynamic-forcing-chains-summary = Suppose that a candidate is true, or false, and go on solving in pencil, until something goes wrong or every case ends the same way.

technique-dynamic-forcing-chains-plus = Dynamic forcing chains with patterns
technique-dynamic-forcing-chains-plus-summary = Suppose that a candidate is true, or false, and go on solving in pencil, with pairs and other simple patterns too, until something goes wrong or every case ends the same way.

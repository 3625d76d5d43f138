### The steps of a worked solution or a hint: where to look, why, and what follows.

## Where to look

look-at-unit = Look at { $unit }.
look-at-cells = Look at { $cells }.
look-at-digit = Look at the { $digit }s in { $units }.
look-at-crowded-cells = Look at the few cells with more than two candidates.
look-at-cage = Look at { $cage }.
look-at-thermo = Look at the thermometer whose bulb is at { $bulb }.
look-at-signs = Look at the signs from { $first } up to { $last }.
look-between = Look at the side between { $first } and { $second }.
look-round-cell = Look at the sides of { $cell }.
look-at-total = Look at the total of { $units }.
look-at-each-candidate = Look at what follows from each candidate of { $cell }.
look-at-each-place = Look at what follows from each place for the { $digit } in { $unit }.
look-if-placed = Look at what follows if { $cell } is { $digit }.
look-if-not-placed = Look at what follows if { $cell } is not { $digit }.

## What follows

result-place = So { $cell } is { $digit }.
result-remove = Remove { $digits } from { $cells }.
# $removals is a list of the next message.
result-remove-several = Remove { $removals }.
result-removal = { $digits } from { $cells }
# Where a large-print diagram has no room for a cell's candidates. $cells is a list of the next message.
crowded-cells = Not all of these fit in the diagram: { $cells }.
crowded-cell = { $cell } can be { $digits }
steps-beyond = From here the puzzle needs chains nested inside chains, which is beyond these notes.

## Singles, in a list of them

single-last-cell = { $cell } is { $digit } (last cell in { $unit })
single-hidden = { $cell } is { $digit } (only place in { $unit })
single-cage = { $cell } is { $digit } (last cell in its cage)
single-shared-box = { $cell } is { $digit } (only place in a shared box)
single-thermo = { $cell } is { $digit } (all that fits on its thermometer)
single-dot = { $cell } is { $digit } (all that fits across a dot)
single-sign = { $cell } is { $digit } (all that its signs allow)
single-odd-even = { $cell } is { $digit } (only place in its box, given the circles and squares)
single-knight = { $cell } is { $digit } (only place in its box, given the knight’s moves)
single-naked = { $cell } is { $digit } (nothing else fits)

## A worked solution as plain text

text-singles = Singles: { $singles }.
text-step = { $technique } ({ $rating }): { $explanation }

## Why: singles, sets and fish

why-last-cell = There is one empty cell left in { $unit }.
why-hidden-single = Only one cell in { $unit } can hold the { $digit }.
why-naked-single = Everything but one candidate is ruled out for { $cell }.
# After the reason for a set or an intersection.
why-direct = That leaves one place for the { $digit } in { $unit }.
why-intersection = In { $base }, the { $digit } must lie in { $cover }, so it cannot be anywhere else in { $cover }.
why-fish = In { $bases }, the { $digit }s must lie in { $covers }. However they fall, they use up the { $digit }s of { $covers }.
why-naked-set = Between them, { $cells } can hold only { $digits }, so no other cell in { $unit } can.
why-hidden-set = In { $unit }, the digits { $digits } fit only in { $cells }, so those cells can hold nothing else.
why-aligned = Try every way to fill { $cells }. With a struck candidate, each way either repeats a digit or leaves nothing for { $others }.

## Why: strong links. An end is one cell, or one of several.

why-link-first = In { $unit }, the { $digit } is in { $start } or in { $end }.
why-link-second = The second choice rules out { $cells }, which puts the { $digit } of { $unit } in { $end }.
why-link-later = That rules out { $cells }, which puts the { $digit } of { $unit } in { $end }.
why-links-two-cells = So the { $digit } is in { $start } or in { $end }, and cannot be in a cell that sees both.
why-links-more-cells = So the { $digit } is in { $start } or in { $end }, and cannot be in a cell that sees them all.
why-links-ring = The ends see each other, so the links form a ring, with the { $digit } on one side of every joint.

## Why: wings

why-wing-pivot = { $cell } is { $digits }.
why-wing-case = If it is { $choice }, then { $cell } is { $digit }.
why-wing-two-cells = One of the two cells is always { $digit }, so no cell that sees both can be.
why-wing-three-cells = One of the three cells is always { $digit }, so no cell that sees all three can be.
why-large-wing = Between them, { $cells } hold { $digits }: one more candidate than there are cells.
why-large-wing-one-link = If it is { $linked }, those cells lose their { $linked } and must use all the rest, { $digit } included. Either way, one of these cells is { $digit }.
why-large-wing-two-links = Whichever it is, those cells lose it and must use all the rest, so each of these digits is in one of these cells.

## Why: patterns that would give two solutions

why-deadly-pair = If { $cells } held only { $digits }, the two could be swapped, and the puzzle would have two solutions.
why-deadly-grave = Without the boxed candidates, every cell would have two and every digit two places in each row, column and box, which never gives just one solution.
# $choices is a list of the next message.
why-deadly-choices = So { $choices }.
why-deadly-choice = { $cell } is { $digits }
why-escape-digit = No cell that sees { $cells } can be { $digit }.
why-escape-naked-set = With { $cells }, that uses up { $digits } in { $unit }.
why-escape-hidden-set = Those cells can then take only one of { $digits }, and the only other room for them in { $unit } is { $cells }.
why-escape-locked = One of the two must also hold the { $digit } of { $unit }, which leaves no room for anything else.

## Why: chains

chain-each-candidate = Try each candidate of { $cell }.
chain-each-place = Try each place for the { $digit } in { $unit }.
# $links is a list of the four messages that start with chain-link.
chain-if-placed = If { $cell } is { $digit }, then { $links }.
chain-if-not-placed = If { $cell } is not { $digit }, then { $links }.
chain-case-placed = One case is that { $cell } is { $digit }.
chain-case-not-placed = One case is that { $cell } is not { $digit }.
chain-link-placed = { $cell } is { $digit }
chain-link-not-placed = { $cell } is not { $digit }
chain-link-only-place = { $cell } is { $digit } (only place left in { $unit })
chain-link-pattern = { $cell } is not { $digit } ({ $technique })
chain-cycle = The loop closes, so either all its ringed candidates are true or all its boxed ones are. A candidate that sees one of each is false both ways.
chain-forcing = That contradicts the start.
chain-also-placed = But it also follows that { $cell } is { $digit }, so the start is wrong.
chain-also-not-placed = But it also follows that { $cell } is not { $digit }, so the start is wrong.
chain-cases-agree = Every case ends the same way.

## Why: cages. $ways is a list of sums such as 1+5.

why-cage-last-cell = There is one empty cell left in { $cage }, and the sum is { $sum } short.
why-cage-sum = The { $count } cells of { $cage } add up to { $sum }.
why-cage-sum-ways = The { $count } cells of { $cage } add up to { $sum }, as { $ways }.
why-cage-rest = In { $cage }, { $cells } must add up to { $sum }.
why-cage-rest-ways = In { $cage }, { $cells } must add up to { $sum }, as { $ways }.
why-cage-combinations = Some candidates fit with none that the other cells have left.
why-cage-digit = Every way that is left uses the { $digit }, so it is in { $cells }.
why-total = The digits of { $units } add up to { $total }.
why-innies = The cages wholly inside make { $caged }, which leaves { $sum } for { $cells }.
why-outies = The cages there make { $caged }, so the extra { $sum } is outside, in { $cells }.
why-less-filled = Less what is filled in, that is { $sum } for { $cells }.

## Why: the box that two grids share

why-shared-box = This box is in two grids. The { $digit }s of { $first } rule out some of its cells, and those of { $second } rule out the rest but one.

## Why: thermometers and signs

why-thermo = The digits rise along the { $count } cells of the thermometer whose bulb is at { $bulb }.
# $chain is a list of cells, from the smallest.
why-signs = The signs say that { $chain }.
# $digits is a list of the next message.
why-rising-written = You already have { $digits }.
why-rising-digit = the { $digit } in { $cell }
why-rising-candidates = Each cell must be above the lowest candidate of the one before it, and below the highest of the one after.
# $ranges is a list of the next message.
why-rising-leaves = That leaves { $ranges }.
why-rising-range = { $digits } for { $cell }
why-other-is-out = The { $digit } is ruled out there already.

## Why: dots

why-white-dot = The white dot makes { $first } and { $second } differ by 1.
why-black-dot = The black dot makes one of { $first } and { $second } double the other.
why-no-dot = With no dot between them, { $first } and { $second } are not 1 apart, and neither is double the other.
why-dot-written = Beside the { $digit }, that leaves { $digits } for { $cell }.
# $pairs is a list of the next message.
why-dot-pairs =
    { $count ->
        [one] The only pair that fits is { $pairs }.
       *[other] The pairs that fit are { $pairs }.
    }
why-dot-pair = { $low }/{ $high }
why-dot-candidates = A candidate goes if the other cell has no partner left for it.
why-dot-pointing = So one of the two cells is { $digit }, and no cell that sees both can be.
why-no-dot-marks = { $cell } is { $digits }, and none of those can lie beside { $lost } in { $other } without a dot.
why-missing-dot = There is no dot between the { $digit } in { $cell } and { $others }. Beside it, { $digits } would need one.
why-dot-chain = Dots join { $cell } to { $others }, which must differ. If it were { $digits }, there would not be a different partner for each.

## Why: circles and squares

why-odd-single =
    { $count ->
        [one] The { $digit } is odd, so it cannot go in the square at { $cells }.
       *[other] The { $digit } is odd, so it cannot go in the squares at { $cells }.
    }
why-even-single =
    { $count ->
        [one] The { $digit } is even, so it cannot go in the circle at { $cells }.
       *[other] The { $digit } is even, so it cannot go in the circles at { $cells }.
    }
why-odd-count =
    { $count ->
        [one] The only odd digit that { $unit } lacks is { $digits }, and the circle at { $cells } needs it.
       *[other] The only odd digits that { $unit } lacks are { $digits }, and the circles at { $cells } need them all.
    }
why-even-count =
    { $count ->
        [one] The only even digit that { $unit } lacks is { $digits }, and the square at { $cells } needs it.
       *[other] The only even digits that { $unit } lacks are { $digits }, and the squares at { $cells } need them all.
    }

## Why: knight's moves

why-knight-single =
    { $count ->
        [one] { $cells } is a knight’s move from the { $digit } in { $sources }.
       *[other] { $cells } are each a knight’s move from the { $digit } in { $sources }.
    }
why-knight-pointing = In { $unit }, the { $digit } is in { $cells }. It cannot be in a cell that sees them all, along a line, in a box or by a knight’s move.

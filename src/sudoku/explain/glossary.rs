//! Each technique in a sentence or two, for players.

use crate::sudoku::grade::Technique::{self, *};

pub fn summary(technique: Technique) -> &'static str {
    match technique {
        LastCell => "A row, column or box has one empty cell. It takes the one digit that is missing.",
        HiddenSingle => {
            "Only one cell in a box, row or column can hold a digit, because that digit already sees all the others."
        }
        NakedSingle => "A cell sees every digit but one in its row, column and box, so it takes that one.",
        CageRemainder => "A cage has one empty cell. Take the other digits away from its sum.",
        CageSum => {
            "Only some digits can make a cage's sum. Two cells that make 4 must be 1 and 3, and three that make 24 must be 7, 8 and 9."
        }
        CageCombinations => {
            "A candidate stays in a cage only if the other cells still have the digits that would complete the sum."
        }
        CagePointing => {
            "Every way to make a cage's sum uses one digit. It is somewhere in the cage, so it goes from cells that see all its places there."
        }
        InniesAndOuties => {
            "A row, column or box always has the same total: 45 on a 9×9 grid. Set against the cages there, that gives the sum of the few cells left over or sticking out."
        }
        DirectPointing => {
            "Within a box, a digit must lie along one line. That shuts it out of the line in the next box, and leaves it one place there."
        }
        DirectClaiming => {
            "Along a line, a digit must lie within one box. That shuts it out of the rest of the box, and leaves it one place in another line."
        }
        DirectHiddenPair => {
            "Two digits fit only in the same two cells of a row, column or box. With those cells taken, a third digit has one place left."
        }
        DirectHiddenTriple => {
            "Three digits fit only in the same three cells of a row, column or box. With those cells taken, a fourth digit has one place left."
        }
        Pointing => {
            "Within a box, a digit must lie along one line. Wherever it falls, it cannot also be on that line outside the box."
        }
        Claiming => {
            "Along a line, a digit must lie within one box. Wherever it falls, it cannot also be in the rest of that box."
        }
        NakedPair => {
            "Two cells of a row, column or box have the same two candidates and no others. They use up both, so no other cell there can have them."
        }
        NakedTriple => {
            "Three cells of a row, column or box have only three candidates between them. They use up all three, so no other cell there can have them."
        }
        NakedQuad => {
            "Four cells of a row, column or box have only four candidates between them. They use up all four, so no other cell there can have them."
        }
        HiddenPair => {
            "Two digits fit only in the same two cells of a row, column or box. Those cells can hold nothing else."
        }
        HiddenTriple => {
            "Three digits fit only in the same three cells of a row, column or box. Those cells can hold nothing else."
        }
        HiddenQuad => {
            "Four digits fit only in the same four cells of a row, column or box. Those cells can hold nothing else."
        }
        XWing => {
            "In two rows, a digit fits only in the same two columns. It takes opposite corners of that rectangle, so it goes from the rest of both columns. Rows and columns can swap roles."
        }
        Swordfish => {
            "In three rows, a digit fits only within the same three columns. Those rows use up the digit for all three columns. Rows and columns can swap roles."
        }
        Jellyfish => {
            "In four rows, a digit fits only within the same four columns. Those rows use up the digit for all four columns. Rows and columns can swap roles."
        }
        Skyscraper => {
            "A digit has two places in each of two parallel lines, and one pair of ends is level. Those cannot both hold it, so one of the other ends does."
        }
        TwoStringKite => {
            "A digit has two places in a row and two in a column, and one of each shares a box. Those cannot both hold it, so one of the far ends does."
        }
        TurbotFish => {
            "A digit has two places in a box and two somewhere else, and one of each sees the other. Those cannot both hold it, so one of the far ends does."
        }
        EmptyRectangle => {
            "In a box, a digit is held to two short lines. With a line elsewhere that has two places for it, that rules it out where the far ends cross."
        }
        GroupedLinks => {
            "A skyscraper or kite in which an end is a group of cells in one box. The digit is at one of the far ends, so it goes from cells that see them all."
        }
        ThreeLinks => {
            "Three units each have two ends for a digit, and each end sees the next. If the digit is not at the first end, it is at the last."
        }
        FourLinks => {
            "Four units each have two ends for a digit, and each end sees the next. If the digit is not at the first end, it is at the last."
        }
        XyWing => {
            "A cell with two candidates sees two others like it. Whichever it takes, one of those two is forced to the same third digit."
        }
        XyzWing => {
            "A cell with three candidates sees two cells that each have two of them. One of the three must take the digit that they all share."
        }
        WxyzWing => {
            "Three cells of a unit hold four candidates. A cell with two of them either takes one, or forces the three cells to use it."
        }
        VwxyzWing => {
            "Four cells of a unit hold five candidates. A cell with two of them either takes one, or forces the four cells to use it."
        }
        UvwxyzWing => {
            "Five cells of a unit hold six candidates. A cell with two of them either takes one, or forces the five cells to use it."
        }
        TuvwxyzWing => {
            "Six cells of a unit hold seven candidates. A cell with two of them either takes one, or forces the six cells to use it."
        }
        UniqueRectangle => {
            "If four corners in two boxes held only the same two digits, those could be swapped. The puzzle has one solution, so some corner holds something else."
        }
        UniqueLoop => {
            "If a loop of cells held only the same two digits, those could be swapped. The puzzle has one solution, so some cell of the loop holds something else."
        }
        Bug => {
            "A grid in which everything comes in twos never has just one solution. When only a few candidates stand in the way of that, one of them is true."
        }
        AlignedPair => {
            "List the ways to fill two cells, and cross out those that would empty a cell that sees both. A candidate left in none of them goes."
        }
        AlignedTriplet => {
            "List the ways to fill three cells, and cross out those that would empty a cell that sees all three. A candidate left in none of them goes."
        }
        XCycle => {
            "Following one digit, on and off in turn, leads round a loop. One half of the loop is true, so a cell that sees both halves loses the digit."
        }
        YCycle => {
            "Cells with two candidates force each other round a loop. One half of the loop is true, so a candidate that sees both halves goes."
        }
        MixedCycle => {
            "Candidates force each other on and off round a loop, within cells and along units. One half is true, so a candidate that sees both halves goes."
        }
        XChain => {
            "Suppose that a digit is in a cell, or that it is not, and follow that digit alone. If you arrive at the opposite, the opposite is true."
        }
        ForcingChain => {
            "Suppose that a candidate is true, or false, and follow what that forces, link by link. If you arrive at the opposite, the opposite is true."
        }
        Nishio => {
            "Suppose that a digit is in a cell, and go on placing that digit alone. If it runs out of room, it was not there."
        }
        CellChains => {
            "Try each candidate of one cell and follow what it forces. Whatever follows from all of them is true."
        }
        RegionChains => {
            "Try each place for a digit in one unit and follow what it forces. Whatever follows from all of them is true."
        }
        DynamicChains => {
            "Follow an assumption while its eliminations add up and make new singles, until it contradicts itself or every case agrees."
        }
        DynamicChainsPlus => {
            "Follow an assumption with singles, intersections, pairs and X-Wings, until it contradicts itself or every case agrees."
        }
    }
}

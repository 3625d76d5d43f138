//! The players' search for one digit. The solution is known, so a true place is a hidden single for those who have
//! ruled out all its rivals in a unit. A box has one true place, which stands for that place's row and column too.

use std::mem::take;

use arrayvec::ArrayVec;

use super::constraints;
use super::dice::{EVERYONE, PLAYERS, Players, Roll, Rolls};
use super::table::Table;
use crate::sudoku::board::{CellSet, Digit, MAX_SIZE};
use crate::sudoku::solve::Puzzle;

/// A player who has placed the digit tries it again at once, up to so many times.
const FURTHER_TRIES: usize = 2;

pub struct Hunt {
    digit: Digit,
    /// The true places that are not givens.
    places: ArrayVec<Place, MAX_SIZE>,
    rivals: Vec<Rival>,
    left: u64,
}

struct Place {
    cell: u8,
    own_box: u8,
}

/// A wrong place that the givens leave open.
#[derive(Clone, Copy)]
struct Rival {
    /// Those who take it for possible at this look.
    open: Players,
    /// Everyone if its box has the digit in another row, or in another column, and else nobody. Tests would be slower.
    off_row: Players,
    off_column: Players,
    cell: u8,
    own_box: u8,
    /// The boxes where the digit truly is in the cell's row, and in its column.
    row_box: u8,
    column_box: u8,
}

/// What the players see around one true place.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct View {
    /// Those who have yet to fill it.
    lacking: Players,
    /// Those with a rival in its box that is off its row, or off its column. For the rest, the box points along that line.
    off_row: Players,
    off_column: Players,
    /// Those with a rival in each of its units.
    in_box: Players,
    in_row: Players,
    in_column: Players,
}

/// By box.
#[derive(Default)]
pub struct Views([View; MAX_SIZE]);

impl Hunt {
    /// Opens their rivals on the table.
    pub fn for_each_digit(puzzle: &Puzzle, table: &mut Table) -> Vec<Self> {
        let (mut empty, mut own, mut barred) = (CellSet::NONE, [CellSet::NONE; MAX_SIZE], [CellSet::NONE; MAX_SIZE]);
        for (cell, (&given, &digit)) in puzzle.givens().cells().iter().zip(table.solution).enumerate() {
            let at = usize::from(digit - 1);
            if given == 0 {
                empty.insert(cell);
                own[at].insert(cell);
            } else {
                barred[at] |= table.layout.peers(cell);
            }
        }
        let hunt = |at: usize| Self::new(at as Digit + 1, own[at], empty - own[at] - barred[at], table);
        (0..puzzle.givens().size()).map(hunt).collect()
    }

    fn new(digit: Digit, right: CellSet, wrong: CellSet, table: &mut Table) -> Self {
        let (layout, size) = (table.layout, table.layout.size());
        let (mut places, mut rivals) = (ArrayVec::new(), Vec::with_capacity(32));
        let (mut by_row, mut by_column) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        for cell in right.iter() {
            let own_box = layout.box_of(cell) as u8;
            (by_row[cell / size], by_column[cell % size]) = (own_box, own_box);
            places.push(Place { cell: cell as u8, own_box });
        }
        for cell in wrong.iter() {
            let (own_box, row_box, column_box) =
                (layout.box_of(cell) as u8, by_row[cell / size], by_column[cell % size]);
            let [off_row, off_column] = [row_box, column_box].map(|other| if other == own_box { 0 } else { EVERYONE });
            rivals.push(Rival { open: EVERYONE, off_row, off_column, cell: cell as u8, own_box, row_box, column_box });
            *table.open(cell, digit) = EVERYONE;
        }
        Self { digit, left: places.len() as u64 * PLAYERS, places, rivals }
    }

    /// How many of its places are still empty, over all the players.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Everyone looks for the digit, and writes it where they see that it goes.
    pub fn look(&mut self, table: &mut Table, views: &mut Views, rolls: &mut Rolls) {
        let by_constraints = constraints::look(table, self.digit, rolls.next());
        for place in &self.places {
            *views.of(place.own_box) = View { lacking: table.empty[usize::from(place.cell)], ..View::default() };
        }
        self.cross_out(table, views);
        self.point(views, rolls.next().pointing);
        let mut lucky = 0;
        for place in &self.places {
            let (view, roll) = (views.of(place.own_box), rolls.next());
            let naked = table.has_one_digit(place.cell.into()) & roll.naked;
            let otherwise = by_constraints.as_ref().map_or(0, |seen| seen[usize::from(place.own_box)]);
            let seen = view.hidden_single(roll) | naked | otherwise | roll.harder;
            lucky |= view.fill(seen);
        }
        for _ in 0..FURTHER_TRIES {
            if lucky != 0 {
                lucky = self.try_again(lucky, views, rolls);
            }
        }
        self.left = 0;
        for place in &self.places {
            let lacking = views.of(place.own_box).lacking;
            table.empty[usize::from(place.cell)] = lacking;
            self.left += u64::from(lacking.count_ones());
        }
    }

    /// Closes each rival for those who have filled its cell, or placed the digit in one of its units.
    fn cross_out(&mut self, table: &mut Table, views: &mut Views) {
        for rival in &mut self.rivals {
            let still = table.empty[usize::from(rival.cell)] & views.leave_open(rival);
            let open = table.open(rival.cell.into(), self.digit);
            *open &= still;
            rival.open = *open;
            let own = views.of(rival.own_box);
            own.off_row |= rival.open & rival.off_row;
            own.off_column |= rival.open & rival.off_column;
        }
    }

    /// For this look alone, `aware` players also close the rivals that another box points at.
    fn point(&mut self, views: &mut Views, aware: Players) {
        for rival in &mut self.rivals {
            let by_row = views.of(rival.row_box).off_row | !rival.off_row;
            let by_column = views.of(rival.column_box).off_column | !rival.off_column;
            rival.open &= (by_row & by_column) | !aware;
            views.add(rival, rival.open);
        }
    }

    /// Gives those who placed the digit once more.
    fn try_again(&self, trying: Players, views: &mut Views, rolls: &mut Rolls) -> Players {
        for rival in &self.rivals {
            let open = rival.open & views.leave_open(rival);
            views.add(rival, open);
        }
        let mut lucky = 0;
        for place in &self.places {
            let view = views.of(place.own_box);
            let seen = view.hidden_single(rolls.next()) & trying;
            lucky |= view.fill(seen);
        }
        lucky
    }
}

impl Views {
    #[inline]
    fn of(&mut self, own_box: u8) -> &mut View {
        &mut self.0[usize::from(own_box) % MAX_SIZE]
    }

    /// Those who have the digit in none of a rival's units.
    #[inline]
    fn leave_open(&mut self, rival: &Rival) -> Players {
        self.of(rival.own_box).lacking & self.of(rival.row_box).lacking & self.of(rival.column_box).lacking
    }

    #[inline]
    fn add(&mut self, rival: &Rival, open: Players) {
        self.of(rival.own_box).in_box |= open;
        self.of(rival.row_box).in_row |= open;
        self.of(rival.column_box).in_column |= open;
    }
}

impl View {
    /// Those who see that the place has no rival in one of its units. The rivals are then to be added afresh.
    #[inline]
    fn hidden_single(&mut self, roll: &Roll) -> Players {
        (!take(&mut self.in_box) & roll.in_box)
            | (!take(&mut self.in_row) & roll.in_row)
            | (!take(&mut self.in_column) & roll.in_column)
    }

    /// Gives those of them who had not filled it.
    #[inline]
    fn fill(&mut self, players: Players) -> Players {
        let new = players & self.lacking;
        self.lacking &= !players;
        new
    }
}

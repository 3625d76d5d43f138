//! Who notices what. A bit stands for a player, so one word holds a roll of the dice for all of them.

/// A set of the players.
pub type Players = u64;
pub const PLAYERS: u64 = Players::BITS as u64;
pub const EVERYONE: Players = Players::MAX;

/// How often a player sees a move that is there, in 256 looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    /// The digit has one place left in its box.
    pub in_box: u16,
    /// It has one left in a row, or in another unit.
    pub in_line: u16,
    /// Another box has the digit in one line, which rules out the rest of that line.
    pub pointing: u16,
    /// The cell has one digit left.
    pub naked: u16,
    /// Any other reasoning gives the digit. This is never 0, so every solve ends.
    pub harder: u16,
}

/// Those who would see each move at one look.
#[derive(Clone, Copy, Default)]
pub struct Roll {
    pub in_box: Players,
    pub in_row: Players,
    pub in_column: Players,
    pub pointing: Players,
    pub naked: Players,
    pub harder: Players,
}

/// Rolls that are made once, and drawn from for every puzzle. In them each player has exactly the given chances.
pub struct Dice([Roll; 256]);

impl Dice {
    /// The same chances always give the same dice.
    pub fn new(chances: Chances) -> Self {
        let (mut rolls, mut draws) = ([Roll::default(); 256], Draws::default());
        let mut deal = |chance: u16, field: fn(&mut Roll) -> &mut Players| {
            for player in 0..PLAYERS {
                let mut wanted = u32::from(chance);
                for (left, roll) in (1..=256).rev().zip(&mut rolls) {
                    let sees = draws.below(left) < wanted;
                    *field(roll) |= Players::from(sees) << player;
                    wanted -= u32::from(sees);
                }
            }
        };
        deal(chances.in_box, |roll| &mut roll.in_box);
        deal(chances.in_line, |roll| &mut roll.in_row);
        deal(chances.in_line, |roll| &mut roll.in_column);
        deal(chances.pointing, |roll| &mut roll.pointing);
        deal(chances.naked, |roll| &mut roll.naked);
        deal(chances.harder.max(1), |roll| &mut roll.harder);
        Self(rolls)
    }
}

/// An endless run of some dice's rolls. It is the same for every puzzle.
pub struct Rolls<'a> {
    dice: &'a Dice,
    draws: Draws,
}

impl<'a> Rolls<'a> {
    pub fn new(dice: &'a Dice) -> Self {
        Self { dice, draws: Draws::default() }
    }

    #[inline]
    pub fn next(&mut self) -> &'a Roll {
        &self.dice.0[self.draws.below(256) as usize]
    }
}

/// A linear congruential generator, with Knuth's constants. A seeded stream would take a good part of a solve's time.
#[derive(Default)]
struct Draws(u64);

impl Draws {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}

#[test]
fn each_player_has_exactly_the_chances() {
    let Dice(rolls) = Dice::new(Chances { in_box: 256, in_line: 64, pointing: 0, naked: 7, harder: 0 });
    for player in 0..PLAYERS {
        let count = |field: fn(&Roll) -> Players| rolls.iter().map(|roll| field(roll) >> player & 1).sum::<u64>();
        let counts = [count(|r| r.in_box), count(|r| r.in_column), count(|r| r.pointing), count(|r| r.naked)];
        assert_eq!((counts, count(|roll| roll.harder)), ([256, 64, 0, 7], 1));
    }
}

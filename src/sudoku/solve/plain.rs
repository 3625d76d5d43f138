//! A plain solver that states every rule afresh, and shares nothing with the engines or the constraints: their oracle
//! in tests. Of a layout it reads only the kind, the regions and the markings.

use crate::sudoku::board::{Digit, Grid, Layout, Variant};
use crate::sudoku::constraint::{BLACK, WHITE};

/// Bit 1 is the digit 1.
type Open = u32;
type Test = fn(Digit, Digit) -> bool;

pub struct Rules {
    size: usize,
    /// Each holds every digit once.
    houses: Vec<Vec<usize>>,
    pairs: Vec<(usize, usize, Test)>,
    sums: Vec<(Vec<usize>, usize)>,
    /// Each with what its digit leaves when halved.
    parities: Vec<(usize, usize)>,
}

pub fn count(grid: &Grid, limit: u64) -> u64 {
    let rules = Rules::of(grid.layout());
    let any = (2 << rules.size) - 2;
    let mut open = Vec::from_iter(grid.cells().iter().map(|&digit| if digit == 0 { any } else { 1 << digit }));
    for &(cell, parity) in &rules.parities {
        open[cell] = only(open[cell], |digit| usize::from(digit) % 2 == parity);
    }
    rules.count(open, limit)
}

fn digits(open: Open) -> impl DoubleEndedIterator<Item = Digit> {
    (1..(Open::BITS - open.leading_zeros()) as Digit).filter(move |digit| open >> digit & 1 == 1)
}

fn only(open: Open, is_kept: impl Fn(Digit) -> bool) -> Open {
    digits(open).filter(|&digit| is_kept(digit)).map(|digit| 1 << digit).sum()
}

impl Rules {
    pub fn of(layout: &Layout) -> Self {
        let (size, variant) = (layout.size(), layout.kind().variant());
        let corners =
            if variant == Variant::Samurai { &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)][..] } else { &[(0, 0)] };
        let square =
            |&(top, left): &(usize, usize)| (0..size * size).map(move |at| (top + at / size, left + at % size));
        let mut places = Vec::from_iter(corners.iter().flat_map(square));
        places.sort_unstable();
        places.dedup();
        let mut rules = Self { size, houses: Vec::new(), pairs: Vec::new(), sums: Vec::new(), parities: Vec::new() };
        for corner in corners {
            rules
                .add_houses(layout, &Vec::from_iter(square(corner).map(|place| places.binary_search(&place).unwrap())));
        }
        let markings =
            Vec::from_iter(layout.markings().iter().map(|marking| (Vec::from_iter(marking.path()), marking.value)));
        for (cells, value) in &markings {
            match variant {
                Variant::Killer => rules.sums.push((cells.clone(), *value)),
                Variant::Thermo => cells.windows(2).for_each(|step| rules.pairs.push((step[0], step[1], |a, b| a < b))),
                Variant::Greater => rules.pairs.push((cells[0], cells[1], |a, b| a > b)),
                Variant::OddEven => rules.parities.push((cells[0], *value)),
                _ => {}
            }
        }
        for (a, b) in (0..places.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let shared =
                markings.iter().find(|(cells, _)| cells.contains(&a) && cells.contains(&b)).map(|(_, value)| *value);
            let test: Test =
                match (variant, places[a].0.abs_diff(places[b].0), places[a].1.abs_diff(places[b].1), shared) {
                    (Variant::AntiKnight, 1, 2, _)
                    | (Variant::AntiKnight, 2, 1, _)
                    | (Variant::Killer, _, _, Some(_)) => |a, b| a != b,
                    (Variant::Kropki, _, _, Some(WHITE)) => |a, b| a.abs_diff(b) == 1,
                    (Variant::Kropki, _, _, Some(BLACK)) => |a, b| a == 2 * b || b == 2 * a,
                    (Variant::Kropki, 0, 1, _) | (Variant::Kropki, 1, 0, _) => {
                        |a, b| a.abs_diff(b) > 1 && a != 2 * b && b != 2 * a
                    }
                    _ => continue,
                };
            rules.pairs.push((a, b, test));
        }
        rules
    }

    /// `cells` are those of one grid.
    fn add_houses(&mut self, layout: &Layout, cells: &[usize]) {
        let (size, regions) = (self.size, layout.regions());
        let (high, wide) = (size.isqrt(), size / size.isqrt());
        let mut add = |has: &dyn Fn(usize, usize) -> bool| {
            self.houses.push((0..size * size).filter(|at| has(at / size, at % size)).map(|at| cells[at]).collect());
        };
        for number in 0..size {
            add(&|row, _| row == number);
            add(&|_, column| column == number);
            add(&|row, column| {
                number == regions.as_ref().map_or(row / high * high + column / wide, |of| of[row * size + column])
            });
        }
        if layout.kind().variant() == Variant::X {
            add(&|row, column| row == column);
            add(&|row, column| row + column == size - 1);
        }
        for (top, left) in
            [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().filter(|_| layout.kind().variant() == Variant::Windoku)
        {
            add(&|row, column| (top..top + 3).contains(&row) && (left..left + 3).contains(&column));
        }
    }

    /// Whether two cells may hold these digits, by the rules that are about just those two.
    pub fn allow(&self, one: (usize, Digit), other: (usize, Digit)) -> bool {
        let holds = |(a, x): (usize, Digit), (b, y): (usize, Digit)| {
            self.pairs.iter().all(|&(first, second, test)| (first, second) != (a, b) || test(x, y))
        };
        holds(one, other) && holds(other, one)
    }

    fn count(&self, mut open: Vec<Open>, limit: u64) -> u64 {
        let mut before = Vec::new();
        while open != before {
            before.clone_from(&open);
            self.prune(&mut open);
            if open.contains(&0) {
                return 0;
            }
        }
        let undecided = (0..open.len()).filter(|&cell| open[cell].count_ones() > 1);
        let Some(cell) = undecided.min_by_key(|&cell| open[cell].count_ones()) else { return 1 };
        let mut found = 0;
        for digit in digits(open[cell]) {
            let mut guess = open.clone();
            guess[cell] = 1 << digit;
            found += self.count(guess, limit - found);
            if found == limit {
                break;
            }
        }
        found
    }

    fn prune(&self, open: &mut [Open]) {
        for house in &self.houses {
            for &cell in house {
                let others = house.iter().filter(|&&other| other != cell).map(|&other| open[other]);
                let (taken, offered) = others.fold((0, 0), |(taken, offered), other| {
                    (taken | if other.is_power_of_two() { other } else { 0 }, offered | other)
                });
                let only_here = ((2 << self.size) - 2) & !offered;
                open[cell] &= if only_here == 0 {
                    !taken
                } else if only_here.is_power_of_two() {
                    only_here
                } else {
                    0
                };
            }
        }
        for &(a, b, test) in &self.pairs {
            open[a] = only(open[a], |x| digits(open[b]).any(|y| test(x, y)));
            open[b] = only(open[b], |y| digits(open[a]).any(|x| test(x, y)));
        }
        for (cells, sum) in &self.sums {
            for &cell in cells {
                let others = || cells.iter().filter(|&&other| other != cell).map(|&other| digits(open[other]));
                let least: usize = others().filter_map(|mut digits| digits.next()).map(usize::from).sum();
                let most: usize = others().filter_map(|mut digits| digits.next_back()).map(usize::from).sum();
                open[cell] =
                    only(open[cell], |digit| (least + usize::from(digit)..=most + usize::from(digit)).contains(sum));
            }
        }
    }
}

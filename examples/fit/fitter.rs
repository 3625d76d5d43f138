//! Fits the whole model to some of the puzzles, and tests it on the rest.

use std::collections::HashMap;

use gen_site::fitting::{Chances, Dice, Model, Terms};

use crate::prices::{self, Sample};
use crate::times::Timed;

pub const FOLDS: usize = 5;
/// A single in a box is the yardstick, and stays as it is: to change every chance would only change a look's price.
const START: Chances = Chances { in_box: 192, in_line: 64, pointing: 64, naked: 64, harder: 4 };
const FITTED_CHANCES: [fn(&mut Chances) -> &mut u16; 4] =
    [|of| &mut of.in_line, |of| &mut of.pointing, |of| &mut of.naked, |of| &mut of.harder];

pub struct Fitter<'a> {
    times: &'a [Timed],
    /// Each puzzle's, for the chances tried so far.
    terms: HashMap<Chances, Vec<Terms>>,
}

impl<'a> Fitter<'a> {
    pub fn new(times: &'a [Timed]) -> Self {
        Self { times, terms: HashMap::new() }
    }

    /// For each puzzle, the seconds from a model whose chances and prices were fitted without its fold.
    pub fn cross_validate(&mut self) -> Vec<f64> {
        let models = Vec::from_iter((0..FOLDS).map(|fold| self.fit(&|at| at % FOLDS != fold)));
        (0..self.times.len()).map(|at| self.seconds(&models[at % FOLDS], at)).collect()
    }

    pub fn seconds(&mut self, model: &Model, at: usize) -> f64 {
        model.milliseconds(self.terms(model.chances)[at]) as f64 / 1000.0
    }

    /// Moves the one chance that helps most, until none helps.
    pub fn fit(&mut self, is_used: &dyn Fn(usize) -> bool) -> Model {
        let mut best = self.priced(START, is_used);
        loop {
            let nearby = neighbours(best.1.chances).into_iter().map(|chances| self.priced(chances, is_used));
            match nearby.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some(better) if better.0 < best.0 => best = better,
                _ => return best.1,
            }
        }
    }

    /// The best model with these chances, after its loss.
    fn priced(&mut self, chances: Chances, is_used: &dyn Fn(usize) -> bool) -> (f64, Model) {
        let (times, mut samples) = (self.times, Vec::new());
        for (at, terms) in self.terms(chances).iter().enumerate().filter(|(at, _)| is_used(*at)) {
            let Timed { seconds, people, .. } = times[at];
            samples.push(Sample { amounts: terms.amounts(), seconds, weight: people });
        }
        let prices = prices::fit(&samples);
        // To a hundredth of a second, which is finer than the times can tell, and the same on any machine.
        let [per_cell, per_look, per_point] = prices.map(|seconds| (seconds * 100.0).round() as u64 * 10);
        (prices::loss(&samples, prices), Model { chances, per_cell, per_look, per_point })
    }

    fn terms(&mut self, chances: Chances) -> &[Terms] {
        self.terms.entry(chances).or_insert_with(|| {
            let dice = Dice::new(chances);
            self.times.iter().map(|timed| Terms::of(&timed.puzzle, &timed.grade, &dice)).collect()
        })
    }
}

/// With one chance halved or doubled. The times are too noisy to tell finer steps apart.
fn neighbours(chances: Chances) -> Vec<Chances> {
    let mut all = Vec::new();
    for field in FITTED_CHANCES {
        let mut moved = chances;
        let now = *field(&mut moved);
        for chance in [now / 2, now * 2].into_iter().filter(|chance| (1..=256).contains(chance)) {
            *field(&mut moved) = chance;
            all.push(moved);
        }
    }
    all
}

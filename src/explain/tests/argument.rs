//! Checks what a step tells a player: that its pattern is on the board, and that its result follows.
//! It shares no search with the rules that found the step.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::grade::{Cause, Chain, Effect, Escape, Form, Inference, Link, Notes, Reason, Set, Step};

pub fn holds(notes: &Notes, step: &Step) -> bool {
    let layout = notes.layout();
    let removes_only = |allowed: &dyn Fn(Candidate) -> bool| removes_only(step, allowed);
    let places = |is_forced: &dyn Fn(Candidate) -> bool| step.effect.placed().is_some_and(is_forced);
    match &step.reason {
        Reason::LastCell { unit } => {
            places(&|placed| cells_of(notes, &[*unit]) & notes.empty() == CellSet::of(placed.cell) && notes.has(placed))
        }
        Reason::HiddenSingle { unit } => places(&|placed| is_only_place(notes, *unit, placed)),
        Reason::NakedSingle => places(&|placed| notes.candidates(placed.cell).only() == Some(placed.digit)),
        Reason::Direct { first, unit } => {
            let mut after = notes.clone();
            after.apply(&first.effect);
            holds(notes, first) && places(&|placed| is_only_place(&after, *unit, placed))
        }
        Reason::Confined { digit, bases, covers } => {
            let (base, cover) = (cells_of(notes, bases), cells_of(notes, covers));
            bases.len() == covers.len()
                && (base & notes.places(*digit)).is_within(cover)
                && removes_only(&|gone| gone.digit == *digit && (cover - base).contains(gone.cell))
        }
        Reason::NakedSet(set) => {
            set.cells.len() == set.digits.len()
                && is_naked(notes, set)
                && removes_only(&|gone| is_used_up(notes, set, gone))
        }
        Reason::HiddenSet(set) => {
            set.cells.len() == set.digits.len()
                && is_hidden(notes, set, CellSet::NONE)
                && removes_only(&|gone| set.cells.contains(gone.cell) && !set.digits.contains(gone.digit))
        }
        Reason::StrongLinks { digit, links, ring } => strong_links(notes, step, *digit, links, *ring),
        Reason::Wing { pivot, pincers, digit } => {
            let others = pincers.map(|pincer| notes.candidates(pincer) - Digits::of(*digit));
            let holders = CellSet::from_iter([*pivot, pincers[0], pincers[1]]) & notes.places(*digit);
            pincers.iter().all(|&pincer| holders.contains(pincer) && layout.peers(*pivot).contains(pincer))
                && others.iter().all(|other| other.len() == 1)
                && notes.candidates(*pivot) - Digits::of(*digit) == others[0] | others[1]
                && removes_only(&|gone| gone.digit == *digit && sees(notes, gone.cell, holders))
        }
        Reason::LargeWing { set, wing, linked } => {
            let held = notes.candidates(*wing);
            let forced = if *linked == held { set.digits } else { held - *linked };
            let holders = |digit| (set.cells | CellSet::of(*wing)) & notes.places(digit);
            set.digits.len() == set.cells.len() + 1
                && is_naked(notes, set)
                && held.len() == 2
                && !linked.is_empty()
                && linked.iter().all(|digit| sees(notes, *wing, set.cells & notes.places(digit)))
                && removes_only(&|gone| forced.contains(gone.digit) && sees(notes, gone.cell, holders(gone.digit)))
        }
        Reason::Aligned { base, excluders } => {
            let leaves_each_something = |filling: &[Candidate]| {
                let taken: Digits = filling.iter().map(|placed| placed.digit).collect();
                excluders.iter().all(|cell| !(notes.candidates(cell) - taken).is_empty())
            };
            excluders.iter().all(|cell| sees(notes, cell, *base))
                && follows_from_fillings(notes, step, *base, &leaves_each_something)
        }
        Reason::Deadly { cells, pair, extras, escape } => {
            let is_bare = |cell| {
                let extra: Digits = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
                let rest = notes.candidates(cell) - extra;
                rest.len() == 2 && pair.is_none_or(|pair| rest == pair)
            };
            layout.cages().is_empty() && cells.iter().all(is_bare) && escapes(notes, step, extras, escape)
        }
        Reason::Chain(chain) => {
            chain.branches.iter().all(|branch| (1..branch.len()).all(|at| is_inferred(notes, branch, at)))
                && concludes(notes, step, chain)
        }
        Reason::Cage(cage) => follows_from_sum(notes, step, layout.cages()[*cage].cells, layout.cages()[*cage].sum),
        Reason::CageDigit { cage, digit } => {
            let cage = &layout.cages()[*cage];
            let ways = fillings(notes, cage.cells & notes.empty());
            let mut ways = ways.iter().filter(|filling| total(notes, cage.cells, filling) == cage.sum);
            ways.all(|filling| filling.iter().any(|placed| placed.digit == *digit))
                && removes_only(&|gone| {
                    gone.digit == *digit && sees(notes, gone.cell, cage.cells & notes.places(*digit))
                })
        }
        Reason::ImpliedSum(index) => {
            let implied = &layout.implied_sums()[*index];
            let region = cells_of(notes, &implied.units.clone().collect::<Vec<_>>());
            let whole = implied.units.len() * (1..=layout.size()).sum::<usize>();
            let (caged, sum) = match implied.inside {
                true => (region - implied.cells, whole - implied.sum),
                false => (region | implied.cells, whole + implied.sum),
            };
            let cages = || layout.cages().iter().filter(|cage| cage.cells.meets(caged));
            cages().all(|cage| cage.cells.is_within(caged))
                && cages().map(|cage| cage.sum).sum::<usize>() == sum
                && follows_from_sum(notes, step, implied.cells, implied.sum)
        }
    }
}

fn removes_only(step: &Step, allowed: &dyn Fn(Candidate) -> bool) -> bool {
    !step.effect.removed().is_empty() && step.effect.removed().iter().all(|&gone| allowed(gone))
}

fn cells_of(notes: &Notes, units: &[usize]) -> CellSet {
    units.iter().flat_map(|&unit| notes.layout().unit(unit).cells()).collect()
}

fn sees(notes: &Notes, cell: Cell, others: CellSet) -> bool {
    others.is_within(notes.layout().peers(cell))
}

fn excludes(notes: &Notes, a: Candidate, b: Candidate) -> bool {
    if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && sees(notes, a.cell, CellSet::of(b.cell)) }
}

fn is_only_place(notes: &Notes, unit: usize, placed: Candidate) -> bool {
    cells_of(notes, &[unit]) & notes.places(placed.digit) == CellSet::of(placed.cell)
}

fn is_naked(notes: &Notes, set: &Set) -> bool {
    set.cells.is_within(cells_of(notes, &[set.unit]))
        && set.cells.iter().all(|cell| (notes.candidates(cell) - set.digits).is_empty())
}

fn is_hidden(notes: &Notes, set: &Set, apart_from: CellSet) -> bool {
    notes.among(cells_of(notes, &[set.unit]) - set.cells - apart_from, set.digits).is_empty()
}

fn is_used_up(notes: &Notes, set: &Set, gone: Candidate) -> bool {
    set.digits.contains(gone.digit) && (cells_of(notes, &[set.unit]) - set.cells).contains(gone.cell)
}

fn strong_links(notes: &Notes, step: &Step, digit: Digit, links: &[Link], ring: bool) -> bool {
    let is_strong =
        |link: &Link| (cells_of(notes, &[link.unit]) & notes.places(digit)).is_within(link.ends[0] | link.ends[1]);
    // The last joint is the one between the two far ends, which only a ring closes.
    let joints: Vec<_> =
        (0..links.len()).map(|at| (links[at].ends[1], links[(at + 1) % links.len()].ends[0])).collect();
    let (closed, sure) = if ring { (&joints[..], &joints[..]) } else { joints.split_at(links.len() - 1) };
    links.iter().all(is_strong)
        && closed.iter().all(|&(from, to)| from.iter().all(|cell| sees(notes, cell, to)))
        && removes_only(step, &|gone| gone.digit == digit && sure.iter().any(|&(a, b)| sees(notes, gone.cell, a | b)))
}

fn escapes(notes: &Notes, step: &Step, extras: &[Candidate], escape: &Escape) -> bool {
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let is_ordinary = |gone: Candidate| roof.contains(gone.cell) && !extras.contains(&gone);
    match escape {
        Escape::OneCell => roof.len() == 1 && removes_only(step, &is_ordinary),
        Escape::OneDigit(digit) => {
            extras.iter().all(|extra| extra.digit == *digit)
                && removes_only(step, &|gone| gone.digit == *digit && sees(notes, gone.cell, roof))
        }
        Escape::NakedSet(set) => {
            set.digits.len() == set.cells.len() + 1
                && is_naked(notes, set)
                && extras.iter().all(|&extra| is_used_up(notes, set, extra))
                && removes_only(step, &|gone| is_used_up(notes, set, gone) && !roof.contains(gone.cell))
        }
        Escape::HiddenSet(set) => {
            set.digits.len() == set.cells.len() + 1
                && is_hidden(notes, set, roof)
                && removes_only(step, &|gone| set.cells.contains(gone.cell) && !set.digits.contains(gone.digit))
        }
        Escape::Locked { unit, digit } => {
            roof.len() == 2
                && cells_of(notes, &[*unit]) & notes.places(*digit) == roof
                && removes_only(step, &|gone| is_ordinary(gone) && gone.digit != *digit)
        }
    }
}

fn is_inferred(notes: &Notes, branch: &[Inference], at: usize) -> bool {
    let Inference { candidate, on, cause, parents } = &branch[at];
    let parents: Vec<&Inference> = parents.iter().map(|&parent| &branch[..at][parent]).collect();
    let is_last_of = |rivals: Vec<Candidate>| {
        let is_off = |rival: &Candidate| parents.iter().any(|parent| !parent.on && parent.candidate == *rival);
        rivals.contains(candidate) && rivals.iter().all(|rival| rival == candidate || is_off(rival))
    };
    match (cause, on) {
        (Cause::Cell, true) => is_last_of(notes.among(CellSet::of(candidate.cell), notes.layout().digits())),
        (Cause::Unit(unit), true) => is_last_of(notes.among(cells_of(notes, &[*unit]), Digits::of(candidate.digit))),
        (Cause::Cell | Cause::Unit(_) | Cause::Cage, false) => {
            parents.iter().any(|parent| parent.on && excludes(notes, parent.candidate, *candidate))
        }
        (Cause::Pattern(step), false) => {
            let mut supposed = notes.clone();
            for earlier in branch[..at].iter().filter(|earlier| !earlier.on) {
                supposed.remove(earlier.candidate);
            }
            holds(&supposed, step) && step.effect.removed().contains(candidate)
        }
        (Cause::Assumed, _) | (Cause::Cage | Cause::Pattern(_), true) => false,
    }
}

fn concludes(notes: &Notes, step: &Step, chain: &Chain) -> bool {
    let claim = |inference: &Inference| (inference.candidate, inference.on);
    let first = &chain.branches[0];
    let ((start, assumed), (end, ends_on)) = (claim(&first[0]), claim(&first[first.len() - 1]));
    let makes = |candidate: Candidate, on: bool| {
        step.effect == if on { Effect::Place(candidate) } else { Effect::Remove(vec![candidate]) }
    };
    let cases_agree = |cases: Vec<(Candidate, bool)>| {
        cases.iter().all(|case| chain.branches.iter().any(|branch| claim(&branch[0]) == *case))
            && chain.branches.iter().all(|branch| branch.last().map(claim) == Some((end, ends_on)))
            && makes(end, ends_on)
    };
    let each_on = |candidates: Vec<Candidate>| candidates.into_iter().map(|candidate| (candidate, true)).collect();
    match chain.form {
        Form::Cycle => {
            let sees_one = |gone, on| first.iter().any(|link| link.on == on && excludes(notes, link.candidate, gone));
            (start, assumed) == (end, ends_on)
                && removes_only(step, &|gone| sees_one(gone, true) && sees_one(gone, false))
        }
        Form::Forcing => (start, !assumed) == (end, ends_on) && makes(start, !assumed),
        Form::Contradiction => first.iter().any(|earlier| claim(earlier) == (end, !ends_on)) && makes(start, !assumed),
        Form::Double => cases_agree(vec![(start, true), (start, false)]),
        Form::Cell => cases_agree(each_on(notes.among(CellSet::of(start.cell), notes.layout().digits()))),
        Form::Region(unit) => cases_agree(each_on(notes.among(cells_of(notes, &[unit]), Digits::of(start.digit)))),
    }
}

/// Every way to give some cells one candidate each, with no digit repeated between peers.
fn fillings(notes: &Notes, cells: CellSet) -> Vec<Vec<Candidate>> {
    let mut fillings = vec![Vec::new()];
    for cell in cells.iter() {
        let mut longer = Vec::new();
        for next in notes.among(CellSet::of(cell), notes.layout().digits()) {
            let fits = |filling: &&Vec<Candidate>| !filling.iter().any(|&placed| excludes(notes, placed, next));
            longer.extend(fillings.iter().filter(fits).map(|filling| [&filling[..], &[next]].concat()));
        }
        fillings = longer;
    }
    fillings
}

fn total(notes: &Notes, cells: CellSet, filling: &[Candidate]) -> usize {
    let digits = cells.iter().map(|cell| notes.values()[cell]).chain(filling.iter().map(|placed| placed.digit));
    digits.map(usize::from).sum()
}

fn follows_from_sum(notes: &Notes, step: &Step, cells: CellSet, sum: usize) -> bool {
    follows_from_fillings(notes, step, cells & notes.empty(), &|filling| total(notes, cells, filling) == sum)
}

fn follows_from_fillings(notes: &Notes, step: &Step, cells: CellSet, works: &dyn Fn(&[Candidate]) -> bool) -> bool {
    let left: Vec<_> = fillings(notes, cells).into_iter().filter(|filling| works(filling)).collect();
    let is_in_none = |gone: Candidate| cells.contains(gone.cell) && !left.iter().any(|filling| filling.contains(&gone));
    !left.is_empty()
        && match step.effect.placed() {
            Some(placed) => left.iter().all(|filling| filling.contains(&placed)),
            None => removes_only(step, &is_in_none),
        }
}

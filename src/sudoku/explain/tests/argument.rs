//! Checks what a step tells a player: that its pattern is on the board, and that its result follows.
//! It shares no search with the rules that found the step.

use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::sudoku::constraint::killer;
use crate::sudoku::grade::{
    Candidates, Cause, Chain, Effect, Escape, Evidence, Form, Inference, Link, Reason, Set, Step, Technique,
};
use crate::sudoku::solve::plain;

pub fn holds(candidates: &Candidates, step: &Step) -> bool {
    let layout = candidates.layout();
    let removes_only = |allowed: &dyn Fn(Candidate) -> bool| removes_only(step, allowed);
    let places = |is_forced: &dyn Fn(Candidate) -> bool| step.effect.placed().is_some_and(is_forced);
    match &step.reason {
        Reason::LastCell { unit } => places(&|placed| {
            cells_of(candidates, &[*unit]) & candidates.empty() == CellSet::of(placed.cell) && candidates.has(placed)
        }),
        Reason::HiddenSingle { unit } => places(&|placed| is_only_place(candidates, *unit, placed)),
        Reason::NakedSingle => places(&|placed| candidates.of(placed.cell).only() == Some(placed.digit)),
        Reason::Direct { first, unit } => {
            let mut after = candidates.clone();
            after.apply(&first.effect);
            holds(candidates, first) && places(&|placed| is_only_place(&after, *unit, placed))
        }
        Reason::Confined { digit, bases, covers } => {
            let (base, cover) = (cells_of(candidates, bases), cells_of(candidates, covers));
            bases.len() == covers.len()
                && (base & candidates.places(*digit)).is_within(cover)
                && removes_only(&|gone| gone.digit == *digit && (cover - base).contains(gone.cell))
        }
        Reason::NakedSet(set) => {
            set.cells.len() == set.digits.len()
                && is_naked(candidates, set)
                && removes_only(&|gone| is_used_up(candidates, set, gone))
        }
        Reason::HiddenSet(set) => {
            set.cells.len() == set.digits.len()
                && is_hidden(candidates, set, CellSet::NONE)
                && removes_only(&|gone| set.cells.contains(gone.cell) && !set.digits.contains(gone.digit))
        }
        Reason::StrongLinks { digit, links, ring } => strong_links(candidates, step, *digit, links, *ring),
        Reason::Wing { pivot, pincers, digit } => {
            let others = pincers.map(|pincer| candidates.of(pincer) - Digits::of(*digit));
            let holders = CellSet::from_iter([*pivot, pincers[0], pincers[1]]) & candidates.places(*digit);
            pincers.iter().all(|&pincer| holders.contains(pincer) && layout.peers(*pivot).contains(pincer))
                && others.iter().all(|other| other.len() == 1)
                && candidates.of(*pivot) - Digits::of(*digit) == others[0] | others[1]
                && removes_only(&|gone| gone.digit == *digit && sees(candidates, gone.cell, holders))
        }
        Reason::LargeWing { set, wing, linked } => {
            let held = candidates.of(*wing);
            let forced = if *linked == held { set.digits } else { held - *linked };
            let holders = |digit| (set.cells | CellSet::of(*wing)) & candidates.places(digit);
            set.digits.len() == set.cells.len() + 1
                && is_naked(candidates, set)
                && held.len() == 2
                && !linked.is_empty()
                && linked.iter().all(|digit| sees(candidates, *wing, set.cells & candidates.places(digit)))
                && removes_only(&|gone| forced.contains(gone.digit) && sees(candidates, gone.cell, holders(gone.digit)))
        }
        Reason::Aligned { base, excluders } => {
            let leaves_each_something = |filling: &[Candidate]| {
                let taken: Digits = filling.iter().map(|placed| placed.digit).collect();
                excluders.iter().all(|cell| !(candidates.of(cell) - taken).is_empty())
            };
            excluders.iter().all(|cell| sees(candidates, cell, *base))
                && follows_from_fillings(candidates, step, *base, &leaves_each_something)
        }
        Reason::Deadly { cells, pair, extras, escape } => {
            let is_bare = |cell| {
                let extra: Digits = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
                let rest = candidates.of(cell) - extra;
                rest.len() == 2 && pair.is_none_or(|pair| rest == pair)
            };
            layout.markings().is_empty()
                && layout.apart().is_empty()
                && cells.iter().all(is_bare)
                && escapes(candidates, step, extras, escape)
        }
        Reason::Chain(chain) => {
            chain.branches.iter().all(|branch| (1..branch.len()).all(|at| is_inferred(candidates, branch, at)))
                && concludes(candidates, step, chain)
        }
        Reason::Constraint(evidence) if layout.cages().is_empty() => by_constraint(candidates, step, evidence),
        Reason::Constraint(evidence) => by_cages(candidates, step, evidence),
    }
}

fn by_cages(candidates: &Candidates, step: &Step, &Evidence { index, .. }: &Evidence) -> bool {
    let layout = candidates.layout();
    match step.technique {
        Technique::CagePointing => {
            let (cage, digit) = (&layout.cages()[index], step.subject().digit);
            let ways = fillings(candidates, cage.cells & candidates.empty(), &|_, _| true);
            let mut ways = ways.iter().filter(|filling| total(candidates, cage.cells, filling) == cage.value);
            ways.all(|filling| filling.iter().any(|placed| placed.digit == digit))
                && removes_only(step, &|gone| {
                    gone.digit == digit && sees(candidates, gone.cell, cage.cells & candidates.places(digit))
                })
        }
        Technique::InniesAndOuties => {
            let implied = &killer::sums(layout).implied[index];
            let region = cells_of(candidates, &implied.units.clone().collect::<Vec<_>>());
            let whole = implied.units.len() * (1..=layout.size()).sum::<usize>();
            let (caged, sum) = match implied.inside {
                true => (region - implied.cells, whole - implied.sum),
                false => (region | implied.cells, whole + implied.sum),
            };
            let cages = || layout.cages().iter().filter(|cage| cage.cells.meets(caged));
            cages().all(|cage| cage.cells.is_within(caged))
                && cages().map(|cage| cage.value).sum::<usize>() == sum
                && follows_from_sum(candidates, step, implied.cells, implied.sum)
        }
        _ => follows_from_sum(candidates, step, layout.cages()[index].cells, layout.cages()[index].value),
    }
}

/// The result must hold in every way of filling the cells that the step points to, under the plain solver's rules.
fn by_constraint(candidates: &Candidates, step: &Step, &Evidence { index, cells, area, .. }: &Evidence) -> bool {
    let (subject, rules) = (step.subject(), plain::Rules::of(candidates.layout()));
    if step.technique.is_single() && !area.is_empty() {
        return is_only_place(candidates, index, subject);
    }
    if step.technique == Technique::KnightPointing {
        return cells == area & candidates.places(subject.digit)
            && removes_only(step, &|gone| gone.digit == subject.digit && sees(candidates, gone.cell, cells));
    }
    let allow = |a: Candidate, b: Candidate| rules.allow((a.cell, a.digit), (b.cell, b.digit));
    let written =
        Vec::from_iter((cells - candidates.empty()).iter().map(|cell| Candidate::new(cell, candidates.values()[cell])));
    let mut ways = fillings(candidates, (cells | area) & candidates.empty(), &allow);
    ways.retain(|way| way.iter().all(|&placed| written.iter().all(|&other| allow(placed, other))));
    let is_shut_out = |gone| ways.iter().all(|way| way.iter().any(|&placed| excludes(candidates, placed, gone)));
    !ways.is_empty()
        && match step.effect.placed() {
            Some(placed) => ways.iter().all(|way| way.contains(&placed)),
            None => removes_only(step, &is_shut_out),
        }
}

fn removes_only(step: &Step, allowed: &dyn Fn(Candidate) -> bool) -> bool {
    !step.effect.removed().is_empty() && step.effect.removed().iter().all(|&gone| allowed(gone))
}

fn cells_of(candidates: &Candidates, units: &[usize]) -> CellSet {
    units.iter().flat_map(|&unit| candidates.layout().unit(unit).cells()).collect()
}

fn sees(candidates: &Candidates, cell: Cell, others: CellSet) -> bool {
    others.is_within(candidates.layout().peers(cell))
}

fn excludes(candidates: &Candidates, a: Candidate, b: Candidate) -> bool {
    if a.cell == b.cell {
        a.digit != b.digit
    } else {
        a.digit == b.digit && sees(candidates, a.cell, CellSet::of(b.cell))
    }
}

fn is_only_place(candidates: &Candidates, unit: usize, placed: Candidate) -> bool {
    cells_of(candidates, &[unit]) & candidates.places(placed.digit) == CellSet::of(placed.cell)
}

fn is_naked(candidates: &Candidates, set: &Set) -> bool {
    set.cells.is_within(cells_of(candidates, &[set.unit]))
        && set.cells.iter().all(|cell| (candidates.of(cell) - set.digits).is_empty())
}

fn is_hidden(candidates: &Candidates, set: &Set, apart_from: CellSet) -> bool {
    candidates.among(cells_of(candidates, &[set.unit]) - set.cells - apart_from, set.digits).is_empty()
}

fn is_used_up(candidates: &Candidates, set: &Set, gone: Candidate) -> bool {
    set.digits.contains(gone.digit) && (cells_of(candidates, &[set.unit]) - set.cells).contains(gone.cell)
}

fn strong_links(candidates: &Candidates, step: &Step, digit: Digit, links: &[Link], ring: bool) -> bool {
    let is_strong = |link: &Link| {
        (cells_of(candidates, &[link.unit]) & candidates.places(digit)).is_within(link.ends[0] | link.ends[1])
    };
    // The last joint is the one between the two far ends, which only a ring closes.
    let joints: Vec<_> =
        (0..links.len()).map(|at| (links[at].ends[1], links[(at + 1) % links.len()].ends[0])).collect();
    let (closed, sure) = if ring { (&joints[..], &joints[..]) } else { joints.split_at(links.len() - 1) };
    links.iter().all(is_strong)
        && closed.iter().all(|&(from, to)| from.iter().all(|cell| sees(candidates, cell, to)))
        && removes_only(step, &|gone| {
            gone.digit == digit && sure.iter().any(|&(a, b)| sees(candidates, gone.cell, a | b))
        })
}

fn escapes(candidates: &Candidates, step: &Step, extras: &[Candidate], escape: &Escape) -> bool {
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let is_ordinary = |gone: Candidate| roof.contains(gone.cell) && !extras.contains(&gone);
    match escape {
        Escape::OneCell => roof.len() == 1 && removes_only(step, &is_ordinary),
        Escape::OneDigit(digit) => {
            extras.iter().all(|extra| extra.digit == *digit)
                && removes_only(step, &|gone| gone.digit == *digit && sees(candidates, gone.cell, roof))
        }
        Escape::NakedSet(set) => {
            set.digits.len() == set.cells.len() + 1
                && is_naked(candidates, set)
                && extras.iter().all(|&extra| is_used_up(candidates, set, extra))
                && removes_only(step, &|gone| is_used_up(candidates, set, gone) && !roof.contains(gone.cell))
        }
        Escape::HiddenSet(set) => {
            set.digits.len() == set.cells.len() + 1
                && is_hidden(candidates, set, roof)
                && removes_only(step, &|gone| set.cells.contains(gone.cell) && !set.digits.contains(gone.digit))
        }
        Escape::Locked { unit, digit } => {
            roof.len() == 2
                && cells_of(candidates, &[*unit]) & candidates.places(*digit) == roof
                && removes_only(step, &|gone| is_ordinary(gone) && gone.digit != *digit)
        }
    }
}

fn is_inferred(candidates: &Candidates, branch: &[Inference], at: usize) -> bool {
    let Inference { candidate, on, cause, parents } = &branch[at];
    let parents: Vec<&Inference> = parents.iter().map(|&parent| &branch[..at][parent]).collect();
    let is_last_of = |rivals: Vec<Candidate>| {
        let is_off = |rival: &Candidate| parents.iter().any(|parent| !parent.on && parent.candidate == *rival);
        rivals.contains(candidate) && rivals.iter().all(|rival| rival == candidate || is_off(rival))
    };
    match (cause, on) {
        (Cause::Cell, true) => is_last_of(candidates.among(CellSet::of(candidate.cell), candidates.layout().digits())),
        (Cause::Unit(unit), true) => {
            is_last_of(candidates.among(cells_of(candidates, &[*unit]), Digits::of(candidate.digit)))
        }
        (Cause::Cell | Cause::Unit(_) | Cause::Apart, false) => {
            parents.iter().any(|parent| parent.on && excludes(candidates, parent.candidate, *candidate))
        }
        (Cause::Pattern(step), false) => {
            let mut supposed = candidates.clone();
            for earlier in branch[..at].iter().filter(|earlier| !earlier.on) {
                supposed.remove(earlier.candidate);
            }
            holds(&supposed, step) && step.effect.removed().contains(candidate)
        }
        (Cause::Assumed, _) | (Cause::Apart | Cause::Pattern(_), true) => false,
    }
}

fn concludes(candidates: &Candidates, step: &Step, chain: &Chain) -> bool {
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
            let sees_one =
                |gone, on| first.iter().any(|link| link.on == on && excludes(candidates, link.candidate, gone));
            (start, assumed) == (end, ends_on)
                && removes_only(step, &|gone| sees_one(gone, true) && sees_one(gone, false))
        }
        Form::Forcing => (start, !assumed) == (end, ends_on) && makes(start, !assumed),
        Form::Contradiction => first.iter().any(|earlier| claim(earlier) == (end, !ends_on)) && makes(start, !assumed),
        Form::Double => cases_agree(vec![(start, true), (start, false)]),
        Form::Cell => cases_agree(each_on(candidates.among(CellSet::of(start.cell), candidates.layout().digits()))),
        Form::Region(unit) => {
            cases_agree(each_on(candidates.among(cells_of(candidates, &[unit]), Digits::of(start.digit))))
        }
    }
}

/// Every way to give some cells one candidate each, with no digit repeated between peers, and no two that `allow` refuses.
fn fillings(
    candidates: &Candidates,
    cells: CellSet,
    allow: &dyn Fn(Candidate, Candidate) -> bool,
) -> Vec<Vec<Candidate>> {
    let mut fillings = vec![Vec::new()];
    for cell in cells.iter() {
        let mut longer = Vec::new();
        for next in candidates.among(CellSet::of(cell), candidates.layout().digits()) {
            let fits = |filling: &&Vec<Candidate>| {
                filling.iter().all(|&placed| !excludes(candidates, placed, next) && allow(placed, next))
            };
            longer.extend(fillings.iter().filter(fits).map(|filling| [&filling[..], &[next]].concat()));
        }
        fillings = longer;
    }
    fillings
}

fn total(candidates: &Candidates, cells: CellSet, filling: &[Candidate]) -> usize {
    let digits = cells.iter().map(|cell| candidates.values()[cell]).chain(filling.iter().map(|placed| placed.digit));
    digits.map(usize::from).sum()
}

fn follows_from_sum(candidates: &Candidates, step: &Step, cells: CellSet, sum: usize) -> bool {
    follows_from_fillings(candidates, step, cells & candidates.empty(), &|filling| {
        total(candidates, cells, filling) == sum
    })
}

fn follows_from_fillings(
    candidates: &Candidates,
    step: &Step,
    cells: CellSet,
    works: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let left: Vec<_> = fillings(candidates, cells, &|_, _| true).into_iter().filter(|filling| works(filling)).collect();
    let is_in_none = |gone: Candidate| cells.contains(gone.cell) && !left.iter().any(|filling| filling.contains(&gone));
    !left.is_empty()
        && match step.effect.placed() {
            Some(placed) => left.iter().all(|filling| filling.contains(&placed)),
            None => removes_only(step, &is_in_none),
        }
}

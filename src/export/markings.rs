//! A puzzle's markings as the fields of its JSON. `formats/markings.rs` reads them.

use serde::Serialize;

use crate::sudoku::board::{Cell, Layout, Marking, Variant};
use crate::sudoku::constraint::{EVEN, ODD, WHITE};

#[derive(Serialize)]
#[serde(untagged)]
pub enum MarkingsJson {
    Killer { cages: Vec<Cage> },
    Thermo { thermos: Vec<Vec<Cell>> },
    Kropki { dots: Vec<Dot> },
    Greater { greater: Vec<Vec<Cell>> },
    OddEven { odd: Vec<Cell>, even: Vec<Cell> },
}

#[derive(Serialize)]
pub struct Cage {
    sum: usize,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
pub struct Dot {
    cells: Vec<Cell>,
    color: &'static str,
}

impl MarkingsJson {
    pub fn of(layout: &Layout) -> Option<Self> {
        let (all, cells) = (layout.markings().iter(), |marking: &Marking| Vec::from_iter(marking.path()));
        let holding = |value| all.clone().filter(|marking| marking.value == value).flat_map(Marking::path).collect();
        let dot = |dot: &Marking| Dot { cells: cells(dot), color: if dot.value == WHITE { "white" } else { "black" } };
        Some(match layout.kind().variant() {
            Variant::Killer => {
                Self::Killer { cages: all.map(|cage| Cage { sum: cage.value, cells: cells(cage) }).collect() }
            }
            Variant::Thermo => Self::Thermo { thermos: all.map(cells).collect() },
            Variant::Kropki => Self::Kropki { dots: all.map(dot).collect() },
            Variant::Greater => Self::Greater { greater: all.map(cells).collect() },
            Variant::OddEven => Self::OddEven { odd: holding(ODD), even: holding(EVEN) },
            Variant::Classic
            | Variant::X
            | Variant::Windoku
            | Variant::Jigsaw
            | Variant::Samurai
            | Variant::AntiKnight => return None,
        })
    }
}

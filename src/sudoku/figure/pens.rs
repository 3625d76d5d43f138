//! How each ink looks in black on white, for PDF and for pictures that stand alone.

use super::Ink;
use super::cages::{DASH, DASH_PERIOD};

/// Greys run from 0 for black. Widths and dashes are in the same unit as the cell.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub fill: Option<u8>,
    pub stroke: Option<Stroke>,
    pub dash: Option<Dash>,
    pub square_ends: bool,
    pub bold: bool,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub grey: u8,
    pub width: f32,
}

#[derive(Clone, Copy)]
pub struct Dash {
    pub on: f32,
    pub off: f32,
}

/// No line is thinner than `least`, and every tint is dark enough for a press to hold.
pub fn pen(ink: Ink, cell: f32, least: f32) -> Pen {
    let thin = (cell * 0.02).min(1.2).max(least);
    let filled = |grey| Pen { fill: Some(grey), ..Pen::default() };
    let line = |width: f32| Pen { stroke: Some(Stroke { grey: 0, width }), ..Pen::default() };
    match ink {
        Ink::CellLine => line(thin),
        Ink::BoxLine => Pen { square_ends: true, ..line((thin * 3.4).min(cell * 0.095).max(thin * 2.0)) },
        Ink::Given | Ink::KeyCandidate => Pen { bold: true, ..filled(0) },
        Ink::PlacedDigit => Pen { bold: true, ..filled(255) },
        Ink::Entry | Ink::Sum | Ink::Label | Ink::Candidate | Ink::Placed | Ink::ArrowHead => filled(0),
        Ink::Guide => Pen { stroke: Some(Stroke { grey: 90, width: thin }), ..Pen::default() },
        Ink::Backdrop => Pen { fill: Some(220), stroke: Some(Stroke { grey: 140, width: thin }), ..Pen::default() },
        Ink::WhiteDot => Pen { fill: Some(255), ..line(thin * 1.15) },
        Ink::BlackDot => Pen { fill: Some(0), ..line(thin * 1.15) },
        Ink::Clearing => filled(255),
        Ink::Sign => line((cell * 0.035).max(thin * 1.3)),
        Ink::Cage => Pen {
            dash: Some(Dash { on: cell * DASH, off: cell * (DASH_PERIOD - DASH) }),
            ..line((thin * 0.8).max(least))
        },
        Ink::Tint => filled(226),
        Ink::Area => filled(216),
        Ink::Focus => filled(190),
        Ink::Ringed | Ink::Boxed => Pen { fill: Some(255), ..line(thin) },
        Ink::Strike => line(thin * 1.15),
        Ink::StrongLink => line(thin * 1.6),
        Ink::WeakLink => Pen { dash: Some(Dash { on: cell * 0.1, off: cell * 0.08 }), ..line(thin) },
    }
}

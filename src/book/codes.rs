//! QR codes that open a printed puzzle on the site.

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use super::Composer;
use crate::catalog::Entry;
use crate::job::{Error, Result, setting};
use crate::sudoku::figure::Point;
use crate::sudoku::link;
use crate::typeset::{Align, Content, MM, Matrix, Rect, Size, Target, Type};

/// The side of one square of a code. Phones read half a millimetre easily.
const MODULE: f32 = 0.5 * MM;
/// The clear border that readers need.
const QUIET: f32 = 4.0 * MODULE + 2.0;

pub struct Code {
    address: String,
    code: Matrix,
}

impl Code {
    /// The fragment carries the puzzle itself, since paper outlives sites.
    pub fn new(base_url: &str, entry: &Entry) -> Result<Self> {
        let address = format!("{base_url}{}#{}", entry.page(), link::fragment(entry.puzzle.givens()));
        // Digits pack into less than half the room of other characters.
        let runs: Vec<&[u8]> = address.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        let is_number = |run: &[u8]| run.len() >= 12 && run[0].is_ascii_digit();
        let segment = |runs: &[&[u8]]| match runs {
            [run] if is_number(run) => QrSegment::make_numeric(&String::from_utf8_lossy(run)),
            _ => QrSegment::make_bytes(&runs.concat()),
        };
        let segments: Vec<_> = runs.chunk_by(|a, b| !is_number(a) && !is_number(b)).map(segment).collect();
        // Trying all eight masks would take longer than making the puzzle, and any is valid.
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::MAX,
            Some(Mask::new(4)),
            true,
        )
        .map_err(|_| Error::unmet("it is too long for a QR code").blame(setting("base-url")).advise("shorten it"))?;
        Ok(Self { address, code: Matrix::new(&code) })
    }

    fn side(&self) -> f32 {
        self.code.size as f32 * MODULE
    }
}

impl<'a> Composer<'a> {
    /// The room that the largest of some codes needs with its id: the width beside a grid, or the height below one.
    pub fn room_for_codes(&self, codes: &[Code], entries: &[&Entry]) -> Option<Size> {
        let side = codes.iter().map(Code::side).reduce(f32::max)?;
        let longest = entries.iter().map(|entry| &entry.id).max_by_key(|id| id.len())?;
        Some(Size::new(side.max(self.measure(longest, self.id_type()) * 1.05) + QUIET + 4.0, side + QUIET))
    }

    fn id_type(&self) -> Type {
        Type::regular(self.style.limits.type_size.max(7.5))
    }

    /// Sets a code and its id in the bottom right corner of a slot.
    pub fn code(&mut self, code: &'a Code, id: &str, Point { x: right, y: bottom }: Point, beside: bool) {
        let (side, kind) = (code.side(), self.id_type());
        let (x, y) = (right - side, bottom - side);
        self.add(x, y, Content::Code { code: &code.code, side });
        self.link(Rect::square(x, y, side), Target::Address(code.address.clone()));
        let (end, baseline) = if beside { (right, y - QUIET) } else { (x - QUIET, bottom) };
        self.line(id, kind, end, baseline, Align::Right);
    }
}

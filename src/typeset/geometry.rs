//! Sizes and places on paper. Lengths are in points, and places count from the top left corner.

use crate::sudoku::figure::Point;

pub const INCH: f32 = 72.0;
pub const MM: f32 = INCH / 25.4;
pub const A4: Size = Size::new(210.0 * MM, 297.0 * MM);
pub const LETTER: Size = Size::new(8.5 * INCH, 11.0 * INCH);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// One page of a sheet that is folded across its long side.
    pub fn folded(self) -> Self {
        Self::new(self.width.max(self.height) / 2.0, self.width.min(self.height))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub corner: Point,
    pub size: Size,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: Point::new(x, y), size: Size::new(width, height) }
    }

    pub const fn square(x: f32, y: f32, side: f32) -> Self {
        Self::new(x, y, side, side)
    }

    pub fn right(self) -> f32 {
        self.corner.x + self.size.width
    }

    pub fn bottom(self) -> f32 {
        self.corner.y + self.size.height
    }
}

/// A length such as `0.5in`, `12mm` or `1.2cm`, in points. A bare number is in inches.
pub fn length(text: &str) -> Option<f32> {
    let text = text.trim().to_lowercase();
    let units = [("mm", MM), ("cm", 10.0 * MM), ("pt", 1.0), ("in", INCH), ("\"", INCH), ("", INCH)];
    let (number, unit) = units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    number.trim().parse::<f32>().ok().filter(|number| number.is_finite()).map(|number| number * unit)
}

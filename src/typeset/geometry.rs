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

    pub fn between(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn centre(self) -> Point {
        Point::new(self.corner.x + self.size.width / 2.0, self.corner.y + self.size.height / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (Point { x, y }, right, bottom) = (self.corner, self.right(), self.bottom());
        [self.corner, Point::new(right, y), Point::new(right, bottom), Point::new(x, bottom)]
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { corner: Point::new(self.corner.x + x, self.corner.y + y), ..self }
    }

    /// Smaller by so much on each side.
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::between(self.corner.x + x, self.corner.y + y, self.right() - x, self.bottom() - y)
    }

    /// How far another lies inside it at the nearest side, which is negative if it sticks out.
    pub fn clearance(self, inner: Self) -> f32 {
        let across = (inner.corner.x - self.corner.x).min(self.right() - inner.right());
        across.min(inner.corner.y - self.corner.y).min(self.bottom() - inner.bottom())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.x.max(other.corner.x) < self.right().min(other.right())
            && self.corner.y.max(other.corner.y) < self.bottom().min(other.bottom())
    }
}

/// A clockwise rotation about the origin.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub cos: f32,
    pub sin: f32,
}

impl Turn {
    pub const QUARTER: Self = Self { cos: 0.0, sin: 1.0 };

    /// The turn of a line that falls so far for each unit across. An angle would need `sin`, whose last digit differs
    /// between platforms.
    pub fn of_slope(slope: f32) -> Self {
        let length = (1.0 + slope * slope).sqrt();
        Self { cos: 1.0 / length, sin: slope / length }
    }

    pub fn point(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.cos - y * self.sin, x * self.sin + y * self.cos)
    }

    /// The least upright area that holds a turned one.
    pub fn bounds(self, area: Rect) -> Rect {
        let (centre, cos, sin) = (self.point(area.centre()), self.cos.abs(), self.sin.abs());
        let Size { width, height } = area.size;
        let size = Size::new(width * cos + height * sin, width * sin + height * cos);
        Rect::new(centre.x - size.width / 2.0, centre.y - size.height / 2.0, size.width, size.height)
    }
}

/// A length such as `0.5in`, `12mm` or `1.2cm`, in points. A bare number is in inches.
pub fn length(text: &str) -> Option<f32> {
    let text = text.trim().to_lowercase();
    let units = [("mm", MM), ("cm", 10.0 * MM), ("pt", 1.0), ("in", INCH), ("\"", INCH), ("", INCH)];
    let (number, unit) = units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    number.trim().parse::<f32>().ok().filter(|number| number.is_finite()).map(|number| number * unit)
}

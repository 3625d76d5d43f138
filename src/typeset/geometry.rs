//! Sizes and places on paper.

/// Lengths are in points.
pub const INCH: f32 = 72.0;
pub const MM: f32 = INCH / 25.4;
pub const A4: (f32, f32) = (210.0 * MM, 297.0 * MM);
pub const LETTER: (f32, f32) = (8.5 * INCH, 11.0 * INCH);

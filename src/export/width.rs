//! How wide a PNG or a PDF is.

use crate::job::values::{self, Parsed};
use crate::typeset::{INCH, MM, length};

const WIDEST_IN_PIXELS: u32 = 10_000;

#[derive(Clone, Copy)]
pub enum Width {
    Points(f32),
    Pixels(u32),
}

impl Width {
    pub const USUAL: Self = Self::Points(80.0 * MM);

    /// A bare number could be millimetres, inches or pixels, so it is refused.
    pub fn parse(text: &str) -> Parsed<Self> {
        let text = text.trim().to_lowercase();
        if let Some(pixels) = text.strip_suffix("px") {
            let pixels = pixels.trim().parse().ok().filter(|pixels| (1..=WIDEST_IN_PIXELS).contains(pixels));
            return pixels.map(Self::Pixels).ok_or_else(|| format!("expected up to {WIDEST_IN_PIXELS} whole pixels"));
        }
        match length(&text).filter(|_| !text.ends_with(|last: char| last.is_ascii_digit() || last == '.')) {
            Some(points) if (20.0 * MM..=1000.0 * MM).contains(&points) => Ok(Self::Points(points)),
            Some(_) => Err("expected a width from 20mm to 1000mm".into()),
            None => Err("expected a width with its unit, such as 80mm, 3in or 1200px".into()),
        }
    }

    pub fn points(self, dpi: usize) -> f32 {
        match self {
            Self::Points(points) => points,
            Self::Pixels(pixels) => pixels as f32 / dpi as f32 * INCH,
        }
    }

    pub fn pixels(self, dpi: usize) -> u32 {
        (self.points(dpi) / INCH * dpi as f32).round() as u32
    }

    /// Fails if a picture would take too much memory.
    pub fn check_pixels(self, dpi: usize) -> Parsed<()> {
        match self.pixels(dpi) {
            ..=WIDEST_IN_PIXELS => Ok(()),
            pixels => Err(format!("at {dpi} dpi it is {pixels} pixels, and the limit is {WIDEST_IN_PIXELS}")),
        }
    }
}

pub fn text(text: &str) -> Parsed<String> {
    Width::parse(text).map(|_| text.into())
}

pub fn dpi(text: &str) -> Parsed<usize> {
    values::count_up_to(text, 4800)
}

//! Amazon KDP's rules for a paperback in black ink with no bleed. Lengths are in points.

use std::ops::RangeInclusive;

use super::Paper;
use crate::job::{Error, Result, phrase, setting};
use crate::typeset::{INCH, Size};

/// 0.75 pt is the rule; this meets every wording of it.
pub const THINNEST_LINE: f32 = 0.85;
pub const SMALLEST_TYPE: f32 = 7.0;
pub const OUTER_MARGIN: f32 = 0.25 * INCH;
pub const BLEED: f32 = 0.125 * INCH;
pub const SPINE_TEXT_FROM_PAGES: usize = 80;
pub const SPINE_CLEARANCE: f32 = 0.0625 * INCH;
/// The height at the foot of the back cover that the barcode needs: its own, and its gap from the trim.
pub const BARCODE_ZONE: f32 = (1.2 + 0.25) * INCH;

pub fn spine(pages: usize, paper: Paper) -> f32 {
    pages as f32 * INCH * if paper == Paper::White { 0.002252 } else { 0.0025 }
}

pub fn inside_margin(pages: usize) -> f32 {
    let steps = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    (0.375 + 0.125 * steps as f32) * INCH
}

/// The page counts allowed for a trim. A custom one gets the limit of the standard trim that is next larger.
pub fn page_counts(Size { width, height }: Size, paper: Paper) -> Result<RangeInclusive<usize>> {
    let hundredths = |length: f32| (length / INCH * 100.0).round() as u32;
    let (width, height) = (hundredths(width), hundredths(height));
    if !(400..=850).contains(&width) || !(600..=1169).contains(&height) {
        let nearest = format!("{}x{}", width.clamp(400, 850) as f32 / 100.0, height.clamp(600, 1169) as f32 / 100.0);
        return Err(Error::unmet("KDP prints trims from 4 to 8.5 in wide and 6 to 11.69 in high")
            .blame(setting("page"))
            .advise(phrase!["the nearest is ", setting("page").to(nearest)]));
    }
    let (white, cream) = match (width, height) {
        (..=800, ..=1000) => (828, 776),
        (..=825, ..=825) => (800, 750),
        (..=827, _) => (780, 730),
        _ => (590, 550),
    };
    Ok(24..=if paper == Paper::White { white } else { cream })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_follow_the_trim_and_the_page_count() {
        let most =
            |width: f32, height: f32, paper| *page_counts(Size::new(width * INCH, height * INCH), paper).unwrap().end();
        assert_eq!(
            [
                most(6.0, 9.0, Paper::White),
                most(8.25, 6.0, Paper::Cream),
                most(8.27, 11.69, Paper::White),
                most(8.5, 8.5, Paper::White)
            ],
            [828, 750, 780, 590]
        );
        assert_eq!(
            [150, 151, 301, 700, 701].map(|pages| inside_margin(pages) / INCH),
            [0.375, 0.5, 0.625, 0.75, 0.875]
        );
    }
}

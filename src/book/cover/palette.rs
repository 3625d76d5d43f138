//! A cover's colours, all worked out from one.

use crate::typeset::Colour;

/// Each volume of a series takes the next.
const SERIES: [u32; 8] = [0x124a9c, 0xc41e2a, 0x08704f, 0x582a8f, 0x006d82, 0xb0175f, 0xb8430a, 0x22252e];
const YELLOW: Colour = hex(0xffd52e);
const RED: Colour = hex(0xd4202c);
/// All are light enough for dark digits, and neighbours in the list differ well.
const BRIGHTS: [u32; 7] = [0xffd52e, 0xff7d6b, 0x52d6c5, 0xffa63d, 0x7cc4ff, 0xff9fcb, 0xa9e05a];
/// Contrast ratios, as WCAG 2 measures them, with a little to spare.
const FOR_TEXT: f32 = 4.56;
const FOR_LARGE_TEXT: f32 = 3.2;
const FOR_SHAPES: f32 = 1.9;
/// How far apart two colours are, over all three channels, if one shows on the other.
const DISTINCT: u32 = 110;

/// A fill, and the colour of text on it.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub fill: Colour,
    pub ink: Colour,
}

#[derive(Clone, Debug)]
pub struct Palette {
    /// The chosen colour itself.
    pub main: Pair,
    /// One that stands out from it.
    pub accent: Pair,
    /// Its hue, nearly black and nearly white.
    pub deep: Pair,
    pub pale: Pair,
    /// Those that are not too like the chosen colour.
    pub brights: Vec<Colour>,
}

impl Palette {
    pub fn of_volume(volume: u64) -> Self {
        Self::new(hex(SERIES[((volume - 1) % SERIES.len() as u64) as usize]))
    }

    pub fn new(main: Colour) -> Self {
        // Yellow turns olive as it darkens, so light colours get a blue-black.
        let deep = if luminance(main) > 0.4 { hex(0x161a26) } else { mix(main, hex(0x05060c), 0.76) };
        let pair = |fill: Colour| {
            let ink = if contrast(fill, Colour::WHITE) >= FOR_TEXT { Colour::WHITE } else { deep };
            Pair { fill, ink: legible(ink, fill) }
        };
        let accent = [YELLOW, RED, deep].into_iter().find(|&accent| contrast(accent, main) >= FOR_SHAPES);
        let mut differences = BRIGHTS.map(|bright| difference(hex(bright), main));
        differences.sort_unstable();
        // No more than two go, since a grid's regions need the rest.
        let least = differences[2].min(DISTINCT);
        let brights = BRIGHTS.map(hex).into_iter().filter(|&bright| difference(bright, main) >= least).collect();
        Self {
            main: pair(main),
            accent: pair(accent.unwrap_or(deep)),
            deep: pair(deep),
            pale: pair(mix(main, hex(0xfffdf7), 0.96)),
            brights,
        }
    }

    /// The chosen colour, or the deep one where that would be lost on white.
    pub fn strong(&self) -> Pair {
        if contrast(self.main.fill, Colour::WHITE) >= 1.25 { self.main } else { self.deep }
    }

    /// The strong colour thinned with white, for the cells of a grid.
    pub fn tint(&self, strength: f32) -> Colour {
        mix(Colour::WHITE, self.strong().fill, strength)
    }

    /// For a plate on the chosen colour: the deep one, or white where that would be lost.
    pub fn plate(&self) -> Pair {
        let white = Pair { fill: Colour::WHITE, ink: self.deep.fill };
        if contrast(self.main.fill, self.deep.fill) >= 1.4 { self.deep } else { white }
    }

    /// The accent or the chosen colour, whichever is the brighter on a plate.
    pub fn highlight(&self, plate: Pair) -> Colour {
        let (accent, main) = (self.accent.fill, self.main.fill);
        plate.large_ink(if contrast(accent, plate.fill) >= contrast(main, plate.fill) { accent } else { main })
    }

    pub fn pastels(&self, whiteness: f32) -> Vec<Colour> {
        self.brights.iter().map(|&bright| mix(bright, Colour::WHITE, whiteness)).collect()
    }
}

impl Pair {
    /// Another colour for large text on the fill, if it can be read there.
    pub fn large_ink(self, wanted: Colour) -> Colour {
        if contrast(wanted, self.fill) >= FOR_LARGE_TEXT { wanted } else { self.ink }
    }

    pub fn small_ink(self, wanted: Colour) -> Colour {
        if contrast(wanted, self.fill) >= FOR_TEXT { wanted } else { self.ink }
    }

    /// Titles stay white on a middling colour, where dark ones would look dull.
    pub fn title_ink(self) -> Colour {
        self.large_ink(Colour::WHITE)
    }
}

pub const fn hex(rgb: u32) -> Colour {
    Colour::Rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

fn channels(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Grey(grey) => [grey; 3],
        Colour::Rgb(red, green, blue) => [red, green, blue],
    }
}

/// `part` of the way from one colour to another. It stands in for transparency, which printers refuse.
pub fn mix(from: Colour, to: Colour, part: f32) -> Colour {
    let (from, to) = (channels(from).map(f32::from), channels(to).map(f32::from));
    let [red, green, blue] = [0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * part).round() as u8);
    Colour::Rgb(red, green, blue)
}

fn difference(one: Colour, other: Colour) -> u32 {
    channels(one).into_iter().zip(channels(other)).map(|(one, other)| u32::from(one.abs_diff(other))).sum()
}

fn luminance(colour: Colour) -> f32 {
    let [red, green, blue] = channels(colour).map(|channel| {
        let level = (f32::from(channel) / 255.0 + 0.055) / 1.055;
        // Nearly the power 2.4, from square roots, which are the same on every platform.
        let eighth = level.sqrt().sqrt().sqrt();
        level * level * eighth * eighth * eighth * eighth.sqrt().sqrt()
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: Colour, other: Colour) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    (one / other).max(other / one)
}

/// Darkens an ink until it can be read on a fill, unless it already can.
fn legible(ink: Colour, fill: Colour) -> Colour {
    let mut darker = (0..10).map(|step| mix(ink, Colour::BLACK, step as f32 / 10.0));
    darker.find(|&ink| contrast(ink, fill) >= FOR_TEXT).unwrap_or(Colour::BLACK)
}

#[test]
fn text_can_be_read_whatever_the_colour() {
    let exact = |colour| {
        let linear = |level: f64| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = channels(colour).map(|channel| linear(f64::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = |one, other| f64::max(exact(one) / exact(other), exact(other) / exact(one));
    let level = |step: u32| (step % 16 * 17) as u8;
    let sweep = (0..4096).map(|at| Colour::Rgb(level(at), level(at / 16), level(at / 256)));
    for colour in sweep.chain((0..=255).map(Colour::Grey)).chain(SERIES.map(hex)) {
        let palette = Palette::new(colour);
        for pair in [palette.main, palette.accent, palette.deep, palette.pale, palette.strong(), palette.plate()] {
            assert!(ratio(pair.fill, pair.ink) >= 4.5, "{colour:?}: {pair:?}");
            for large in [pair.title_ink(), palette.highlight(pair)] {
                assert!(ratio(pair.fill, large) >= 3.0, "{colour:?}: {pair:?}");
            }
        }
        for &cell in palette.brights.iter().chain(&[palette.tint(0.35)]) {
            assert!(ratio(cell, palette.deep.fill) >= 4.5, "{colour:?}: {cell:?}");
        }
        assert!(ratio(palette.accent.fill, colour) >= 1.8 && palette.brights.len() >= 5, "{colour:?}");
    }
}

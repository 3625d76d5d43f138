//! The pictures that a job uses, in the order of the digits.

use std::path::{Path, PathBuf};

use super::animals::ANIMALS;
use super::food::FOOD;
use super::shapes::SHAPES;
use super::{Drawing, folder};
use crate::catalog::Selection;
use crate::job::{Error, Result, phrase, setting, values};
use crate::sudoku::board::Symbols;
use crate::typeset::{Image, Inks, Size};
use crate::words::Words;

const BUILT_IN: [(&str, &[Drawing]); 3] = [("shapes", SHAPES), ("animals", ANIMALS), ("food", FOOD)];

pub struct Pictures(Vec<Picture>);

pub enum Picture {
    Drawn(&'static Drawing),
    File(Image),
}

impl Picture {
    /// For a screen reader, and wherever only text can go.
    pub fn name(&self, words: &Words) -> String {
        match self {
            Self::Drawn(drawing) => words.text(drawing.name).into(),
            Self::File(image) => {
                let is_unspeakable =
                    |character: char| character.is_control() || Symbols::picture_of(character).is_some();
                image.path.file_stem().unwrap_or_default().to_string_lossy().replace(is_unspeakable, " ")
            }
        }
    }
}

impl Pictures {
    /// What the settings `symbols` and `pictures` ask for. Of a folder, only the files that are needed are read.
    pub fn choose(
        symbols: &Option<String>,
        pictures: Option<&Path>,
        inks: Inks,
        selection: &Selection,
    ) -> Result<(Symbols, Option<Self>)> {
        let Some(choice) = pictures else {
            return Ok((values::read_optional("symbols", symbols, str::parse)?.unwrap_or_default(), None));
        };
        if symbols.is_some() {
            let cause = phrase![setting("pictures"), " and ", setting("symbols"), " both replace the digits"];
            return Err(Error::usage(cause).advise("give only one"));
        }
        let pictures = Self::load(choice, inks, selection.most_symbols())?;
        Ok((pictures.symbols(), Some(pictures)))
    }

    /// `choice` is the name of a built-in set, or else a folder.
    fn load(choice: &Path, inks: Inks, most: usize) -> Result<Self> {
        if let Some(drawings) = built_in(choice) {
            return Ok(Self(drawings.iter().map(Picture::Drawn).collect()));
        }
        let images = if choice.is_dir() { folder::read(choice, inks, most) } else { Err(unknown(choice)) };
        let images = images.map_err(|error| error.blame(setting("pictures")))?;
        Ok(Self(images.into_iter().map(Picture::File).collect()))
    }

    pub fn is_built_in(choice: &Path) -> bool {
        built_in(choice).is_some()
    }

    pub fn all(&self) -> &[Picture] {
        &self.0
    }

    pub fn symbols(&self) -> Symbols {
        Symbols::pictures(self.0.len())
    }

    /// The files that they were read from.
    pub fn files(&self) -> Vec<PathBuf> {
        self.images().map(|image| image.path.clone()).collect()
    }

    /// A warning for each of the first `count` that has too few pixels for a square of `side` points.
    pub fn shortfalls(&self, side: f32, count: usize) -> Vec<String> {
        self.images().take(count).filter_map(|image| image.shortfall(fitted(image, side))).collect()
    }

    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.0.iter().filter_map(|picture| if let Picture::File(image) = picture { Some(image) } else { None })
    }
}

/// The size at which all of it fits in a square.
pub fn fitted(image: &Image, side: f32) -> Size {
    let Size { width, height } = image.pixels;
    let scale = side / width.max(height);
    Size::new(width * scale, height * scale)
}

/// Names are compared as text, so that `shapes/` is a folder.
fn built_in(choice: &Path) -> Option<&'static [Drawing]> {
    BUILT_IN.iter().find(|(name, _)| choice.as_os_str() == *name).map(|(_, drawings)| *drawings)
}

fn unknown(choice: &Path) -> Error {
    let names = BUILT_IN.map(|(name, _)| name).join(", ");
    Error::input(format!("{} is neither a built-in set nor a folder", choice.display()))
        .advise(format!("give one of {names}, or a folder with a PNG or a JPEG for each digit"))
}

#[test]
fn every_drawing_stays_in_its_square() {
    use kurbo::{BezPath, Rect, Shape};

    let side = f64::from(Drawing::SIDE);
    let room = Rect::new(0.0, 0.0, side, side).inset(-f64::from(Drawing::LINE) / 2.0);
    for drawing in BUILT_IN.iter().flat_map(|(_, drawings)| *drawings) {
        for part in drawing.parts {
            let bounds = BezPath::from_svg(part.path()).unwrap().bounding_box();
            assert!(room.contains_rect(bounds), "{}: {bounds:?}", drawing.name);
        }
    }
}

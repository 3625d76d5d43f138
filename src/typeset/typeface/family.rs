//! Finds the regular, bold and italic in a file: among a collection's faces, and along a variable font's axes.

use std::path::Path;
use std::sync::Arc;

use skrifa::attribute::Style;
use skrifa::string::StringId;
use skrifa::{MetadataProvider, Tag};

use super::file::{FontFile, name, split_face};
use super::line::Emphasis;
use crate::job::Result;
use crate::typeset::Inks;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 700.0;
/// The least difference in weight that reads as bold.
const CONTRAST: f32 = 150.0;
/// In degrees, where a font's axis leaves the choice.
const SLANT: f32 = -12.0;

const WEIGHT_AXIS: Tag = Tag::new(b"wght");
const ITALIC_AXIS: Tag = Tag::new(b"ital");
const SLANT_AXIS: Tag = Tag::new(b"slnt");

/// A face of a file, with its axes set.
#[derive(Clone)]
pub struct Instance {
    pub file: Arc<FontFile>,
    pub index: u32,
    pub axes: Vec<(Tag, f32)>,
    family: Option<String>,
    weight: f32,
    /// 1 is neither narrow nor wide.
    width: f32,
    is_italic: bool,
}

fn weight_for(emphasis: Emphasis) -> f32 {
    if emphasis.bold { BOLD_WEIGHT } else { REGULAR_WEIGHT }
}

impl Instance {
    /// The face that a setting names: by its number, or else the nearest to `emphasis`, in `partner`'s family
    /// if the file has that.
    pub fn open(
        font: &Path,
        setting: &'static str,
        inks: Inks,
        emphasis: Emphasis,
        partner: Option<&Self>,
    ) -> Result<Self> {
        let (path, number) = split_face(font);
        let file = Arc::new(FontFile::read(&path, setting, inks)?);
        let distance = |face: &Self| {
            let is_stranger = partner.is_some_and(|partner| partner.family != face.family);
            let from_width = (face.width - partner.map_or(1.0, |partner| partner.width)).abs() * 100.0;
            (is_stranger, face.is_italic, from_width as u32, face.weight_from(weight_for(emphasis)))
        };
        let nearest = || Self::all(&file, emphasis).min_by_key(distance).map(|face| face.index);
        let index = number.or_else(nearest).unwrap_or(0);
        file.check(index)?;
        Self::new(&file, index, emphasis).ok_or_else(|| file.damaged())
    }

    /// Its family's bold, if the file has one that is clearly heavier.
    pub fn bold(&self) -> Option<Self> {
        self.relatives(Emphasis::BOLD)
            .filter(|other| other.is_italic == self.is_italic && other.weight >= self.weight + CONTRAST)
            .min_by_key(|other| (other.weight_from(BOLD_WEIGHT), other.index != self.index))
    }

    /// Its family's italic of the same weight. `bold` says which weight its own axes are set for.
    pub fn italic(&self, bold: bool) -> Option<Self> {
        self.relatives(Emphasis { bold, italic: true })
            .filter(|other| other.is_italic && !self.is_italic && (other.weight - self.weight).abs() < CONTRAST)
            .min_by_key(|other| (other.weight_from(self.weight), other.index != self.index))
    }

    /// Whether the two are one design at one weight.
    pub fn looks_like(&self, other: &Self) -> bool {
        let full_name = |of: &Self| name(&of.file.face(of.index)?, StringId::FULL_NAME);
        self.weight == other.weight && full_name(self) == full_name(other)
    }

    fn weight_from(&self, weight: f32) -> u32 {
        (self.weight - weight).abs() as u32
    }

    /// The usable faces of its family and width, itself among them.
    fn relatives(&self, emphasis: Emphasis) -> impl Iterator<Item = Self> {
        Self::all(&self.file, emphasis).filter(|other| {
            other.family == self.family && other.width == self.width && self.file.check(other.index).is_ok()
        })
    }

    fn all(file: &Arc<FontFile>, emphasis: Emphasis) -> impl Iterator<Item = Self> {
        (0..file.face_count).filter_map(move |index| Self::new(file, index, emphasis))
    }

    /// As near to `emphasis` as the face's axes go.
    fn new(file: &Arc<FontFile>, index: u32, emphasis: Emphasis) -> Option<Self> {
        let face = file.face(index)?;
        let attributes = face.attributes();
        let mut instance = Self {
            file: file.clone(),
            index,
            axes: Vec::new(),
            family: name(&face, StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| name(&face, StringId::FAMILY_NAME)),
            weight: attributes.weight.value(),
            width: attributes.stretch.ratio(),
            is_italic: attributes.style != Style::Normal,
        };
        // Unlike `clamp`, this takes a damaged axis whose ends are the wrong way round.
        let nearest =
            |tag, value: f32| face.axes().get_by_tag(tag).map(|axis| value.min(axis.max_value()).max(axis.min_value()));
        if let Some(weight) = nearest(WEIGHT_AXIS, weight_for(emphasis)) {
            instance.weight = weight;
            instance.axes.push((WEIGHT_AXIS, weight));
        }
        if emphasis.italic {
            let leaning = |(tag, value)| Some((tag, nearest(tag, value).filter(|&value| value != 0.0)?));
            if let Some(axis) = [(ITALIC_AXIS, 1.0), (SLANT_AXIS, SLANT)].into_iter().find_map(leaning) {
                instance.is_italic = true;
                instance.axes.push(axis);
            }
        }
        Some(instance)
    }
}

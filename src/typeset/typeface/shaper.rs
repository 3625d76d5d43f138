//! Turns a run of text into glyphs of one face.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{BufferFlags, Direction, FontRef, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, UnicodeBuffer};
use unicode_script::Script;

use super::file::Bytes;
use super::line::{Glyph, Source};
use crate::sudoku::figure::Point;

/// How a run of text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writing {
    pub script: Script,
    pub is_right_to_left: bool,
}

struct Tables {
    bytes: Bytes,
    data: ShaperData,
    instance: ShaperInstance,
}

type Borrowed<'a> = harfrust::Shaper<'a>;

self_cell::self_cell!(
    struct Parsed {
        owner: Tables,
        #[covariant]
        dependent: Borrowed,
    }
);

pub struct Shaper {
    parsed: Parsed,
    /// Planning how to shape takes far longer than shaping a caption.
    plans: Mutex<Vec<(Writing, Arc<ShapePlan>)>>,
}

pub fn parse(bytes: &Bytes, index: u32) -> FontRef<'_> {
    FontRef::from_index((**bytes).as_ref(), index).expect("a face is checked when its file is read")
}

impl Shaper {
    pub fn new(bytes: &Bytes, index: u32, axes: &[(harfrust::Tag, f32)]) -> Self {
        let font = parse(bytes, index);
        let instance = ShaperInstance::from_variations(&font, axes.iter().copied());
        let tables = Tables { bytes: bytes.clone(), data: ShaperData::new(&font), instance };
        let parsed = Parsed::new(tables, |tables| {
            tables.data.shaper(&parse(&tables.bytes, index)).instance(Some(&tables.instance)).build()
        });
        Self { parsed, plans: Mutex::default() }
    }

    /// Adds the glyphs for a part of `text`, from left to right. The rest decides how its ends are joined.
    pub fn shape(&self, text: &str, part: Range<usize>, writing: Writing, source: Source, glyphs: &mut Vec<Glyph>) {
        let (shaper, plan) = (self.parsed.borrow_dependent(), self.plan(writing));
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_pre_context(&text[..part.start]);
        buffer.set_post_context(&text[part.end..]);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(plan.direction());
        if let Some(script) = plan.script() {
            buffer.set_script(script);
        }
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(&plan)));

        let mut starts: Vec<u32> = shaped.glyph_infos().iter().map(|info| info.cluster).collect();
        starts.sort_unstable();
        let end_of = |start: u32| {
            starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(part.len() as u32)
        };
        let (first, em) = (part.start as u32, shaper.units_per_em() as f32);
        glyphs.extend(shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| Glyph {
            source,
            id: info.glyph_id.try_into().unwrap_or(Glyph::MISSING),
            advance: position.x_advance as f32 / em,
            offset: Point::new(position.x_offset as f32 / em, position.y_offset as f32 / em),
            cluster: first + info.cluster..first + end_of(info.cluster),
        }));
    }

    fn plan(&self, writing: Writing) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|(planned, _)| *planned == writing) {
            return plan.clone();
        }
        let direction = if writing.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        let script = harfrust::Script::from_iso15924_tag(harfrust::Tag::from_u32(writing.script.as_iso15924_tag()));
        let plan = Arc::new(ShapePlan::new(self.parsed.borrow_dependent(), direction, script, None, &[]));
        plans.push((writing, plan.clone()));
        plan
    }
}

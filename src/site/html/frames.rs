//! The lines of a grid, written once for a page that shows many.

use std::collections::BTreeMap;

use crate::browser;
use crate::catalog::Entry;
use crate::sudoku::board::{Kind, Layout};
use crate::svg::CELL;

/// For the kinds whose puzzles share a frame.
#[derive(Default)]
pub struct Frames(BTreeMap<Kind, Frame>);

struct Frame {
    id: String,
    /// The whole element, and what is inside it.
    svg: String,
    shapes: String,
}

impl Frames {
    /// A grid or a picture, with a reference in the place of its frame.
    pub fn shared(&mut self, kind: Kind, markup: String) -> String {
        let Some(layout) = Layout::standard(kind) else { return markup };
        let Frame { id, svg, shapes } = self.0.entry(kind).or_insert_with(|| {
            let svg = browser::frame(&layout, None).to_string();
            let shapes = svg.trim_end_matches("</svg>").split_once('>').unwrap_or_default().1.into();
            Frame { id: format!("_{}", Entry::prefix(kind)), svg, shapes }
        });
        let reference = format!(r##"<use href="#{id}"/>"##);
        match markup.strip_suffix("</div>").and_then(|grid| grid.strip_suffix(svg.as_str())) {
            Some(cells) => format!("{cells}<svg class=figure>{reference}</svg></div>"),
            None => markup.replacen(shapes.as_str(), &reference, 1),
        }
    }

    /// Each has the class too, since in some browsers a copy is styled without regard to where it is used.
    pub fn definitions(&self) -> String {
        let symbol = |(kind, Frame { id, shapes, .. }): (&Kind, &Frame)| {
            let side = kind.side() as f32 * CELL;
            format!(
                r#"<symbol id="{id}" viewBox="0 0 {side} {side}" overflow="visible"><g class="figure">{shapes}</g></symbol>"#
            )
        };
        format!(r#"<svg class="unseen" aria-hidden="true">{}</svg>"#, String::from_iter(self.0.iter().map(symbol)))
    }
}

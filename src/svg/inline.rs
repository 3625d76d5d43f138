//! A figure as SVG inside a page. Runs of like shapes share one element, which keeps pages small.

use super::paths::{CAP_HEIGHT, CELL, escaped, length, outline};
use super::pictures::place;
use crate::sudoku::figure::{Figure, Ink, Placement, Point, Shape};

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::CellLine => "thin",
        Ink::BoxLine => "thick",
        Ink::Tint => "tint",
        Ink::Guide => "guide",
        Ink::Backdrop => "backdrop",
        Ink::WhiteDot => "white",
        Ink::BlackDot => "black",
        Ink::Clearing => "clearing",
        Ink::Sign => "sign",
        Ink::Cage => "cage",
        Ink::Sum => "sum",
        Ink::Given => "given",
        Ink::Entry => "entry",
        Ink::Area => "area",
        Ink::Focus => "focus",
        Ink::Label => "label",
        Ink::Candidate => "mark",
        Ink::KeyCandidate => "key",
        Ink::Ringed => "ring",
        Ink::Boxed => "boxed",
        Ink::Strike => "strike",
        Ink::Placed => "placed",
        Ink::PlacedDigit => "won",
        Ink::StrongLink => "strong",
        Ink::WeakLink => "weak",
        Ink::ArrowHead => "head",
    }
}

/// An element for a page, styled by the site's stylesheet. Without a label it is decoration.
pub fn inline(figure: &Figure, label: Option<&str>) -> String {
    let side = figure.side() as f32 * CELL;
    let role =
        label.map_or(r#"aria-hidden="true""#.into(), |label| format!(r#"role="img" aria-label="{}""#, escaped(label)));
    let mut svg = format!(r#"<svg class="figure" viewBox="0 0 {side} {side}" {role}>"#);
    shapes(figure, &mut svg);
    svg + "</svg>"
}

fn shapes(figure: &Figure, svg: &mut String) {
    for run in figure.runs() {
        let pictures = Placement::in_run(figure, run);
        if !pictures.is_empty() {
            svg.extend([r#"<g class=""#, class(run[0].0), r#"">"#]);
            place(svg, "href", &pictures);
            svg.push_str("</g>");
            continue;
        }
        let (ink, first) = &run[0];
        let run = run.iter().map(|(_, shape)| shape);
        match first {
            Shape::Text { size, .. } => text(svg, class(*ink), *size, run),
            _ => {
                svg.extend([r#"<path class=""#, class(*ink), r#"" d=""#]);
                run.for_each(|shape| outline(svg, shape));
                svg.push_str(r#""/>"#);
            }
        }
    }
}

fn text<'a>(svg: &mut String, class: &str, size: f32, run: impl Iterator<Item = &'a Shape>) {
    let texts: Vec<(Point, &str)> = run
        .filter_map(|shape| if let Shape::Text { at, text, .. } = shape { Some((*at, text.as_str())) } else { None })
        .collect();
    svg.extend([r#"<g class=""#, class, r#"" font-size=""#]);
    length(svg, size);
    svg.push_str(r#"">"#);
    // A list of x positions centres each character on its own, so it serves only single ones.
    let is_single = |text: &str| text.len() == 1;
    for line in texts.chunk_by(|(a, first), (b, second)| a.y == b.y && is_single(first) && is_single(second)) {
        for (at, (point, _)) in line.iter().enumerate() {
            svg.push_str(if at == 0 { r#"<text x=""# } else { " " });
            length(svg, point.x);
        }
        svg.push_str(r#"" y=""#);
        length(svg, line[0].0.y + size * CAP_HEIGHT / 2.0);
        svg.push_str(r#"">"#);
        line.iter().for_each(|(_, text)| svg.push_str(&escaped(text)));
        svg.push_str("</text>");
    }
    svg.push_str("</g>");
}

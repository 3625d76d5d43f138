//! The pictures that stand in for digits, as SVG. A page or a file defines each once, and then refers to it.

use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::typeset::{Drawing, Image, ImageFormat, Inks, Part};

/// In a square of [`Drawing::SIDE`]. In black ink its areas are white.
pub fn paths(drawing: &Drawing, inks: Inks) -> String {
    let pen = r##"fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round""##;
    let mut svg = format!(r#"<g {pen} stroke-width="{}">"#, Drawing::LINE);
    for &part in drawing.parts {
        let attributes = match part {
            Part::Area(..) if inks == Inks::Black => r##" fill="#fff""##.into(),
            Part::Area(colouring, _) => format!(r##" class="coloured" fill="#{:06x}""##, colouring as u32),
            Part::Line(_) => String::new(),
            Part::Detail(_) => format!(r#" stroke-width="{}""#, Drawing::DETAIL_LINE),
            Part::Solid(_) => r##" fill="#000" stroke="none""##.into(),
        };
        let _ = write!(svg, r#"<path{attributes} d="{}"/>"#, part.path());
    }
    svg + "</g>"
}

/// A file, fitted whole in the same square. `href` is the name of the attribute, which older programs want prefixed.
pub fn image(href: &str, address: &str) -> String {
    format!(r#"<image width="{0}" height="{0}" {href}="{address}"/>"#, Drawing::SIDE)
}

pub fn data_address(image: &Image) -> String {
    let format = if image.format == ImageFormat::Png { "png" } else { "jpeg" };
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(&*image.bytes))
}

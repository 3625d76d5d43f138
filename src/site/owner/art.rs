//! A logo or an icon. A page shows it as a picture, so no script in an SVG ever runs there.

use std::path::Path;

use quick_xml::events::Event as Xml;

use crate::job::{Error, Event, Listener, Result, read_bytes};
use crate::site::asset::{Asset, too_heavy};
use crate::typeset::{Image, ImageFormat, Inks, Size};

const LARGEST: u64 = 20 << 20;
const HEAVY_BYTES: usize = 500_000;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub struct Art {
    pub asset: Asset,
    pub media_type: &'static str,
    /// Of a PNG or a JPEG, which are all that phones' home screens and sharing cards take.
    pub pixels: Option<Size>,
}

impl Art {
    /// Its content says what it is, since a host goes by the name that it gets here.
    pub fn read(name: &str, path: &Path, on: Listener) -> Result<Self> {
        let bytes = read_bytes(path, LARGEST)?;
        let (extension, media_type, pixels) = match &bytes[..] {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] => match Image::read(path, Inks::Colour)? {
                Image { format: ImageFormat::Png, pixels, .. } => ("png", "image/png", Some(pixels)),
                Image { format: ImageFormat::Jpeg, pixels, .. } => ("jpg", "image/jpeg", Some(pixels)),
            },
            [b'G', b'I', b'F', b'8', ..] => ("gif", "image/gif", None),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => ("webp", "image/webp", None),
            [0, 0, 1, 0, ..] => ("ico", "image/x-icon", None),
            _ => {
                check_svg(&bytes).map_err(|cause| Error::input(format!("{} {cause}", path.display())))?;
                ("svg", "image/svg+xml", None)
            }
        };
        if bytes.len() > HEAVY_BYTES {
            on(Event::Note(&too_heavy(path, bytes.len())));
        }
        Ok(Self { asset: Asset::new(name, extension, bytes), media_type, pixels })
    }
}

/// A browser shows nothing at all of an SVG that has one fault in its XML, or no namespace.
fn check_svg(bytes: &[u8]) -> std::result::Result<(), String> {
    let not_a_picture = || "is not an SVG, PNG, JPEG, GIF, WebP or ICO picture; save it as one".to_owned();
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let (mut reader, mut has_root, mut depth) = (quick_xml::Reader::from_str(&text), false, 0);
    loop {
        let event = reader.read_event();
        match &event {
            Ok(Xml::Start(tag) | Xml::Empty(tag)) if !has_root => {
                if tag.local_name().as_ref() != "svg" {
                    return Err(not_a_picture());
                }
                if !text.contains(SVG_NAMESPACE) {
                    return Err(format!(r#"has no namespace; add xmlns="{SVG_NAMESPACE}" to its first tag"#));
                }
                has_root = true;
            }
            Ok(Xml::Eof) | Err(_) if !has_root => return Err(not_a_picture()),
            Ok(Xml::Eof) if depth == 0 => return Ok(()),
            Ok(Xml::Eof) => return Err("is damaged: it ends before its tags do".into()),
            Err(cause) => return Err(format!("is damaged: {cause}")),
            Ok(_) => {}
        }
        depth += i32::from(matches!(event, Ok(Xml::Start(_)))) - i32::from(matches!(event, Ok(Xml::End(_))));
    }
}

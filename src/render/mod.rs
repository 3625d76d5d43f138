//! Plans and figures as bytes. Nothing here touches a file.

mod assets;
mod html;
pub mod json;
mod site;
mod svg;

pub use site::Site;

/// A count with its noun: `1 puzzle`, `1,200 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if count == 1 { "" } else { "s" })
}

/// Text made safe between tags and in quoted attributes, in HTML and XML.
fn escaped(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['&', '<', '>', '"']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

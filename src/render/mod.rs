//! Plans and figures as bytes. Nothing here touches a file.

mod assets;
mod hosting;
mod html;
pub mod json;
pub mod pdf;
mod pens;
pub mod picture;
mod site;
mod svg;

pub use hosting::Hosting;
pub use site::Site;

/// Text made safe between tags and in quoted attributes, in HTML and XML.
fn escaped(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['&', '<', '>', '"']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

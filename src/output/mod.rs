//! The only code that writes or removes files.

mod files;
mod folder;
mod fresh;
mod lock;
mod protected;
mod record;
mod sameness;
mod staging;
mod survey;
mod swap;

pub use files::Files;
pub use folder::Folder;
pub use fresh::write_new;
pub use protected::Protected;
pub use record::{is_inside, name_of};

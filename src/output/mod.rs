//! The only code that writes or removes files.

mod files;
mod folder;
mod record;

pub use files::write_files;
pub use folder::Folder;

//! The only code that writes or removes files.

mod folder;
mod record;

pub use folder::Folder;

//! What an owner adds to a site: pages, HTML, art and files.

mod additions;
mod art;
mod files;
mod front_matter;
mod markdown;
mod pages;
mod slot;

pub use additions::Owner;
pub use art::Art;
pub use pages::OwnPage;

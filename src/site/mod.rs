//! A site: its pages, its assets, and what a host needs.

mod assets;
mod booklet_pdf;
mod context;
mod hosting;
mod html;
mod pages;
mod plan;
mod render;
pub mod routes;
mod svg;

use assets::Assets;
pub use context::Site;
pub use hosting::Hosting;
use pages::Page;
use plan::{Booklet, Place, SitePlan};
pub use render::render;

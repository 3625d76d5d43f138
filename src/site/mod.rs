//! A site: its pages, its assets, and what a host needs.

mod assets;
mod booklet_pdf;
mod hosting;
mod html;
mod plan;
mod render;
pub mod routes;
mod svg;

pub use hosting::Hosting;
use plan::{Booklet, SitePlan};
pub use render::Site;

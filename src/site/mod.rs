//! A site: its pages, its assets, and what a host needs.

mod asset;
mod assets;
mod booklet_pdf;
mod build;
mod context;
mod gallery;
mod hosting;
mod html;
mod own_files;
mod pages;
mod picture_notes;
mod plan;
mod render;
mod routes;
mod spec;
mod usages;

use assets::Assets;
pub use build::build_site;
use context::Site;
use hosting::Hosting;
use pages::Page;
use plan::{Booklet, Place, SitePlan};
pub use spec::SiteSpec;

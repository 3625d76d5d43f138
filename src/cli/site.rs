//! `gen-site`: build the site.

use anyhow::Result;

use super::options::SiteOptions;
use super::{appearance, choose, console, own_files};
use crate::output::Folder;
use crate::site::{Hosting, Site, routes};

pub fn run(options: &SiteOptions) -> Result<()> {
    let earlier_files = Folder::check(&options.out, options.force)?;
    let seed = || {
        if earlier_files.contains(routes::MANIFEST) {
            choose::seed_of(&options.out.join(routes::MANIFEST))
        } else {
            Ok(None)
        }
    };
    let appearance = appearance::read(&options.appearance, &[])?;
    let own = options
        .static_folder
        .as_ref()
        .map(|folder| own_files::list(folder, &options.out))
        .transpose()?
        .unwrap_or_default();
    let hosting = Hosting {
        base_url: options.appearance.base_url.clone(),
        own_files: own.iter().map(|(route, _)| route.clone()).collect(),
    };
    let catalog = choose::catalog(choose::request(&options.puzzles, seed)?, &appearance.symbols)?;

    let (site, folder) = (Site::new(&catalog, &appearance, &hosting), Folder::open(&options.out, options.force)?);
    let bar = console::progress("Writing", site.pages.len() as u64);
    crate::site::render(&site, &|route, bytes| folder.write(route, bytes), &|| bar.inc(1))?;
    own_files::copy(&own, &folder)?;
    folder.commit()?;
    drop(bar);

    console::say(&format!("Built {}.", choose::contents(&catalog)));
    choose::report_origin(&catalog.request);
    console::say(&format!("Open {}", options.out.join(routes::index(1)).display()));
    Ok(())
}

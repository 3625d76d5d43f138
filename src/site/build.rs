//! From a spec to a site in its folder.

use super::picture_notes::picture_notes;
use super::render::render;
use super::{Hosting, Site, SiteSpec, own_files, routes};
use crate::book::{Appearance, appearance_settings};
use crate::catalog::{Catalog, Request};
use crate::job::{Error, Event, Report, Result, setting, values};
use crate::output::{Folder, Protected};
use crate::typeset::Inks;

/// Builds a static site, as `gen-site` does. The old site stays until all of the new one is written.
///
/// `on` is told of notes and progress.
///
/// ```
/// use gen_site::{Event, SiteSpec};
///
/// let mut spec = SiteSpec::default();
/// spec.puzzles.count = Some(5);
/// spec.puzzles.seed = Some("42".into());
/// spec.title = Some("Club Sudoku".into());
/// # let folder = tempfile::tempdir().unwrap();
/// spec.out = folder.path().join("public");
///
/// let report = gen_site::build_site(&spec, &|event| {
///     if let Event::Note(note) = event {
///         eprintln!("{note}");
///     }
/// })?;
/// assert_eq!(report.outputs, [spec.out.join("index.html")]);
/// assert!(spec.out.join("puzzles/hard-1.html").is_file());
/// # Ok::<(), gen_site::Error>(())
/// ```
pub fn build_site(spec: &SiteSpec, on: &(dyn Fn(Event) + Sync)) -> Result<Report> {
    values::checked("out", values::folder(&spec.out))?;
    let appearance = Appearance::load(appearance_settings!(spec, Inks::Colour), &spec.puzzles)?;
    let blame_static = |error: Error| error.blame(setting("static"));
    let own = match &spec.static_folder {
        Some(folder) => own_files::list(folder, &spec.out).map_err(blame_static)?,
        None => Vec::new(),
    };
    let hosting = Hosting {
        base_url: values::read_optional("base-url", &spec.base_url, values::base_url)?,
        own_files: own.iter().map(|(route, _)| route.clone()).collect(),
    };
    let list = spec.out.join(routes::MANIFEST);
    let protected = Protected::new(&spec.puzzles, &appearance.files).except_list(&list);
    // The folder is locked before its seed is read, so that no other build comes between.
    let folder = Folder::open(&spec.out, spec.force, &protected, on)?;
    let earlier_list = folder.had(routes::MANIFEST).then_some(list.as_path());
    let catalog = Catalog::new(Request::new(&spec.puzzles, earlier_list, on)?, &appearance.symbols, on)?;

    let site = Site::new(&catalog, &appearance, &hosting);
    picture_notes(&site).iter().for_each(|note| on(Event::Note(note)));
    on(Event::Stage("Writing", site.pages.len() as u64));
    render(&site, &|route, bytes| folder.write(route, bytes), &|| on(Event::Progress(1)))?;
    own_files::copy(&own, &folder).map_err(blame_static)?;
    folder.commit()?;
    Ok(Report { outputs: vec![spec.out.join(routes::index(1))], ..catalog.report(&appearance.words) })
}

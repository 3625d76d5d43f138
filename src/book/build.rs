//! From a spec to a book's files.

use super::cover::{Cover, template};
use super::destination::Destination;
use super::fitting::Fitting;
use super::pagination::typeset;
use super::printer::rules_for;
use super::{Appearance, AppearanceSettings, Book, BookOptions, BookSpec};
use crate::catalog::{Catalog, Request};
use crate::job::{Error, Event, Report, Result, phrase, setting};
use crate::typeset::Document;

/// Makes a print-ready PDF book, as `gen-site book` does. Nothing is written until all of it is set.
///
/// `on` is told of notes and progress.
///
/// ```
/// use gen_site::{BookSpec, SectionSpec, Variant};
///
/// let mut killers = SectionSpec::default();
/// killers.title = Some("Sums".into());
/// killers.variant = vec![Variant::Killer];
///
/// let mut spec = BookSpec::default();
/// spec.puzzles.count = Some(2);
/// spec.puzzles.section = vec![SectionSpec::default(), killers];
/// # let folder = tempfile::tempdir().unwrap();
/// spec.out = folder.path().join("puzzles.pdf");
///
/// let report = gen_site::build_book(&spec, &|_| {})?;
/// assert_eq!(report.puzzles, 4);
/// assert!(report.outputs[0].is_file());
/// # Ok::<(), gen_site::Error>(())
/// ```
pub fn build_book(spec: &BookSpec, on: &(dyn Fn(Event) + Sync)) -> Result<Report> {
    if spec.fold && spec.printer.is_some() {
        let cause =
            phrase![setting("fold"), " is for printing at home, and ", setting("printer"), " needs single pages"];
        return Err(Error::usage(cause).advise("leave one out"));
    }
    let request = Request::new(&spec.puzzles, None, on)?;
    if spec.base_url.is_some() && spec.puzzles.seed.is_none() && request.generated_count() > 0 {
        return Err(Error::usage("the site must be able to hold the same puzzles")
            .blame(setting("base-url"))
            .advise(phrase!["give ", setting("seed"), " or ", setting("input")]));
    }
    let printer = rules_for(spec.printer, spec.binding, spec.spine.is_some());
    let settings = AppearanceSettings {
        title: &spec.title,
        large_print: spec.large_print,
        symbols: &spec.symbols,
        pictures: &spec.pictures,
        font: &spec.font,
        bold_font: &spec.bold_font,
        words: &spec.words,
        inks: printer.inks,
    };
    let appearance = Appearance::load(settings, &spec.puzzles)?;
    let cover = spec.has_cover().then(|| Cover::load(spec, &appearance)).transpose()?;
    let read: Vec<_> = cover.iter().flat_map(Cover::files).chain(appearance.files.clone()).collect();
    let destination = Destination::new(spec, &read)?;
    let options = BookOptions::new(spec, printer, &request, &appearance)?;
    options.check(&appearance, &request.generated_kinds())?;
    let fitting = options.is_for_press().then(|| Fitting::new(&options, &appearance)).transpose()?;
    if let Some(fitting) = &fitting {
        fitting.check_count(&request)?;
    }

    let catalog = Catalog::new(request, &appearance.symbols, on)?;
    let first_number = catalog.request.places(catalog.entries.len()).start + 1;
    let options = BookOptions { first_number, ..options.clone() };
    let steps = options.key_steps(&catalog.entries, &appearance);
    let book = Book::new(&catalog.entries, &steps, &options, &appearance)?;
    let typeset = typeset(&book)?;
    let pages = typeset.interior.pages.len();
    if let Some(fitting) = &fitting {
        fitting.check_pages(&catalog, &steps, pages)?;
    }

    let draw = |document: Document| appearance.pdf(if spec.fold { document.folded() } else { document });
    let (interior, audit) = draw(typeset.interior)?;
    let (mut pdfs, mut measures) = (vec![interior], Vec::new());
    if let Some(answers) = typeset.answers {
        pdfs.push(draw(answers)?.0);
    }
    if let Some(cover) = &cover {
        let sheet = options.cover_sheet(pages);
        let document = cover.set(&book, &sheet, on)?;
        let (bytes, cover_audit) =
            appearance.pdf(if spec.fold || fitting.is_some() { document } else { document.halved() })?;
        if let Some(fitting) = &fitting {
            measures = fitting.measures(&book, pages, &audit, &cover_audit)?;
            measures.extend(cover.measures(&book, &sheet, &cover_audit)?);
        }
        pdfs.push(bytes);
        if spec.cover_template {
            pdfs.push(appearance.pdf(template(&book, &sheet, pages))?.0);
        }
    }
    destination.write(&pdfs, on)?;
    Ok(Report { outputs: destination.paths, pages: Some(pages), measures, ..catalog.report(&appearance.words) })
}

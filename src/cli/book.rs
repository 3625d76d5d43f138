//! `gen-site book`: one print-ready book.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::options::BookCommand;
use super::{appearance, choose, console, printer, wrong_usage};
use crate::book::{Book, BookOptions, Titles, counted};
use crate::catalog::Request;
use crate::output::write_files;
use crate::typeset::{Document, pdf};

pub fn run(command: &BookCommand) -> Result<()> {
    if command.appearance.base_url.is_some() && command.puzzles.seed.is_none() && command.puzzles.input.is_empty() {
        return Err(wrong_usage("--base-url needs --seed or --input, so that the site can hold the same puzzles"));
    }
    if command.fold && command.printer.is_some() {
        return Err(wrong_usage("--fold is for printing at home, and --printer needs single pages; leave one out"));
    }
    let request = choose::request(&command.puzzles, || Ok(None))?;
    let options = options(command, &request);
    let more_text = [("--subtitle", &command.subtitle), ("--author", &command.author)];
    let (appearance, typeface) = appearance::read(&command.appearance, &more_text)?;
    if request.input.is_empty() {
        options.check(&appearance, &request.kinds)?;
    }
    let fitting = printer::Fitting::new(&options, &appearance, &typeface)?;
    fitting.iter().try_for_each(|fitting| fitting.check_count(&request))?;

    let catalog = choose::catalog(request, &appearance.symbols)?;
    let book = Book::new(&catalog.entries, &options, &appearance, &typeface)?;
    let typeset = book.typeset()?;
    let pages = typeset.interior.pages.len();
    fitting.iter().try_for_each(|fitting| fitting.check_pages(&catalog, pages))?;

    let draw = |document: Document| {
        pdf::write(&if command.fold { document.folded() } else { document }, &typeface, &appearance.symbols)
    };
    let (interior, audit) = draw(typeset.interior)?;
    let mut files = vec![(command.out.clone(), interior)];
    if let Some(answers) = typeset.answers {
        files.push((beside(&command.out, "answers"), draw(answers)?.0));
    }
    let mut checked = None;
    if let Some(paper) = options.kdp {
        let cover = book.cover(pages, paper);
        let (bytes, cover_audit) = pdf::write(&cover, &typeface, &appearance.symbols)?;
        checked =
            fitting.map(|fitting| fitting.report(&book, pages, &audit, (cover.size, &cover_audit))).transpose()?;
        files.push((beside(&command.out, "cover"), bytes));
    }
    write_files(&files)?;

    let names = crate::sudoku::explain::list(files.iter().map(|(path, _)| path.display().to_string()), "and");
    console::say(&format!("Wrote {names}: {} on {}.", choose::contents(&catalog), counted(pages, "page")));
    choose::report_origin(&catalog.request);
    if command.fold {
        let sheets = counted(pages.div_ceil(4), "sheet");
        console::say(&format!("Print it double-sided, flipping on the short edge, then fold the {sheets} together."));
    }
    checked.inspect(|report| console::say(report));
    Ok(())
}

fn options(command: &BookCommand, request: &Request) -> BookOptions {
    let (short, long) = (command.page.0.min(command.page.1), command.page.0.max(command.page.1));
    BookOptions {
        page: if command.fold { (long / 2.0, short) } else { command.page },
        per_page: command.per_page,
        answers_per_page: command.answers_per_page.map(usize::from),
        answers: command.answers,
        plain: command.plain,
        fold: command.fold,
        kdp: command.printer.as_ref().map(|_| command.paper),
        titles: Titles {
            title: command.appearance.title.clone(),
            subtitle: command.subtitle.clone(),
            author: command.author.clone(),
            volume: volume(command),
        },
        base_url: command.appearance.base_url.clone(),
        volume: *request.volumes.start(),
        first_number: request.places().start + 1,
    }
}

/// A book says which volume it is if one was asked for, unless its titles already do.
fn volume(command: &BookCommand) -> Option<String> {
    let (first, last) = command.puzzles.volume.clone()?.into_inner();
    let titles = format!("{} {}", command.appearance.title, command.subtitle.as_deref().unwrap_or_default());
    let is_said = titles.split(|character: char| !character.is_ascii_digit()).any(|number| number == first.to_string());
    (!is_said).then(|| if first == last { format!("Volume {first}") } else { format!("Volumes {first}–{last}") })
}

/// `book-cover.pdf` for `book.pdf`.
fn beside(book: &Path, part: &str) -> PathBuf {
    let mut name = book.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{part}.pdf"));
    book.with_file_name(name)
}

//! `gen-site book`: one print-ready book.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::console::{self, counted};
use super::options::BookCommand;
use super::{appearance, choose, printer, wrong_usage};
use crate::book::{Book, BookOptions};
use crate::catalog::Request;
use crate::output::write_files;
use crate::sudoku::{Message, message};
use crate::typeset::{Document, pdf};
use crate::words::Words;

pub fn run(command: &BookCommand) -> Result<()> {
    if command.appearance.base_url.is_some() && command.puzzles.seed.is_none() && command.puzzles.input.is_empty() {
        return Err(wrong_usage("--base-url needs --seed or --input, so that the site can hold the same puzzles"));
    }
    if command.fold && command.printer.is_some() {
        return Err(wrong_usage("--fold is for printing at home, and --printer needs single pages; leave one out"));
    }
    let request = choose::request(&command.puzzles, || Ok(None))?;
    let more_text = [("--subtitle", &command.subtitle), ("--author", &command.author)];
    let appearance = appearance::read(&command.appearance, &more_text)?;
    let options = options(command, &request, &appearance.words);
    if request.input.is_empty() {
        options.check(&appearance, &request.kinds)?;
    }
    let fitting = printer::Fitting::new(&options, &appearance)?;
    fitting.iter().try_for_each(|fitting| fitting.check_count(&request))?;

    let catalog = choose::catalog(request, &appearance.symbols)?;
    let book = Book::new(&catalog.entries, &options, &appearance)?;
    let typeset = crate::book::typeset(&book)?;
    let pages = typeset.interior.pages.len();
    fitting.iter().try_for_each(|fitting| fitting.check_pages(&catalog, pages))?;

    let draw = |document: Document| {
        pdf::write(&if command.fold { document.folded() } else { document }, &appearance.typeface, &appearance.symbols)
    };
    let (interior, audit) = draw(typeset.interior)?;
    let mut files = vec![(command.out.clone(), interior)];
    if let Some(answers) = typeset.answers {
        files.push((beside(&command.out, "answers"), draw(answers)?.0));
    }
    let mut checked = None;
    if let Some(paper) = options.kdp {
        let cover = crate::book::cover(&book, pages, paper);
        let (bytes, cover_audit) = pdf::write(&cover, &appearance.typeface, &appearance.symbols)?;
        checked =
            fitting.map(|fitting| fitting.report(&book, pages, &audit, (cover.size, &cover_audit))).transpose()?;
        files.push((beside(&command.out, "cover"), bytes));
    }
    write_files(&files)?;

    let names = console::list(files.iter().map(|(path, _)| path.display().to_string()));
    console::say(&format!("Wrote {names}: {} on {}.", choose::contents(&catalog), counted(pages, "page")));
    choose::report_origin(&catalog.request);
    if command.fold {
        let sheets = counted(pages.div_ceil(4), "sheet");
        console::say(&format!("Print it double-sided, flipping on the short edge, then fold the {sheets} together."));
    }
    checked.inspect(|report| console::say(report));
    Ok(())
}

fn options(command: &BookCommand, request: &Request, words: &Words) -> BookOptions {
    BookOptions {
        page: if command.fold { command.page.folded() } else { command.page },
        per_page: command.per_page,
        answers_per_page: command.answers_per_page.map(usize::from),
        answers: command.answers,
        plain: command.plain,
        fold: command.fold,
        kdp: command.printer.as_ref().map(|_| command.paper),
        subtitle: command.subtitle.clone(),
        author: command.author.clone(),
        volume_label: volume(command).map(|label| words.say(label)),
        base_url: command.appearance.base_url.clone(),
        volume: *request.volumes.start(),
        first_number: request.places().start + 1,
    }
}

/// A book says which volume it is if one was asked for, unless its titles already do.
fn volume(command: &BookCommand) -> Option<Message> {
    let (first, last) = command.puzzles.volume.clone()?.into_inner();
    let titles = format!("{} {}", command.appearance.title, command.subtitle.as_deref().unwrap_or_default());
    let is_said = titles.split(|character: char| !character.is_ascii_digit()).any(|number| number == first.to_string());
    (!is_said).then(|| {
        if first == last { message!("book-volume", number = first) } else { message!("book-volumes", first, last) }
    })
}

/// `book-cover.pdf` for `book.pdf`.
fn beside(book: &Path, part: &str) -> PathBuf {
    let mut name = book.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{part}.pdf"));
    book.with_file_name(name)
}

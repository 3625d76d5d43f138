//! The title page, and the copyright page on its back.

use super::{Book, Composer};
use crate::job::{Error, Result, phrase, setting};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::{Join, message};
use crate::typeset::{Align, Paragraph, Size, Type};

/// The title's type is this part of the page's width, up to so many points.
const TITLE_SHARE: f32 = 1.0 / 8.0;
const LARGEST_TITLE: f32 = 60.0;
/// In ems of the body.
const PIP: f32 = 0.6;
const AFTER_TITLE: f32 = 0.6;
const AROUND_PIPS: f32 = 1.4;
const AFTER_FACTS: f32 = 2.0;
/// Of the spare height: what goes above the title, and above the author. The rest is above the publisher.
const ABOVE_TITLE: f32 = 0.3;
const ABOVE_AUTHOR: f32 = 0.3;

/// In ems of the copyright page's type.
const NOTICE_MEASURE: f32 = 36.0;
const BETWEEN_NOTICES: f32 = 0.9;

pub fn title_page(composer: &mut Composer, book: &Book) -> Result<()> {
    let (style, options) = (composer.style, book.options);
    let (width, height, em) = (style.width(), style.height(), style.body);
    // Each takes no more than a share of the page's height.
    let fit = |text: Option<&str>, kind: Type, share: f32| {
        let area = Size::new(width, height * share);
        Paragraph::fitted(&book.appearance.typeface, text.unwrap_or_default(), kind, em, area)
    };
    let title = fit(Some(&book.appearance.title), Type::bold((width * TITLE_SHARE).min(LARGEST_TITLE)), 0.36);
    let subtitle = fit(options.subtitle.as_deref(), Type::regular(em * 1.5), 0.16);
    let facts = fit(Some(&book.say(Join::Facts.of(book.facts()))), Type::regular(em), 0.1);
    let author = fit(options.author.as_deref(), Type::bold(em * 1.3), 0.12);
    let publisher = fit(options.publisher.as_deref(), Type::regular(em), 0.08);
    let words: f32 = [&title, &subtitle, &facts, &author, &publisher].map(Paragraph::height).iter().sum();
    let spare = height - words - (AFTER_TITLE + PIP + 2.0 * AROUND_PIPS + AFTER_FACTS) * em - 1.0;
    if spare < 0.0 {
        let texts = phrase![setting("title"), ", ", setting("subtitle"), ", ", setting("author"), " and "];
        let cause = phrase![texts, setting("publisher"), format!(" are too long for one page even at {em} pt")];
        return Err(Error::unmet(cause).advise("shorten one"));
    }

    composer.new_page(None);
    composer.bookmark(&book.appearance.words.text("book-title-page"));
    composer.y = spare * ABOVE_TITLE;
    composer.centred(title, AFTER_TITLE * em);
    composer.centred(subtitle, AROUND_PIPS * em);
    composer.pips(Level::Diabolical, PIP * em);
    composer.y += AROUND_PIPS * em;
    composer.centred(facts, AFTER_FACTS * em + spare * ABOVE_AUTHOR);
    composer.centred(author, spare * (1.0 - ABOVE_TITLE - ABOVE_AUTHOR));
    composer.centred(publisher, 0.0);
    Ok(())
}

pub fn copyright_page(composer: &mut Composer, book: &Book) {
    let (style, options) = (composer.style, book.options);
    let (size, mut notices) = (style.small, Vec::new());
    let mut add =
        |text: String, kind| notices.push(composer.wrap(&text, kind, style.width().min(NOTICE_MEASURE * size)));
    if options.has_imprint() {
        let titles = [Some(&book.appearance.title), options.subtitle.as_ref(), options.volume_label.as_ref()];
        add(book.say(Join::Facts.of(titles.into_iter().flatten().cloned())), Type::bold(size));
    }
    for notice in options.imprint(&book.appearance.words, true) {
        add(notice, Type::regular(size));
    }
    let colophon = match (book.has_ratings(), book.kinds().contains(&Kind::CLASSIC)) {
        (false, _) => vec![message!("book-colophon-unrated")],
        (true, false) => vec![message!("book-colophon")],
        (true, true) => vec![message!("book-colophon"), message!("book-colophon-scale")],
    };
    add(book.say(Join::Sentences.of(colophon)), Type::regular(size));

    let height: f32 = notices.iter().map(|notice| notice.height() + BETWEEN_NOTICES * size).sum();
    composer.new_page(None);
    composer.y = (style.height() - height).max(0.0);
    for notice in notices {
        composer.flow(notice, 0.0, Align::Left);
        composer.y += BETWEEN_NOTICES * size;
    }
}

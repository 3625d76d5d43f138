//! The pages before the puzzles, and the page that opens each section.

use super::composer::Listing;
use super::{Book, Composer};
use crate::catalog::Section;
use crate::job::{Error, Result, phrase, setting};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::{Join, message};
use crate::typeset::{Align, CAP_CENTRE, Colour, Content, Item, LEADING, Paragraph, Rect, Size, Target, Type};

/// In the contents: the narrowest page that has a column for the puzzles' numbers, in ems, and where that starts.
const WIDTH_FOR_NUMBERS: f32 = 30.0;
const NUMBERS_COLUMN: f32 = 0.52;

pub fn title_page(composer: &mut Composer, book: &Book) -> Result<()> {
    let (style, options) = (composer.style, book.options);
    let (width, height, least) = (style.width(), style.height(), style.body);
    let fit = |text: &str, kind: Type, share: f32| {
        Paragraph::fitted(&book.appearance.typeface, text, kind, least, Size::new(width, height * share))
    };
    let title = fit(&book.appearance.title, Type::bold((width / 9.0).min(52.0)), 0.36);
    let subtitle = fit(options.subtitle.as_deref().unwrap_or_default(), Type::regular(least * 1.5), 0.16);
    let author = fit(options.author.as_deref().unwrap_or_default(), Type::bold(least * 1.3), 0.12);
    let facts = fit(&book.say(Join::Facts.of(book.facts())), Type::regular(least), 0.1);
    let spare = height - title.height() - subtitle.height() - author.height() - facts.height() - 6.0 * least;
    if spare < 0.0 {
        let texts = phrase![setting("title"), ", ", setting("subtitle"), " and ", setting("author")];
        return Err(
            Error::unmet(texts.then(format!(" are too long for one page even at {least} pt"))).advise("shorten one")
        );
    }

    composer.new_page(None);
    composer.bookmark(&book.appearance.words.text("book-title-page"));
    composer.y = spare * 0.3;
    composer.centred(title, least * 0.6);
    composer.centred(subtitle, least * 1.4);
    pips(composer, Level::Diabolical, least * 0.6);
    composer.y += least * 1.4;
    composer.centred(facts, spare * 0.55);
    composer.centred(author, 0.0);
    Ok(())
}

/// A centred row of squares, one for each level, that are black up to `hardest`.
fn pips(composer: &mut Composer, hardest: Level, side: f32) {
    for (pip, level) in Level::ALL.into_iter().enumerate() {
        let colour = if level <= hardest { Colour::BLACK } else { Colour::Grey(200) };
        let x = composer.style.width() / 2.0 + (pip as f32 * 1.5 - 3.5) * side;
        composer.extend([Item::block(Rect::square(x, composer.y, side), colour)]);
    }
    composer.y += side;
}

pub fn colophon(composer: &mut Composer, book: &Book) {
    let (style, mut sentences) = (composer.style, vec![message!("book-colophon")]);
    if book.kinds().contains(&Kind::CLASSIC) {
        sentences.push(message!("book-colophon-scale"));
    }
    let text = book.say(Join::Sentences.of(sentences));
    let paragraph = composer.wrap(&text, Type::regular(style.small), style.width().min(30.0 * style.small));
    composer.new_page(None);
    composer.y = (style.height() - paragraph.height() - 1.0).max(0.0);
    composer.flow(paragraph, 0.0, Align::Left);
}

pub fn contents(composer: &mut Composer, listings: &[Listing]) {
    let (style, title) = (composer.style, composer.appearance.words.text("book-contents"));
    composer.new_page(Some(&title));
    composer.bookmark(&title);
    composer.heading(&title);
    let (step, width, regular) = (style.body * 2.3, style.width(), Type::regular(style.body));
    for Listing { title, numbers, page } in listings {
        let numbers = numbers.as_ref().filter(|_| width > WIDTH_FOR_NUMBERS * style.body);
        let room = if numbers.is_some() { width * NUMBERS_COLUMN - style.body } else { width - 3.0 * style.body };
        let title = composer.wrap(title, Type::bold(style.body), room);
        let extra = title.height() - style.body * LEADING;
        composer.make_room(step + extra);
        let (top, baseline) = (composer.y, composer.y + extra + step / 2.0 + CAP_CENTRE * style.body);
        composer.add(0.0, top, Content::Rule { length: width });
        composer.link(Rect::new(0.0, top, width, step + extra), Target::Page(*page));
        composer.line(&(page + 1).to_string(), regular, width, baseline, Align::Right);
        if let Some(numbers) = numbers {
            composer.line(numbers, regular, width * NUMBERS_COLUMN, baseline, Align::Left);
        }
        composer.extend(title.items(0.0, top + (step - style.body * LEADING) / 2.0, Align::Left));
        composer.y += step + extra;
    }
}

pub fn opener(composer: &mut Composer, book: &Book, section: &Section, numbers: &str) {
    let (style, title) = (composer.style, book.say(section.title()));
    composer.new_page(None);
    composer.list(&title, Some(numbers.into()));
    let area = Size::new(style.width(), style.height() * 0.2);
    let title = Paragraph::fitted(&book.appearance.typeface, &title, Type::bold(style.heading * 1.7), style.body, area);
    let rules = match section.kinds()[..] {
        [kind] => book.appearance.rules(kind),
        ref kinds => book.say(message!("section-kinds", kinds = Join::And.of(kinds.iter().copied()))),
    };
    let measure = style.width().min(24.0 * style.body);
    let texts = [numbers, &book.say(section.needs()), &rules]
        .map(|text| composer.wrap(text, Type::regular(style.body), measure));
    let height = title.height() + texts.iter().map(Paragraph::height).sum::<f32>() + 6.0 * style.body;
    composer.y = (style.height() - height).max(0.0) * 0.36;
    composer.centred(title, style.body);
    pips(composer, section.hardest(), style.body * 0.8);
    composer.y += style.body * 1.6;
    for text in texts {
        composer.centred(text, style.body * 0.7);
    }
}

//! Reads `.opensudoku` files: XML with a `game` element for each puzzle.

use quick_xml::events::{BytesStart, Event};

use super::arrays::DEEPEST_NESTING;
use super::{Record, text};
use crate::sudoku::board::{Grid, Variant};
use crate::sudoku::line;

pub fn read(xml: &str, variant: Variant) -> Option<Vec<Record>> {
    let (mut reader, mut records, mut depth) = (quick_xml::Reader::from_str(xml), Vec::new(), 0usize);
    let mut lines = text::LineCounter::new(xml);
    let cause = loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let event = match reader.read_event() {
            Ok(event) => event,
            Err(error) => break format!("the XML is damaged: {error}"),
        };
        depth = (depth + usize::from(matches!(event, Event::Start(_))))
            .saturating_sub(usize::from(matches!(event, Event::End(_))));
        match event {
            _ if depth > DEEPEST_NESTING => break format!("elements are nested past the limit of {DEEPEST_NESTING}"),
            Event::Start(game) | Event::Empty(game) if game.local_name().as_ref() == "game" => {
                records.push(Record::new(line, grid(&game, variant)))
            }
            Event::Eof if depth == 0 => return Some(records),
            Event::Eof => break "the XML is cut short".into(),
            _ => {}
        }
    };
    records.push(Record::bad(lines.line_at(reader.buffer_position() as usize), cause));
    Some(records)
}

fn grid(game: &BytesStart, variant: Variant) -> Result<Grid, String> {
    let data = game
        .try_get_attribute("data")
        .map_err(|error| format!("the XML is damaged: {error}"))?
        .ok_or("the game has no data")?;
    line::parse(&data.value.split_whitespace().collect::<String>(), variant)
}

//! Arrays, as JSON or as pasted from a program. Each innermost list is a row, or a whole puzzle.

use super::cells;
use super::rows::{Notation, Row};

pub const DEEPEST_NESTING: usize = 128;
/// More than the largest grid has cells. Any further items of a list are dropped, and it is still too long.
const LONGEST_LIST: usize = 1000;

#[derive(Default)]
pub struct Arrays {
    depth: usize,
    /// The line on which the current list opened, and its items.
    line: usize,
    items: Vec<String>,
}

impl Arrays {
    /// Whether a line goes on with an array or opens one, which `[Puzzle]` and `(easy)` do not.
    pub fn takes(&self, line: &str) -> bool {
        let opens = |(at, bracket): (usize, &str)| match line[at + 1..].trim_start().chars().next() {
            Some('(' | '[' | '{') => true,
            next => bracket != "(" && next.is_none_or(|next| next.is_ascii_digit() || "\"'".contains(next)),
        };
        self.depth > 0 || line.match_indices(['[', '{', '(']).any(opens)
    }

    /// The rows that the line completes. An error ends the file.
    pub fn read(&mut self, number: usize, line: &str) -> Result<Vec<Row>, String> {
        let (mut rows, code) =
            (Vec::new(), line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or_default());
        for piece in code.split_inclusive(['[', '{', '(', ']', '}', ')', ',', ' ', '\t']) {
            let item = piece.trim_end_matches(['[', '{', '(', ']', '}', ')', ',', ' ', '\t']);
            if self.depth > 0 && !item.is_empty() && self.items.len() < LONGEST_LIST {
                self.items.push(item.into());
            }
            if piece.ends_with(['[', '{', '(']) {
                (self.depth, self.line) = (self.depth + 1, number);
                self.items.clear();
            } else if piece.ends_with([']', '}', ')']) {
                self.depth = self.depth.saturating_sub(1);
                rows.extend(self.close());
            }
            if self.depth > DEEPEST_NESTING {
                return Err(format!("arrays are nested past the limit of {DEEPEST_NESTING}"));
            }
        }
        Ok(rows)
    }

    /// Lists that are short or mostly words are other things: sizes, indices, titles.
    pub fn close(&mut self) -> Vec<Row> {
        let items = std::mem::take(&mut self.items);
        let cells: Vec<Option<u8>> = items.iter().map(|item| cells::cell(item)).collect();
        if items.len() >= 4 && 2 * cells.iter().flatten().count() > items.len() {
            return vec![Row::from_fields(self.line, items.iter().map(String::as_str), Notation::List)];
        }
        let texts = items.iter().filter(|item| item.starts_with(['"', '\'']) && items.len() >= 4);
        texts.filter_map(|text| Row::from_text(self.line, text.trim_matches(['"', '\'']))).collect()
    }
}

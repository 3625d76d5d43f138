//! Finds the puzzles in a tree, under any key and at any depth.

use super::apps::{fpuzzles, ipuz, opensudoku};
use super::asides::{FieldFind, without_asides};
use super::cells::{self, LONGER_THAN_A_ROW};
use super::description::Description;
use super::found::{Find, Found};
use super::keys::{self, Role};
use super::rules;
use super::text::Scanner;
use super::tree::{Entry, Node, Value, json};
use crate::sudoku::board::{Kind, Variant};

/// How often the JSON in a string, or in an item of a long list, may hold more of the same.
const DEEPEST_REREADING: usize = 4;

pub struct Search {
    scanner: Scanner,
    rereadings: usize,
}

impl Search {
    pub fn new(variant: Variant) -> Self {
        Self { scanner: Scanner::new(variant), rereadings: 0 }
    }

    pub fn node(&mut self, node: &Node) -> Vec<Found> {
        let found = match &node.value {
            Value::Map(entries) => self.map(node, entries),
            Value::List(items) if node.as_row().is_none() => {
                rows_of_spaces(items).unwrap_or_else(|| self.in_turn(items))
            }
            Value::Unread(text) => self.reread(text, node.line),
            _ => self.in_turn([node]),
        };
        if found.is_empty() { Vec::from_iter(unknown_layout(node)) } else { found }
    }

    fn reread(&mut self, text: &str, line: usize) -> Vec<Found> {
        if self.rereadings == DEEPEST_REREADING {
            return vec![Find::Flaw(format!("long lists are nested past the limit of {DEEPEST_REREADING}")).at(line)];
        }
        self.rereadings += 1;
        let found = json::parse(text, line)
            .map_or_else(|damage| vec![Find::Flaw(damage.cause).at(damage.line)], |node| self.node(&node));
        self.rereadings -= 1;
        found
    }

    /// Texts and lists of cells that follow each other may be the rows of one grid.
    fn in_turn<'a>(&mut self, nodes: impl IntoIterator<Item = &'a Node<'a>>) -> Vec<Found> {
        let mut found = Vec::new();
        for node in nodes {
            // An XML element for a row holds nothing but its cells.
            let inner = if let [(_, only)] = node.entries() {
                only.as_row().filter(|row| row.len() < LONGER_THAN_A_ROW)
            } else {
                None
            };
            match (&node.value, node.as_row().or(inner)) {
                (_, Some(row)) => self.scanner.list(node.line, row),
                (Value::Text(text), _) if !json::is_map(text) => {
                    text.split(['\n', '\r']).for_each(|line| self.scanner.line(node.line, line))
                }
                (Value::Text(text), _) => found.extend(self.scanned().into_iter().chain(self.reread(text, node.line))),
                (Value::Null | Value::Bool(_), _) => {}
                _ => found.extend(self.scanned().into_iter().chain(self.node(node))),
            }
        }
        found.extend(self.scanned());
        found
    }

    fn scanned(&mut self) -> Vec<Found> {
        self.scanner.finish();
        std::mem::take(&mut self.scanner.found)
    }

    fn map(&mut self, node: &Node, entries: &[Entry]) -> Vec<Found> {
        if let Some(grid) = fpuzzles::read(node).or_else(|| ipuz::read(node)) {
            return vec![Find::from(grid).at(node.line)];
        }
        let entries: Vec<(Role, &Entry)> = entries.iter().map(|entry| (keys::role(&entry.0), entry)).collect();
        self.fields(&entries)
    }

    /// The puzzles in the fields of an object, or in the columns of a row.
    pub fn fields(&mut self, entries: &[(Role, &Entry)]) -> Vec<Found> {
        let mut finds = Vec::new();
        let is_row = |(role, (key, node)): &(Role, &Entry)| *role == Role::Other && is_row_of_grid(key, node);
        for run in entries.chunk_by(|a, b| is_row(a) && is_row(b)) {
            let (role, (key, node)) = run[0];
            let found = match role {
                _ if is_row(&run[0]) => self.in_turn(run.iter().map(|(_, (_, node))| node)),
                _ => self.field(role, key, node),
            };
            // Small numbers under a key that says nothing may be scores, ids or the places of cells.
            let is_vague =
                role == Role::Other && !found.is_empty() && !keys::hints_at_a_puzzle(key) && is_small_values(node);
            let doubted = |found: Found| match found.find {
                Find::Flaw(cause) if is_vague => Find::Doubt(format!("under {key:?}, {cause}")).at(found.line),
                _ => found,
            };
            finds.extend(found.into_iter().map(doubted).map(|found| FieldFind { role, is_vague, found }));
        }
        let mut found = without_asides(finds);
        Description::new(entries).apply(&mut found);
        found
    }

    fn field(&mut self, role: Role, key: &str, node: &Node) -> Vec<Found> {
        let mut found = Vec::new();
        if key == "opensudoku" {
            opensudoku::games(key, node, &mut found);
            return found;
        }
        // A file may map each puzzle to its solution.
        if key.len() >= 16 {
            found = self.in_turn([&Node { line: node.line, value: Value::Text(key.into()) }]);
        }
        // Only a rounded number, such as `5.3E+80`, says anything of a puzzle in so few characters.
        let is_short = node.text().is_some_and(|text| text.len() < 16 && !text.contains('E') && role != Role::Puzzle);
        let is_markings = role == Role::Markings && is_small_values(node);
        if !is_short && !is_markings && Description::mask(key, node).is_none() {
            found.extend(self.node(node));
        }
        if role == Role::Rule || (role == Role::Markings && !Description::is_plain_word(key)) {
            // It may also head a list of such puzzles.
            found.retain(|found| found.find.is_puzzle());
            found.iter_mut().for_each(|found| found.find = Find::Flaw(rules::unread(key)));
        }
        found
    }
}

/// In a square of strings, a space takes up a cell.
fn rows_of_spaces(items: &[Node]) -> Option<Vec<Found>> {
    let rows: Vec<&str> = items.iter().map_while(Node::text).take(17).collect();
    let is_row = |row: &&str| row.len() == items.len() && row.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let is_square = Kind::SIZES.contains(&items.len()) && rows.len() == items.len() && rows.iter().all(is_row);
    is_square.then(|| vec![cells::read(&Vec::from_iter(rows.concat().replace(' ', ".").chars())).at(items[0].line)])
}

/// `"row1": "53..7...."`, or `"A": [5, 3, 0]`.
fn is_row_of_grid(key: &str, node: &Node) -> bool {
    let is_numbered = key.len() == 1
        || key.to_ascii_lowercase().starts_with("row")
        || (key.len() < 8 && key.starts_with(char::is_alphabetic) && key.ends_with(|c: char| c.is_ascii_digit()));
    is_numbered && (node.text().is_some() || node.as_row().is_some())
}

fn is_small_values(node: &Node) -> bool {
    let mut leaves = Vec::new();
    node.leaves(&mut leaves);
    leaves.iter().all(|leaf| {
        !matches!(leaf.value, Value::Unread(_)) && leaf.text().is_none_or(|text| text.len() < LONGER_THAN_A_ROW)
    })
}

/// Many small values, and nothing else, in which no puzzle was found.
fn unknown_layout(node: &Node) -> Option<Found> {
    let mut leaves = Vec::new();
    node.leaves(&mut leaves);
    let is_small = |leaf: &&Node| leaf.text().is_none_or(|text| text.trim().len() <= 5);
    let digits: Vec<char> =
        leaves.iter().filter_map(|leaf| leaf.symbol()).filter(|symbol| ('1'..='9').contains(symbol)).collect();
    let is_suspect = digits.len() >= 17 && leaves.iter().all(is_small) && cells::distinct(digits).len() >= 6;
    let cause = "these look like a puzzle's cells, listed one by one or nested in a way that gen-site does not know; give them as rows";
    is_suspect.then(|| Find::Doubt(cause.into()).at(node.line))
}

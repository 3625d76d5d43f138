//! What an object's other fields, or a row's other columns, say about the rules of the digits beside them.

use super::found::{Find, Found};
use super::keys::{self, Role};
use super::markings;
use super::rules::{self, Rules};
use super::tree::{Entry, Node, Value};
use crate::sudoku::grade::Level;

pub struct Description {
    rules: Result<Rules, String>,
    /// Whether each cell is a given.
    mask: Option<Vec<bool>>,
    /// The line of any markings that may be all there is to a puzzle.
    markings_line: Option<usize>,
}

impl Description {
    pub fn new(entries: &[(Role, &Entry)]) -> Self {
        let markings = entries
            .iter()
            .find(|(role, (key, node))| *role == Role::Markings && node.is_set() && !Self::is_plain_word(key));
        Self {
            rules: rules(entries),
            mask: entries.iter().find_map(|(_, (key, node))| Self::mask(key, node)),
            markings_line: markings.map(|(_, (_, node))| node.line),
        }
    }

    /// Any file may use these keys for something else, so they are markings only where they list numbers.
    pub fn is_plain_word(key: &str) -> bool {
        matches!(&*rules::squeezed(key), "odd" | "even")
    }

    /// A grid of true and false, or of 1 and 0, that says which cells are givens.
    pub fn mask(key: &str, node: &Node) -> Option<Vec<bool>> {
        let (marks_givens, mut leaves) = (keys::marks_givens(key).filter(|_| !node.items().is_empty())?, Vec::new());
        node.leaves(&mut leaves);
        let is_flag = |leaf: &&Node| matches!(leaf.value, Value::Bool(_)) || matches!(leaf.number(), Some(0 | 1));
        (leaves.len() >= 16 && leaves.iter().all(is_flag))
            .then(|| leaves.iter().map(|leaf| leaf.is_set() == marks_givens).collect())
    }

    pub fn apply(mut self, found: &mut Vec<Found>) {
        let mut maps = found.iter().enumerate().filter(|(_, found)| matches!(found.find, Find::Regions(_)));
        if let (Some((at, _)), None, Ok(rules)) = (maps.next(), maps.next(), &mut self.rules)
            && found.len() > 1
            && let Find::Regions(regions) = found.remove(at).find
        {
            rules.regions = Some(regions);
        }
        if let (Some(line), true) = (self.markings_line, found.iter().all(|found| found.find.is_full())) {
            // Markings with no givens, whose solution may be beside them.
            let marked = self.rules.iter().flat_map(|rules| &rules.markings).flat_map(|marking| &marking.cells);
            let last = marked.max().copied().unwrap_or(usize::MAX);
            let count = [16, 36].into_iter().find(|&count| last < count).unwrap_or(81);
            *found = vec![Find::Digits(vec![0; count].into()).at(line)];
        }
        for Found { find, .. } in found {
            let Find::Digits(cells) = find else { continue };
            if let Some(mask) = self.mask.as_ref().filter(|mask| mask.len() == cells.len()) {
                cells.iter_mut().zip(mask).filter(|(_, is_given)| !**is_given).for_each(|(cell, _)| *cell = 0);
            }
            match &self.rules {
                _ if !cells.contains(&0) => {}
                Ok(rules) if rules.variant.is_none() && rules.regions.is_none() => {}
                Ok(rules) => *find = rules.grid(std::mem::take(cells)).into(),
                Err(cause) => *find = Find::Flaw(cause.clone()),
            }
        }
    }
}

fn rules(entries: &[(Role, &Entry)]) -> Result<Rules, String> {
    let mut rules = Rules::default();
    for (role, (key, node)) in entries.iter().filter(|(_, (_, node))| node.is_set()) {
        match role {
            Role::Variant | Role::Type => {
                let names = node.text().into_iter().chain(node.items().iter().filter_map(Node::text));
                for name in names {
                    let variant = match rules::variant_named(name) {
                        Some(variant) => variant?,
                        None if *role == Role::Type || is_no_rule(name) => continue,
                        None => return Err(rules::lacking(name)),
                    };
                    rules.add_variant(variant)?;
                }
            }
            Role::Markings
                if Description::is_plain_word(key)
                    && !node.items().iter().any(|item| item.text().is_some_and(|text| text.len() < 16)) => {}
            Role::Markings => markings::read(&rules::squeezed(key), node, &mut rules)?,
            // `"diagonal": true`
            Role::Other | Role::Rule if matches!(node.value, Value::Bool(true)) => {
                match rules::variant_named(rules::squeezed(key).trim_start_matches("is").trim_end_matches('s')) {
                    Some(Ok(variant)) => rules.add_variant(variant)?,
                    None if *role == Role::Other => {}
                    _ => return Err(rules::lacking(key)),
                }
            }
            Role::Rule => return Err(rules::unread(key)),
            _ => {}
        }
    }
    Ok(rules)
}

/// Some files call a size or a level the variant.
fn is_no_rule(name: &str) -> bool {
    let name = rules::squeezed(name).replace("sudoku", "");
    name.chars().all(|c| c.is_ascii_digit() || c == 'x') || Level::ALL.iter().any(|level| level.name() == name)
}

//! The parts of an address that may hold a puzzle, and the packed forms that links carry.

use percent_encoding::percent_decode_str;

use crate::formats::apps::fpuzzles;
use crate::formats::found::Find;

/// A link to one of these is a puzzle, whether or not the link holds it.
const PUZZLE_HOSTS: [&str; 5] =
    ["sudokupad.app", "f-puzzles.com", "app.crackingthecryptic.com", "sudokumaker.app", "cracking-the-cryptic.web.app"];
const SHORTENERS: [&str; 4] = ["tinyurl.com", "bit.ly", "t.co", "git.io"];
/// What the packed forms that we cannot read start with: SudokuPad's own, and SudokuWiki's.
const OTHER_PACKINGS: [&str; 4] = ["scl", "ctc", "scf", "S9B"];
/// Shorter than this, a run of letters and digits is a name or a key.
const SHORTEST_PACKED: usize = 50;
const LONGEST_IP_ADDRESS: usize = 15;

pub struct Link {
    host: String,
    /// The path, each value of the query and the fragment, decoded.
    pub parts: Vec<String>,
}

impl Link {
    pub fn read(word: &str) -> Option<Self> {
        let address = match word.split_once("://") {
            Some((_, address)) => address,
            None if word.starts_with("www.") || PUZZLE_HOSTS.iter().any(|host| word.starts_with(host)) => word,
            None => return None,
        };
        // Only its parts are wanted, and a full parser of addresses would be a twentieth of the browser's module.
        let (address, fragment) = split(address.trim_start_matches('/'), '#');
        let (address, query) = split(address, '?');
        let (authority, path) = split(address, '/');
        let host = authority.rsplit('@').next()?.split(':').next()?.to_ascii_lowercase();
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut parts = vec![decoded(path.trim_start_matches('/'))];
        for (key, value) in query.split('&').map(|pair| split(pair, '=')) {
            // Packed text has many a `+`, which a query may have turned into a space.
            parts.extend([key, value].map(|text| decoded(text).replace(' ', "+")));
        }
        parts.push(decoded(fragment));
        parts.retain(|part| !part.is_empty());
        let is_host = host.contains(char::is_alphabetic) || (1..=LONGEST_IP_ADDRESS).contains(&host.len());
        is_host.then_some(Self { host, parts })
    }

    pub fn is_about_puzzles(&self) -> bool {
        [&self.host]
            .into_iter()
            .chain(self.parts.first())
            .any(|text| ["sudoku", "puzz"].iter().any(|word| text.contains(word)))
    }

    /// What to say of a link in which no puzzle was found, if it may stand for one.
    pub fn doubt(&self) -> Option<Find> {
        let is_among = |hosts: &[&str]| {
            hosts
                .iter()
                .any(|host| self.host.strip_suffix(host).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
        };
        let runs = self.parts.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric() && c != '+'));
        let longest = runs.map(str::len).max()?;
        if longest >= if self.is_about_puzzles() { SHORTEST_PACKED } else { 2 * SHORTEST_PACKED } {
            return Some(cannot_unpack());
        }
        let last = self.parts.last()?.as_bytes();
        if matches!(last, [b'2'..=b'9', b'x' | b'j', ..]) && last.len() > 12 && last.contains(&b'_') {
            return Some(Find::Doubt(
                "this link seems to end in a game id from Tatham's Solo, which is damaged".into(),
            ));
        }
        let cause = "this is a short link, which holds no puzzle; open it and copy a full link, or start the line with # if it is only a note";
        (is_among(&PUZZLE_HOSTS) || is_among(&SHORTENERS)).then(|| Find::Doubt(cause.into()))
    }
}

fn split(text: &str, at: char) -> (&str, &str) {
    text.split_once(at).unwrap_or((text, ""))
}

fn cannot_unpack() -> Find {
    Find::Doubt(
        "this is packed in a form that gen-site cannot unpack; export the puzzle as digits, or as an f-puzzles link"
            .into(),
    )
}

/// Packed text at the start of a word or of a step in its path.
pub fn packed(word: &str) -> Option<Find> {
    let starts = [0].into_iter().chain(word.match_indices(['/', '=', ':', '#']).map(|(at, _)| at + 1));
    starts.map(|start| &word[start..]).find_map(|text| {
        let unnamed = ["fpuzzles", "fpuz"].iter().find_map(|name| text.strip_prefix(name));
        // Any packed JSON starts so.
        if let Some(text) =
            Some(unnamed.unwrap_or(text)).filter(|text| text.starts_with("N4I") || text.starts_with("N4K"))
        {
            return (unnamed.is_some() || base64(text).len() >= 20).then(|| fpuzzles::unpack(base64(text)));
        }
        (OTHER_PACKINGS.iter().any(|name| text.starts_with(name)) && base64(text).len() >= SHORTEST_PACKED)
            .then(cannot_unpack)
    })
}

/// A word that is nothing but a long run of Base64.
pub fn unknown_packing(word: &str) -> Option<Find> {
    let has_both_cases = || word.contains(|c| matches!(c, 'h'..='w')) && word.contains(|c| matches!(c, 'H'..='W'));
    (word.len() >= 2 * SHORTEST_PACKED && base64(word) == word && has_both_cases()).then(cannot_unpack)
}

fn base64(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c)).unwrap_or(text.len())]
}

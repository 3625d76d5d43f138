//! Breaking many short texts that share their words into lines.

use std::collections::HashMap;

use crate::typeset::Typeface;

/// Measures each word once. A line is then shaped only when it is set, and never in a pass that just counts pages.
pub struct LineBreaker<'a> {
    typeface: &'a Typeface,
    /// In ems, as are the words' widths.
    width: f32,
    words: HashMap<String, f32>,
}

impl<'a> LineBreaker<'a> {
    pub fn new(typeface: &'a Typeface, width: f32) -> Self {
        Self { typeface, width, words: HashMap::new() }
    }

    pub fn lines(&mut self, text: &str) -> Vec<String> {
        let (space, mut lines, mut used) = (self.measure(" "), Vec::<String>::new(), 0.0);
        for word in unbroken(text) {
            let width = self.measure(word);
            // As in a language that is written without spaces.
            if width > self.width {
                return self.typeface.wrap(text, false, self.width).into_iter().map(|line| line.text).collect();
            }
            match lines.last_mut() {
                Some(line) if used + space + width <= self.width => {
                    line.extend([" ", word]);
                    used += space + width;
                }
                _ => {
                    lines.push(word.into());
                    used = width;
                }
            }
        }
        lines
    }

    fn measure(&mut self, word: &str) -> f32 {
        if let Some(&width) = self.words.get(word) {
            return width;
        }
        let width = self.typeface.line(word, false).width;
        self.words.insert(word.into(), width);
        width
    }
}

/// The words of a text. A number stays with the word before it, as in "row 5".
fn unbroken(text: &str) -> impl Iterator<Item = &str> {
    let breaks = text.match_indices(' ').map(|(at, _)| at).filter(|&at| !text[at + 1..].starts_with(char::is_numeric));
    let mut start = 0;
    breaks.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_stays_with_its_word() {
        assert_eq!(unbroken("at row 5, column 12 é").collect::<Vec<_>>(), ["at", "row 5,", "column 12", "é"]);
    }

    #[test]
    fn lines_keep_every_word_and_stay_within_their_width() {
        let typeface = Typeface::default();
        for text in
            ["Early on, look at row 5: three digits fit in only three cells.", "a Donaudampfschifffahrtskapitän"]
        {
            let lines = LineBreaker::new(&typeface, 9.0).lines(text);
            assert!(lines.len() > 1 && lines.iter().all(|line| typeface.line(line, false).width <= 9.05), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}

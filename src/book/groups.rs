//! Which sections share a divider.

use crate::catalog::Section;

/// A section with fewer is small. Its divider, with the blank page before it, could outweigh its puzzles.
pub const PUZZLES_FOR_A_DIVIDER: usize = 16;
/// As many as one page can describe.
const MOST_SHARING: usize = 6;

/// Several levels of one kind need only half as many, since their divider has the kind's name and rules.
fn is_small(sections: &[Section]) -> bool {
    let puzzles: usize = sections.iter().map(|section| section.entries.len()).sum();
    puzzles < PUZZLES_FOR_A_DIVIDER / sections.len().min(2)
}

/// The small levels of one kind go together. Then so do neighbours that are still small.
pub fn groups<'a, 'b>(sections: &'a [Section<'b>]) -> Vec<&'a [Section<'b>]> {
    let is_level = |section: &Section| section.is_level() && is_small(std::slice::from_ref(section));
    let (mut groups, mut start, mut end) = (Vec::new(), 0, 0);
    let mut takes_more = false;
    for of_kind in sections.chunk_by(|a, b| is_level(a) && is_level(b) && a.kinds() == b.kinds()) {
        for levels in of_kind.chunks(MOST_SHARING) {
            if takes_more && is_small(levels) && end - start + levels.len() <= MOST_SHARING {
                groups.pop();
            } else {
                start = end;
            }
            end += levels.len();
            groups.push(&sections[start..end]);
            takes_more = is_small(levels);
        }
    }
    groups
}

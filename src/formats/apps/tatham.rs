//! Game ids from Solo, in Simon Tatham's Portable Puzzle Collection.
//!
//! An id is its parameters, a colon and the givens. After commas, a jigsaw adds the walls between its
//! regions, and a killer the walls between its cages and then their sums.

use std::ops::Range;

use crate::formats::rules::{self, Rules};
use crate::sudoku::board::{Cell, Digit, Grid, Variant};
use crate::sudoku::constraint::Written;

struct Parameters {
    size: usize,
    /// The rows of one box, unless it is a jigsaw.
    box_rows: Option<usize>,
    is_x: bool,
    is_killer: bool,
}

/// The first id in a word, and where it is.
pub fn find(word: &str) -> Option<(Range<usize>, Result<Grid, String>)> {
    word.match_indices([':', '#']).find_map(|(colon, sign)| {
        let start = word[..colon].trim_end_matches(|character: char| character.is_ascii_alphanumeric()).len();
        let parameters = Parameters::read(&word[start..colon])?;
        let rest = &word[colon + 1..];
        let rest = &rest[..rest.find(|c| !matches!(c, 'a'..='z' | '0'..='9' | '_' | ',')).unwrap_or(rest.len())];
        let wanted = 1 + usize::from(parameters.box_rows.is_none()) + 2 * usize::from(parameters.is_killer);
        let parts: Vec<&str> = rest.split(',').take(wanted).collect();
        let place = start..colon + parts.iter().map(|part| part.len() + 1).sum::<usize>();
        if sign == "#" {
            let cause = "this is a random seed for Tatham's Solo, and holds no puzzle; copy the game id instead";
            return (parts[0].len() >= 10 && parts[0].len() < 16).then(|| (place, Err(cause.into())));
        }
        // `9x9:` may also be the label of a puzzle in another form.
        let is_coded = parts[0].contains(|c| matches!(c, 'a'..='w' | 'y' | 'z'))
            && (wanted > 1 || parts[0].contains(|c: char| c.is_ascii_digit()));
        let is_label = parameters.size > 25 || word[place.end..].starts_with(['.', '-', '*']);
        (is_coded && !is_label).then(|| (place, parameters.grid(&parts)))
    })
}

/// Whether a word looks like the cells of an id: numbers, parted by single letters or by `_`. A long one may
/// have a slip, and a short one must make a whole 4x4.
pub fn is_coded(word: &str) -> bool {
    let is_code = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    let signs = || word.split(|c: char| c.is_ascii_digit()).filter(|signs| !signs.is_empty());
    word.bytes().skip(1).all(is_code)
        && signs().filter(|signs| signs.trim_start_matches('z').len() > 1).count() <= word.len() / 20
        && word.split(|c: char| !c.is_ascii_digit()).all(|number| number.len() <= 2 && !number.starts_with('0'))
        && (signs().count() >= 5
            || (signs().count() >= 3 && numbers(word, 4).is_ok_and(|cells| cells.iter().all(|&cell| cell <= 4))))
}

impl Parameters {
    /// `3x3` or `9j`, then letters for the variant, the symmetry and the difficulty.
    fn read(text: &str) -> Option<Self> {
        let (first, rest) = number(text)?;
        let (size, box_rows, letters) = match rest.strip_prefix('x').and_then(number) {
            Some((second, letters)) => (first.checked_mul(second)?, Some(first), letters),
            None if rest.starts_with('j') => (first, None, rest),
            None => return None,
        };
        // The difficulty comes last, and `dk` is no killer.
        let letters = letters.split('d').next().filter(|letters| letters.chars().all(|c| "xkjrma248".contains(c)))?;
        let box_rows = box_rows.filter(|_| !letters.contains('j'));
        Some(Self { size, box_rows, is_x: letters.contains('x'), is_killer: letters.contains('k') })
    }

    fn grid(&self, parts: &[&str]) -> Result<Grid, String> {
        let size = self.size;
        rules::classic(size)?;
        let mut parts = parts.iter().copied();
        let mut next = |what: &str| parts.next().ok_or_else(|| format!("this game id ends before its {what}"));
        let givens = numbers(next("givens")?, size)?;
        if let Some(digit) = givens.iter().find(|&&digit| digit > size) {
            return Err(format!("this game id has {digit}, which is not a digit of a {size}x{size} grid"));
        }
        let mut rules = Rules { variant: self.is_x.then_some(Variant::X), ..Rules::default() };
        let mut regions = vec![0; size * size];
        match self.box_rows {
            Some(rows) => regions = rules::boxes(size, rows),
            None => {
                for (region, cells) in groups(next("regions")?, size)?.into_iter().enumerate() {
                    cells.into_iter().for_each(|cell| regions[cell] = region);
                }
            }
        }
        rules.regions = Some(regions);
        if self.is_killer {
            let (cages, sums) = (groups(next("cages")?, size)?, numbers(next("sums")?, size)?);
            for cells in cages {
                rules.add_marking(
                    Variant::Killer,
                    Written { value: cells.iter().map(|&cell| sums[cell]).sum(), cells },
                )?;
            }
        }
        rules.grid(givens.into_iter().map(|digit| digit as Digit).collect())
    }
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u32>().ok()? as usize, rest))
}

fn run_length(letter: u8) -> usize {
    if letter.is_ascii_lowercase() { usize::from(letter - b'a') + 1 } else { 0 }
}

/// A number for each cell. A letter is a run of blanks, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Result<Vec<usize>, String> {
    let mut numbers = Vec::new();
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= 2 * size * size) {
        if first.is_ascii_digit() {
            let (number, rest) = number(text).ok_or("this game id has a number that is far too large")?;
            numbers.push(number);
            text = rest;
        } else {
            numbers.resize(numbers.len() + run_length(first), 0);
            text = &text[1..];
        }
    }
    match numbers.len() == size * size {
        true => Ok(numbers),
        false => Err(format!("this game id has {} cells, where its grid has {}", numbers.len(), size * size)),
    }
}

/// The groups of cells that no wall divides. The edges between cells are counted along the rows and then down
/// the columns. A letter is so many open edges and then a wall, except that no wall follows `z`.
fn groups(walls: &str, size: usize) -> Result<Vec<Vec<Cell>>, String> {
    let (edges, mut edge) = (2 * size * (size - 1), 0);
    let mut firsts: Vec<Cell> = (0..size * size).collect();
    for letter in walls.bytes() {
        for open in edge..edges.min(edge + run_length(letter)) {
            let (line, along) = (open / (size - 1), open % (size - 1));
            let (cell, step) = if line < size { (line * size + along, 1) } else { (along * size + line - size, size) };
            let (kept, merged) = (firsts[cell].min(firsts[cell + step]), firsts[cell].max(firsts[cell + step]));
            firsts.iter_mut().filter(|first| **first == merged).for_each(|first| *first = kept);
        }
        edge += run_length(letter) + usize::from(letter != b'z');
    }
    // The code ends with one wall past the last edge.
    if edge != edges + 1 {
        return Err("the walls in this game id do not fit its grid; it may be cut short".into());
    }
    let members = |first| (0..firsts.len()).filter(|&cell| firsts[cell] == first).collect::<Vec<_>>();
    Ok((0..firsts.len()).map(members).filter(|cells| !cells.is_empty()).collect())
}

//! A puzzle with its name.

use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use crate::sudoku::board::{Grid, Kind, Layout, Variant};
use crate::sudoku::grade::{self, Grade, Level};
use crate::sudoku::solve::Puzzle;

pub struct Entry {
    pub id: String,
    pub puzzle: Puzzle,
    /// Lazy, since `--level any` is graded only when the output shows a grade.
    grade: OnceLock<Grade>,
}

impl Entry {
    pub fn new(id: String, puzzle: Puzzle, grade: Option<Grade>) -> Self {
        Self { id, puzzle, grade: grade.map(OnceLock::from).unwrap_or_default() }
    }

    pub fn grade(&self) -> &Grade {
        self.grade.get_or_init(|| grade::grade(self.puzzle.givens()))
    }

    pub fn level(&self) -> Level {
        self.grade().level()
    }

    pub fn layout(&self) -> &Layout {
        self.puzzle.givens().layout()
    }

    pub fn kind(&self) -> Kind {
        self.layout().kind()
    }

    /// Where a site has the puzzle. Lists and printed codes point there too, so it never changes.
    pub fn page(&self) -> String {
        format!("puzzles/{}.html", self.id)
    }

    pub fn answer_page(&self) -> String {
        format!("answers/{}.html", self.id)
    }

    /// The id in words: `Hard 7`.
    pub fn name(&self) -> String {
        let word = |word: &str| match word {
            "any" => "Puzzle".to_owned(),
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => word.replace('x', "×"),
            _ => word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect(),
        };
        self.id.split('-').map(word).collect::<Vec<_>>().join(" ")
    }

    /// The rating, and the level unless the name says it.
    pub fn label(&self) -> String {
        let (level, rating) = (self.level(), self.grade().rating_text());
        if self.id.split('-').any(|word| word == level.name()) {
            format!("Rated {rating}")
        } else {
            format!("{} {rating}", level.title())
        }
    }

    /// What the ids of a kind and level start with: `hard`, `6x6-easy`, `killer-any`.
    pub fn series(kind: Kind, level: Option<Level>) -> String {
        let variant =
            Some(kind.variant()).filter(|&variant| variant != Variant::Classic).map(|variant| variant.name().into());
        let size = Some(kind.size()).filter(|&size| size != 9).map(|size| format!("{size}x{size}"));
        let words: Vec<String> =
            [variant, size, Some(level.map_or("any", Level::name).into())].into_iter().flatten().collect();
        words.join("-")
    }
}

impl Grid {
    /// Tells puzzles apart by their content.
    pub(crate) fn fingerprint(&self) -> u128 {
        let mut hash = Sha256::new_with_prefix(self.cells());
        if self.layout().kind() != Kind::CLASSIC {
            hash.update(crate::sudoku::link::fragment(self));
        }
        let digest: [u8; 32] = hash.finalize().into();
        u128::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}

//! The engine. It has no files, clock, threads or command line, so it can also be built for a browser.

pub mod board;
pub mod constraint;
mod difficulty;
pub mod effort;
pub mod explain;
pub mod figure;
pub mod generate;
pub mod grade;
pub mod line;
pub mod link;
mod message;
pub mod solve;
#[cfg(test)]
pub mod testing;

pub use difficulty::{Difficulty, Withheld};
use effort::Minutes;
use grade::Grade;
pub(crate) use message::message;
pub use message::{Arg, Join, Message};
use solve::Puzzle;

// Here, since `solve` and `grade` do not know each other.
impl Puzzle {
    /// Rates the puzzle by solving it as a person would.
    ///
    /// ```
    /// use gen_site::{Level, Puzzle};
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let grade = Puzzle::new(line.parse()?)?.grade();
    /// assert_eq!(grade.level(), Level::Easy);
    /// assert_eq!(grade.rating().unwrap().to_string(), "1.2");
    /// assert_eq!(grade.technique(), Some("hidden-single"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self) -> Grade {
        grade::grade(self.givens())
    }

    /// The minutes that a person takes on average, as estimated, to one decimal place. Only a classic 9x9 has them.
    ///
    /// ```
    /// use gen_site::Puzzle;
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let minutes = Puzzle::new(line.parse()?)?.minutes();
    /// assert!(minutes.is_some_and(|minutes| (3.0..6.0).contains(&minutes)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minutes(&self) -> Option<f64> {
        Minutes::of(self, &self.grade()).map(Minutes::number)
    }
}

//! The follow-up about a large board, which is talked through with numbers.

use anyhow::Result;

use super::Sitting;
use super::probes::{Expected, Probe};
use super::quiz::Question;
use crate::catalogue;

impl Sitting<'_> {
    /// Asks for the first `count` estimates, and gives how many were right.
    pub(super) fn estimate_a_large_board(&mut self, count: usize) -> Result<usize> {
        let large = catalogue::large()?;
        let side = [1000, 1000, 1000, 2000, 10_000][self.random.below(5)];
        let mut right = 0;
        for (index, point) in large.points.iter().take(count).enumerate() {
            if index == 1 {
                self.put_in_words("Suppose that is too much. What would you do about it?")?;
                self.free_words(">")?;
                self.say("I do not mark that. The usual ways are smaller cells, a few rows at a time, and a set if few cells are live. Let's put a number on the first.")?;
            }
            let is_right = self.probe(&estimate(point, side))?;
            self.settle(Question::probe(large, point), is_right);
            right += usize::from(is_right);
        }
        Ok(right)
    }
}

/// One point of the large board, for a board of this side.
fn estimate(point: &str, side: u64) -> Probe {
    let cells = side * side;
    let (question, expected) = match point {
        "as-integers" => (
            "With 4 bytes for each integer, how much memory does it take?",
            Expected::Bytes(4 * cells),
        ),
        "as-bits" => (
            "With one bit for each cell, how much does it take?",
            Expected::Bytes(cells / 8),
        ),
        _ => (
            "About how many times is a neighbour read in one generation?",
            Expected::Estimate(8 * cells),
        ),
    };
    Probe::new(
        format!("The board is {side} x {side}. {question}"),
        expected,
    )
}

//! The follow-up about a large board, which is talked through with numbers.

use anyhow::Result;

use super::Sitting;
use super::pitch::{Misses, OBJECTIONS_A_PITCH};
use super::probes::{Expected, Probe};
use crate::catalogue::{self, Rung};
use crate::terminal::bold;

impl Sitting<'_> {
    pub(super) fn large_board_alone(&mut self, large: &'static Rung) -> Result<()> {
        self.show(bold("The large board"))?;
        let probes = self.estimate_a_large_board(large.points.len())?;
        let mut objections = Misses::new();
        self.raise(large, OBJECTIONS_A_PITCH, Vec::new(), |_, miss| {
            objections.push(miss)
        })?;
        self.sum_up(large, &probes, &objections)
    }

    /// Asks for the first `count` estimates.
    pub(super) fn estimate_a_large_board(&mut self, count: usize) -> Result<Misses> {
        let large = catalogue::large()?;
        let side = [1000, 1000, 1000, 2000, 10_000][self.random.below(5)];
        let mut missed = Vec::new();
        for (index, point) in large.points.iter().take(count).enumerate() {
            if index == 1 {
                self.put_in_words("Suppose that is too much. What would you do about it?")?;
                self.free_words(">")?;
                self.say("I do not mark that. The usual ways are smaller cells, a few rows at a time, and a set if few cells are live. Let's put a number on the first.")?;
            }
            let is_right = self.probe(&estimate(point, side))?;
            self.record(large, point, is_right, false, None);
            missed.push((!is_right).then(|| format!("Go over {point}.")));
        }
        Ok(missed)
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

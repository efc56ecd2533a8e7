//! What a rung asks of an answer.

use fixtures::Edges;

/// A question that the judge can mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contract {
    /// A grid with dead edges, using any amount of memory.
    Plain,
    /// A grid with dead edges, and at most a few spare rows or columns.
    NoSecondBoard,
    /// A grid with dead edges, in O(1) extra memory.
    InPlace,
    /// A grid with wrapped edges, in O(1) extra memory.
    Torus,
    /// A set of live cells on a board that may be vast.
    Sparse,
    /// A set of live cells on the plane.
    Infinite,
    /// A grid with dead edges, on threads, in O(workers x width) extra memory.
    Parallel,
    /// An iterator of rows, in O(width) memory.
    Stream,
    /// A grid with wrapped edges, using any amount of memory.
    Wrapped,
    /// A grid of booleans with dead edges, in O(width) extra memory.
    Rolling,
    /// A grid with dead edges and a rule that is given, in O(1) extra memory.
    Rules,
    /// A grid with dead edges, run for any number of generations in one call.
    Settle,
}

/// How an answer's extra memory may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowance {
    Constant,
    Rows,
    RowsOrColumns,
    Unlimited,
}

impl Contract {
    /// What lies beyond the board.
    pub const fn edges(self) -> Edges {
        match self {
            Self::Torus | Self::Wrapped => Edges::Wrap,
            Self::Infinite => Edges::Infinite,
            _ => Edges::Dead,
        }
    }

    /// Whether the answer steps a set of live cells, and not a grid.
    pub const fn steps_a_set(self) -> bool {
        matches!(self, Self::Sparse | Self::Infinite)
    }

    /// What an answer is given and must keep to, in words.
    pub const fn terms(self) -> &'static str {
        macro_rules! grid {
            ($rest:literal) => {
                concat!(
                    "The board is a rectangle of 0s and 1s, of any size from 1 x 1. ",
                    $rest
                )
            };
        }
        match self {
            Self::Plain => grid!("Cells beyond the edges are dead."),
            Self::NoSecondBoard => {
                grid!("Cells beyond the edges are dead. A few spare rows are fine.")
            }
            Self::InPlace => grid!("Cells beyond the edges are dead. Use O(1) extra memory."),
            Self::Torus => grid!("Opposite edges meet. Use O(1) extra memory."),
            Self::Wrapped => grid!("Opposite edges meet."),
            Self::Rolling => {
                "The board is a rectangle of booleans, of any size from 1 x 1. Cells beyond the edges are dead. Use O(width) extra memory."
            }
            Self::Rules => grid!(
                "Cells beyond the edges are dead. Each list holds any counts from 0 to 8. Use O(1) extra memory."
            ),
            Self::Settle => {
                grid!("Cells beyond the edges are dead. There may be from 0 to 10^18 generations.")
            }
            Self::Parallel => {
                grid!("Cells beyond the edges are dead. Use O(workers x width) extra memory.")
            }
            Self::Stream => {
                grid!("Cells beyond the edges are dead. Use O(width) memory, and pass on any Err.")
            }
            Self::Sparse => {
                "A cell is (row, col), and none lives off the board, which may be as large as 10^9 x 10^9."
            }
            Self::Infinite => {
                "A cell is (row, col). Either may be negative, or need more than 32 bits."
            }
        }
    }

    pub(crate) fn allowance(self) -> Allowance {
        match self {
            Self::InPlace | Self::Torus | Self::Rules => Allowance::Constant,
            Self::NoSecondBoard => Allowance::RowsOrColumns,
            Self::Parallel | Self::Stream | Self::Rolling => Allowance::Rows,
            Self::Plain | Self::Wrapped | Self::Settle | Self::Sparse | Self::Infinite => {
                Allowance::Unlimited
            }
        }
    }

    /// On a smaller torus two offsets land on one cell, and interviewers do
    /// not agree on how to count that.
    pub(crate) fn shortest_side(self) -> usize {
        if self.edges() == Edges::Wrap { 3 } else { 1 }
    }
}

//! What is asked of an answer: one row for each contract, and the cases.

pub(crate) mod boards;
mod case;
pub(crate) mod rule;
mod signature;
mod trial;

pub use case::Case;
pub(crate) use case::{ENDLESS, Orbit};
pub(crate) use rule::Rule;
pub use signature::{Parameter, Signature};
pub(crate) use trial::{Design, Fatal, Fault, FaultKind, Outcome, Returned, Trial, smallest};

use fixtures::Edges;

use Parameter::*;

/// A question that the judge can mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Everything that is declared about one contract.
#[derive(Clone, Copy)]
struct Row {
    name: &'static str,
    function: &'static str,
    parameters: &'static [Parameter],
    edges: Edges,
    allowance: Allowance,
    /// On a grid, these follow the sentences about its cells and its edges.
    terms: &'static str,
}

const PLAIN: Row = Row {
    name: "plain",
    function: "game_of_life",
    parameters: &[Board],
    edges: Edges::Dead,
    allowance: Allowance::Unlimited,
    terms: "",
};

impl Contract {
    /// Every contract.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::NoSecondBoard,
        Self::InPlace,
        Self::Torus,
        Self::Sparse,
        Self::Infinite,
        Self::Parallel,
        Self::Stream,
        Self::Wrapped,
        Self::Rolling,
        Self::Rules,
        Self::Settle,
    ];

    const fn row(self) -> Row {
        match self {
            Self::Plain => PLAIN,
            Self::NoSecondBoard => Row {
                name: "no-second-board",
                allowance: Allowance::RowsOrColumns,
                terms: "A few spare rows are fine.",
                ..PLAIN
            },
            Self::InPlace => Row {
                name: "in-place",
                allowance: Allowance::Constant,
                terms: "Use O(1) extra memory.",
                ..PLAIN
            },
            Self::Wrapped => Row {
                name: "wrapped",
                edges: Edges::Wrap,
                ..PLAIN
            },
            Self::Torus => Row {
                name: "torus",
                edges: Edges::Wrap,
                allowance: Allowance::Constant,
                terms: "Use O(1) extra memory.",
                ..PLAIN
            },
            Self::Sparse => Row {
                name: "sparse",
                function: "step",
                parameters: &[Cells, Rows, Cols],
                terms: "A cell is (row, col), and the sizes come in that order: the number of \
                        rows, and then of columns. No cell lives off the board, which may be as \
                        large as 10^9 x 10^9.",
                ..PLAIN
            },
            Self::Infinite => Row {
                name: "infinite",
                function: "step",
                parameters: &[Plane],
                edges: Edges::Infinite,
                terms: "A cell is (row, col). Either may be negative, and as large as its type can hold.",
                ..PLAIN
            },
            Self::Rolling => Row {
                name: "rolling",
                parameters: &[Flags],
                allowance: Allowance::Rows,
                terms: "Use O(width) extra memory.",
                ..PLAIN
            },
            Self::Rules => Row {
                name: "rules",
                parameters: &[Board, Born, Survives],
                allowance: Allowance::Constant,
                terms: "Each list holds any counts from 0 to 8, in rising order. Use O(1) extra \
                        memory.",
                ..PLAIN
            },
            Self::Settle => Row {
                name: "settle",
                function: "advance",
                parameters: &[Board, Generations],
                terms: "There may be from 0 to 10^18 generations.",
                ..PLAIN
            },
            Self::Parallel => Row {
                name: "parallel",
                parameters: &[Board, Workers],
                allowance: Allowance::Rows,
                terms: "Use O(workers x width) extra memory.",
                ..PLAIN
            },
            Self::Stream => Row {
                name: "stream",
                function: "step",
                parameters: &[Stream],
                allowance: Allowance::Rows,
                terms: "Use O(width) memory, and pass on any read error.",
                ..PLAIN
            },
        }
    }

    /// The contract with this [`Self::name`].
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    /// What a rung's `kata.toml` calls it, such as `in-place`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// What the answer is called and given.
    pub const fn signature(self) -> Signature {
        Signature {
            function: self.row().function,
            parameters: self.row().parameters,
        }
    }

    /// What lies beyond the board.
    pub const fn edges(self) -> Edges {
        self.row().edges
    }

    /// Whether the answer steps a set of live cells, and not a grid.
    pub const fn steps_a_set(self) -> bool {
        self.signature().steps_a_set()
    }

    /// What an answer is given and must keep to, in words.
    pub fn terms(self) -> String {
        let Row { edges, terms, .. } = self.row();
        let cells = match self.signature().parameters[0] {
            Cells | Plane => return terms.into(),
            Flags => "booleans",
            _ => "0s and 1s",
        };
        let edges = match edges {
            Edges::Wrap => "Opposite edges meet.",
            _ => "Cells beyond the edges are dead.",
        };
        let board = format!("The board is a rectangle of {cells}, of any size from 1 x 1.");
        format!("{board} {edges} {terms}").trim_end().into()
    }

    /// Whether there is a limit on the answer's extra memory.
    pub fn limits_memory(self) -> bool {
        self.allowance() != Allowance::Unlimited
    }

    pub(crate) fn takes(self, parameter: Parameter) -> bool {
        self.signature().takes(parameter)
    }

    pub(crate) fn allowance(self) -> Allowance {
        self.row().allowance
    }

    /// On a smaller torus two offsets land on one cell, and interviewers do
    /// not agree on how to count that.
    pub(crate) fn shortest_side(self) -> usize {
        if self.edges() == Edges::Wrap { 3 } else { 1 }
    }
}

//! The names of the mistakes. They appear in JSON and in people's history, so
//! a name never changes.

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The answer is still `todo!()`.
    NotStarted,
    /// It does not compile, or has no entry point with the right signature.
    CompileError,
    /// It panics.
    Panic,
    /// It does not return.
    Timeout,
    /// It ends the process, overflows the stack or runs out of memory.
    Crash,
    /// It reads standard input.
    ReadsInput,
    /// An unsigned index goes below zero.
    Underflow,
    /// It is right on square boards alone.
    SquareOnly,
    /// A set version walks the whole board or bounding box.
    ScansArea,
    /// The board comes back with other rows or columns.
    WrongShape,
    /// Values other than 0 and 1 remain.
    MarkersLeft,
    /// A stream drops a read error.
    SwallowsError,
    /// The board comes back as it went in.
    Unchanged,
    /// It counts nine cells, not eight.
    CountsSelf,
    /// Later cells count the new states of earlier ones.
    Overwrites,
    /// A neighbour marked as dying is not counted.
    MissesDying,
    /// A neighbour marked as being born is counted.
    CountsNewborn,
    /// A neighbour's next-state bit spoils its count.
    MissingMask,
    /// A marker's own value is added to the count.
    AddsMarkers,
    /// Cells are born off the board.
    Unclipped,
    /// Cells are lost on part of the plane.
    Clipped,
    /// An offset is missing or counted twice.
    WrongNeighbours,
    /// The counts are right, but the rule is not B3/S23.
    WrongRule,
    /// It is right inside each band of rows, and wrong where two meet.
    Seams,
    /// It is right inside the board, and wrong at the edge.
    Border,
    /// A parallel answer uses no threads.
    NoThreads,
    /// The boards are right, but memory grows more than the rung allows.
    ExtraMemory,
}

impl Diagnosis {
    /// The name in reports, such as `misses-dying`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NotStarted => "not-started",
            Self::CompileError => "compile-error",
            Self::Panic => "panic",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::ReadsInput => "reads-input",
            Self::Underflow => "underflow",
            Self::SquareOnly => "square-only",
            Self::ScansArea => "scans-area",
            Self::WrongShape => "wrong-shape",
            Self::MarkersLeft => "markers-left",
            Self::SwallowsError => "swallows-error",
            Self::Unchanged => "unchanged",
            Self::CountsSelf => "counts-self",
            Self::Overwrites => "overwrites",
            Self::MissesDying => "misses-dying",
            Self::CountsNewborn => "counts-newborn",
            Self::MissingMask => "missing-mask",
            Self::AddsMarkers => "adds-markers",
            Self::Unclipped => "unclipped",
            Self::Clipped => "clipped",
            Self::WrongNeighbours => "wrong-neighbours",
            Self::WrongRule => "wrong-rule",
            Self::Seams => "seams",
            Self::Border => "border",
            Self::NoThreads => "no-threads",
            Self::ExtraMemory => "extra-memory",
        }
    }
}

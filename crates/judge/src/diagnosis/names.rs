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
    /// No two threads of a parallel answer run together.
    NoThreads,
    /// The boards are right, but memory grows more than the rung allows.
    ExtraMemory,
    /// It throws an exception, or reads or writes out of range.
    Exception,
    /// Every cell comes out dead.
    AllDie,
    /// A dead cell gets the marker for dying, and is then counted as live.
    MarksDead,
    /// Some rows or columns are never counted.
    BlindSpot,
    /// It is wrong only on boards of one row or one column.
    OneLine,
    /// The counter is not reset for each cell.
    CountCarries,
    /// A column is made from the row, or a row from the column.
    MixedAxes,
    /// Something is kept from one call to the next.
    KeepsState,
    /// A new board is one row, many times over.
    SharedRows,
    /// A set version's time grows with the square of its live cells.
    Quadratic,
    /// A parallel answer runs more threads than it is allowed.
    IgnoresWorkers,
    /// Rolling rows keep only one of the two old rows that are needed.
    UnsavedRow,
    /// Part of the rule that was given is not followed.
    IgnoresRule,
    /// A huge number of generations is stepped one at a time.
    NoCycle,
    /// The result is a true generation, but not the one asked for.
    WrongGeneration,
    /// Two cells at one place are different keys.
    UnequalCells,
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
            Self::Exception => "exception",
            Self::AllDie => "all-die",
            Self::MarksDead => "marks-dead",
            Self::BlindSpot => "blind-spot",
            Self::OneLine => "one-line",
            Self::CountCarries => "count-carries",
            Self::MixedAxes => "mixed-axes",
            Self::KeepsState => "keeps-state",
            Self::SharedRows => "shared-rows",
            Self::Quadratic => "quadratic",
            Self::IgnoresWorkers => "ignores-workers",
            Self::UnsavedRow => "unsaved-row",
            Self::IgnoresRule => "ignores-rule",
            Self::NoCycle => "no-cycle",
            Self::WrongGeneration => "wrong-generation",
            Self::UnequalCells => "unequal-cells",
        }
    }
}

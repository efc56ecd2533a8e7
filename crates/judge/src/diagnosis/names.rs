//! Each mistake: what it means, its name and its hint. The names appear in JSON
//! and in people's history, so a name never changes.

use crate::contract::Contract;

macro_rules! mistakes {
    ($(#[doc = $meaning:literal] $variant:ident $name:literal $hint:literal
        $(on a set $set_hint:literal)?)*) => {
        /// What is wrong with an answer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Diagnosis {
            $(#[doc = $meaning] $variant,)*
        }

        impl Diagnosis {
            /// Every mistake that has a name.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in reports, such as `misses-dying`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What to try next. It gives away more than a verdict does.
            pub fn hint(self) -> &'static str {
                match self {
                    $(Self::$variant => $hint,)*
                }
            }

            /// Like [`Self::hint`], with the causes that it has on `contract`.
            pub fn hint_for(self, contract: Contract) -> &'static str {
                match self {
                    $($(Self::$variant if contract.steps_a_set() => $set_hint,)?)*
                    _ => self.hint(),
                }
            }
        }
    };
}

mistakes! {
    /// The answer is still `todo!()`.
    NotStarted "not-started"
    "Put your answer in place of the placeholder, and check again."

    /// It could not be called, or could mean two things. This is no mistake.
    NotJudged "not-judged"
    "Make the edit that the verdict gives for what you mean, and check again."

    /// It does not compile.
    CompileError "compile-error"
    "Mend the first error and check again; the later ones often follow from it."

    /// It panics.
    Panic "panic"
    "Take the board and the line from the report, and work out each index on that line by hand. \
     Check an index before you use it, and on both sides."

    /// It does not return.
    Timeout "timeout"
    "For each loop, say what gets nearer to the end on every pass. Then look for work inside \
     the loop over the cells that itself goes over the whole board."

    /// It ends the process, overflows the stack or runs out of memory.
    Crash "crash"
    "Look for a recursion with no base case, a collection that grows inside its own loop, or a \
     call that ends the program."

    /// It reads standard input.
    ReadsInput "reads-input"
    "Take out the code that reads input. The board is the function's argument."

    /// An unsigned index goes below zero.
    Underflow "underflow"
    "An unsigned number cannot hold -1. Either do the arithmetic in a signed type and check it \
     before you convert back, or use `saturating_sub` or `checked_sub`."

    /// It is right on square boards alone.
    SquareOnly "square-only"
    "Name the height and the width once, at the top. Then check that every row is compared with \
     the height, and every column with the width."

    /// A set version walks the whole board or bounding box.
    ScansArea "scans-area"
    "Do not loop over rows and columns at all. Loop over the live cells, and look only at their \
     neighbours."

    /// The board comes back with other rows or columns.
    WrongShape "wrong-shape"
    "If you add a frame of dead cells, take it off again. If you rebuild the rows, count them: \
     the first and the last are the easiest to lose."

    /// Values other than 0 and 1 remain.
    MarkersLeft "markers-left"
    "List every value that your first pass can write. The last pass must turn each of them into \
     0 or 1, in every row and column."

    /// A stream drops a read error.
    SwallowsError "swallows-error"
    "Each time that you take a row, including the first and the one that you look ahead to, \
     return its error at once."

    /// The board comes back as it went in.
    Unchanged "unchanged"
    "Check that the new states are written into the caller's own rows. If you use markers, \
     check which of them your last pass turns into 1."
    on a set "Return the new set, or store it where the old one was. Assigning to a parameter \
     changes only a local name."

    /// It counts nine cells, not eight.
    CountsSelf "counts-self"
    "Skip the offset (0, 0), or take the cell's own state off the count afterwards."

    /// Later cells count the new states of earlier ones.
    Overwrites "overwrites"
    "While you count, every neighbour must still tell you its old state. Find the first write, \
     and ask what the next cell's count reads from that place."
    on a set "Count from the old set, and put the next cells into a new one."

    /// A neighbour marked as dying is not counted.
    MissesDying "misses-dying"
    "A cell that you have marked as dying was live. Your test for a live neighbour has to \
     accept that marker as well as 1."

    /// A neighbour marked as being born is counted.
    CountsNewborn "counts-newborn"
    "A cell that you have marked as being born was dead. Your test for a live neighbour has to \
     turn that marker away."

    /// A neighbour's next-state bit spoils its count.
    MissingMask "missing-mask"
    "Read a neighbour through `& 1`, and set the next state without disturbing bit 0."

    /// A marker's own value is added to the count.
    AddsMarkers "adds-markers"
    "Add 1 for each neighbour that was live, instead of adding the neighbour's value."

    /// Cells are born off the board.
    Unclipped "unclipped"
    "Before you tally a neighbour, check that it is on the board on all four sides."

    /// Cells are lost on part of the plane.
    Clipped "clipped"
    "Keep each coordinate signed and 64 bits wide, with no bounds check. If you pack two into \
     one key, mask each first: a negative number has every high bit set."

    /// An offset is missing or counted twice.
    WrongNeighbours "wrong-neighbours"
    "Write out the eight offsets that your loops make. To skip the cell itself, skip only when \
     both offsets are 0, and check that each range includes +1."

    /// The counts are right, but the rule is not B3/S23.
    WrongRule "wrong-rule"
    "A cell is live next if its count is 3, or if its count is 2 and it is live now. Compare \
     that with your conditions, and with what your last pass does."
    on a set "First see which cells you look at. A birth is at a dead neighbour, so the live cells \
     alone give none, and a lone live cell is in no tally, so start the next set empty. Then \
     check the rule: a count of 3, or of 2 for a cell that is live now."

    /// It is right inside each band of rows, and wrong where two meet.
    Seams "seams"
    "Copy the rows on either side of each band before any thread starts."

    /// It is right inside the board, and wrong at the edge.
    Border "border"
    "Go through the eight neighbours of the top-left cell, and then of the bottom-right one. \
     For each, say which index your code reads, and which it should."

    /// No two threads of a parallel answer run together.
    NoThreads "no-threads"
    "Start all the threads first, and wait for them afterwards."

    /// The boards are right, but memory grows more than the rung allows.
    ExtraMemory "extra-memory"
    "Find what you allocate whose size depends on the board: a copy, a row, or a list of \
     changes. Ask where else that information could live."

    /// It throws an exception, or reads or writes out of range.
    Exception "exception"
    "Take the board and the line from the report, and work out each index on that line by hand. \
     Check an index before you use it, and on both sides."

    /// Every cell comes out dead.
    AllDie "all-die"
    "Print the count for the middle of `[[1,1,1]]`. If it is not 2, look at the `+=`, and at \
     any `and` that should be an `or`. If it is 2, follow that cell's new state."
    on a set "Print the tally for three cells in a row. If the middle has no 2, look at what is \
     added and under which key. If it has, follow that cell into the result."

    /// A dead cell gets the marker for dying, and is then counted as live.
    MarksDead "marks-dead"
    "`live and n < 2 or n > 3` means `(live and n < 2) or n > 3`. Only a live cell may get the \
     marker for dying, so bracket the two counts."

    /// Some rows or columns are never counted.
    BlindSpot "blind-spot"
    "A neighbour is on the board if `0 <= row < height` and `0 <= col < width`. Compare your \
     check with that, symbol by symbol, and see that no offset is added twice."

    /// It is wrong only on boards of one row or one column.
    OneLine "one-line"
    "A bounds check on each neighbour already copes with a single row or column, so try taking \
     the special case out."

    /// The counter is not reset for each cell.
    CountCarries "count-carries"
    "Set the counter to 0 inside the innermost loop over the cells."

    /// A column is made from the row, or a row from the column.
    MixedAxes "mixed-axes"
    "The neighbour's row is this row plus the row offset, and its column is this column plus \
     the column offset. Check the letters in both sums."

    /// Something is kept from one call to the next.
    KeepsState "keeps-state"
    "Make every buffer and counter inside the function, so that each call starts clean."
    on a set "Make the tally and the next set afresh for each generation, and work out again \
     anything that was made from the first cells, such as a bounding box."

    /// A new board is one row, many times over.
    SharedRows "shared-rows"
    "Make each row of the new board separately, in a loop or a comprehension."

    /// A set version's time grows with the square of its live cells.
    Quadratic "quadratic"
    "Every lookup inside the loop must take constant time. Ask a set or a map whether it has a \
     cell, never a list, and copy nothing inside the loop. A hash that is the same along a row \
     or a diagonal turns a set into a list."

    /// A parallel answer runs more threads than it is allowed.
    IgnoresWorkers "ignores-workers"
    "Work out the height of a band from `workers`, and start one thread for each band."

    /// Rolling rows keep only one of the two old rows that are needed.
    UnsavedRow "unsaved-row"
    "Two old rows are needed: the one above, and the one that you are writing. Copy a row \
     before its first write, and let that same copy become the row above."

    /// Part of the rule that was given is not followed.
    IgnoresRule "ignores-rule"
    "Let the cell's old state choose the list, and then look for its count in that list alone. \
     No count from 0 to 8 is special."

    /// A huge number of generations is stepped one at a time.
    NoCycle "no-cycle"
    "Remember every board that you have seen, and when. A cycle can be of any length."

    /// The result is a true generation, but not the one asked for.
    WrongGeneration "wrong-generation"
    "At the repeat, take the generations that are still left modulo the length of the cycle, \
     and not the whole number. Try your code on 0 and on 1."
    on a set "Each round must start from the cells that the last one made. Try your code on 0, 1 \
     and 2 generations of a blinker."

    /// Two cells at one place are different keys.
    UnequalCells "unequal-cells"
    "A cell that is a key must be compared and hashed by its two numbers. Use a record or a \
     tuple, or write both the test for equality and the hash. In Java, `==` compares two `Long`s \
     as objects."

    /// A list of live cells has one of them twice.
    Duplicates "duplicates"
    "Decide each cell once: go through one map of counts, or collect the result in a set."
}

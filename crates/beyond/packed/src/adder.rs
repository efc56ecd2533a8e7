//! Add the way a circuit does, and one word does a whole row's sums at once.
//!
//! A sum does not fit in a cell's one bit, so each of its binary digits gets a
//! word of its own, called a plane. Read the sums downward:
//!
//! ```text
//!   first     0 1 0 1 1
//!   second    0 0 1 1 1
//!   third     0 0 1 0 1
//!             ---------
//!   ones      0 1 0 0 1     an odd number of the three are live
//!   twos      0 0 1 1 1     at least two of them are
//!   (the sum  0 1 2 2 3)
//! ```
//!
//! A cell's eight neighbours are three such sums: three cells in the row
//! above, two in its own row and three in the row below. Columns work too.
//!
//! ```
//! use packed::adder::{count_neighbours, next_cells, sum_of_three, sum_of_two};
//!
//! let (above, row, below): (u64, u64, u64) = (0b010, 0b001, 0b111);
//!
//! // A shift puts each cell's neighbour in that cell's own bit.
//! let neighbours = count_neighbours(
//!     sum_of_three(above << 1, above, above >> 1),
//!     sum_of_two(row << 1, row >> 1),
//!     sum_of_three(below << 1, below, below >> 1),
//! );
//! assert_eq!(next_cells(row, neighbours), 0b101);
//! ```
//!
//! **Why it is right.** Nothing here moves a bit sideways, so each position
//! is a separate copy of one small circuit, with only 512 inputs to check.
//!
//! **Cost.** About twenty operations for a word of any width, and no branches.

// Inlining lets each function use its caller's vector instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// One bit for each of many cells: a `u64`, a vector, or even a lone `bool`.
#[rustfmt::skip]
pub trait Word: Copy
    + BitAnd<Output = Self> + BitOr<Output = Self>
    + BitXor<Output = Self> + Not<Output = Self> {}

#[rustfmt::skip]
impl<W> Word for W where W: Copy
    + BitAnd<Output = W> + BitOr<Output = W>
    + BitXor<Output = W> + Not<Output = W> {}

/// A number from 0 to 3 in every bit position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum<W> {
    /// Set where the sum is 1 or 3.
    pub ones: W,
    /// Set where the sum is 2 or 3.
    pub twos: W,
}

/// As much of each cell's neighbour count as the rule needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count<W> {
    /// The count's lowest binary digit.
    pub ones: W,
    /// Its next digit.
    pub twos: W,
    /// Set where the count is four or more.
    pub crowded: W,
}

/// Adds two cells in every position: a half adder.
#[inline(always)]
pub fn sum_of_two<W: Word>(first: W, second: W) -> Sum<W> {
    Sum {
        ones: first ^ second,
        twos: first & second,
    }
}

/// Adds three cells in every position: a full adder.
#[inline(always)]
pub fn sum_of_three<W: Word>(first: W, second: W, third: W) -> Sum<W> {
    let pair = sum_of_two(first, second);
    let rest = sum_of_two(pair.ones, third);
    Sum {
        ones: rest.ones,
        twos: pair.twos | rest.twos,
    }
}

/// Adds the three cells on one side, the two in the cell's own line and the
/// three on the other side. It is long addition: the ones, then the twos,
/// then the carry.
#[inline(always)]
#[rustfmt::skip]
pub fn count_neighbours<W: Word>(
    before: Sum<W>,
    beside: Sum<W>,
    after: Sum<W>,
) -> Count<W> {
    let singles = sum_of_three(before.ones, beside.ones, after.ones);
    let pairs = sum_of_three(before.twos, beside.twos, after.twos);
    let carried = sum_of_two(pairs.ones, singles.twos);
    Count {
        ones: singles.ones,
        twos: carried.ones,
        // Two twos make four.
        crowded: pairs.twos | carried.twos,
    }
}

/// The rule: with two or three neighbours, a cell is live next if the number
/// is three or the cell is live now.
#[inline(always)]
pub fn next_cells<W: Word>(live: W, neighbours: Count<W>) -> W {
    let two_or_three = neighbours.twos & !neighbours.crowded;
    two_or_three & (neighbours.ones | live)
}

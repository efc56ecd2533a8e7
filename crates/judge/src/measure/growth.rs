//! In place is a claim about growth, not about bytes: a list of directions is
//! fine, and one spare row is not. Three shapes tell the cases apart.
//!
//! ```text
//!              wide    tall    square
//! a row        grows   .       a little
//! a column     .       grows   a little
//! the area     grows   grows   grows
//! ```

/// What an answer's extra memory was seen to grow with, on an m x n board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// O(1).
    Constant,
    /// O(n).
    Row,
    /// O(m).
    Column,
    /// O(m + n).
    RowAndColumn,
    /// O(mn).
    Area,
}

impl Growth {
    /// `O(mn)`, and so on.
    pub fn order(self) -> &'static str {
        self.in_words().0
    }

    /// The order, and what the memory grows by.
    pub(super) fn in_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Constant => ("O(1)", "nothing"),
            Self::Row => ("O(n)", "a row"),
            Self::Column => ("O(m)", "a column"),
            Self::RowAndColumn => ("O(m + n)", "a row and a column"),
            Self::Area => ("O(mn)", "the whole area"),
        }
    }

    /// From the bytes by which the wide, tall and square boards grew, or 0 for
    /// one that did not. The thin boards are `ratio` times as long as the square.
    pub(super) fn of([wide, tall, square]: [usize; 3], ratio: usize) -> Self {
        // What its rows and columns would cost, with room for a list's spare capacity.
        let for_its_sides = (wide + tall) / ratio * 3 / 2;
        match (wide > 0, tall > 0) {
            (false, false) => Self::Constant,
            (true, true) if square > for_its_sides => Self::Area,
            (true, false) => Self::Row,
            (false, true) => Self::Column,
            (true, true) => Self::RowAndColumn,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Growth::{self, *};

    #[test]
    fn three_shapes_tell_the_growths_apart() {
        for (bytes, growth) in [
            ([0, 0, 0], Constant),
            ([8750, 0, 125], Row),
            ([0, 70_000, 1000], Column),
            // Spare rows for each thread, of which more happened to run together.
            ([1_960_000, 0, 48_000], Row),
            ([70_000, 70_000, 2000], RowAndColumn),
            ([26_250, 26_250, 125_000], Area),
            // Rows of bits, each with a header far larger than three cells.
            ([26_250, 3_360_000, 168_000], Area),
            // A byte for each cell, made from rows that cost far more for a moment.
            ([4_400_000, 4_500_000, 240_000], Area),
        ] {
            assert_eq!(Growth::of(bytes, 70), growth, "{bytes:?}");
        }
    }
}

//! A board keeps the shape that it came in: bits for a full rectangle, a list
//! for scattered cells, a tree for a vast repetitive pattern. Turning one into
//! another can cost more than stepping it, so that is left to the caller.

use crate::{Bitmap, Cell};

/// The cells of a board, and its edges if it has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A matrix, a picture, or a bounded grid within [`crate::MAX_AREA`].
    Dense {
        /// Where the board lies. It has the size of `bits`.
        bounds: Bounds,
        /// The cells, counted from the top left corner of `bounds`.
        bits: Bitmap,
    },
    /// A pattern on the infinite plane, or on a grid too vast for bits.
    Sparse {
        /// `None` on the infinite plane.
        bounds: Option<Bounds>,
        /// The live cells, at their absolute places: sorted, without repeats.
        live: Vec<Cell>,
    },
    /// A pattern on the infinite plane that may be too large to list.
    Tree {
        /// A quadtree in which equal squares are stored once. Children come
        /// before their parents, and the root is last.
        nodes: Vec<Node>,
        /// The root's top left cell.
        corner: Cell,
    },
}

/// The rectangle of a finite board. A matrix has its corner at (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The first row.
    pub top: i64,
    /// The first column.
    pub left: i64,
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// Whether opposite edges meet. If not, all beyond them is dead.
    pub wraps: bool,
}

/// One square of a [`Board::Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    /// 8 x 8 cells, each at bit `8 * row + col`. Its level is 3.
    Leaf(u64),
    /// Four squares of the level below.
    Branch {
        /// The side is 2 to this power, which is from 4 to 63.
        level: u8,
        /// North-west, north-east, south-west and south-east. 0 is an empty
        /// square, and any other `k` is `nodes[k - 1]`.
        children: [u32; 4],
    },
}

//! A square is four smaller squares, and each distinct square is stored once.
//!
//! ```text
//!   +---+---+---+---+
//!   | A | A | A | A |      level 6, 64 x 64      root = [P, P, Q, empty]
//!   +---+---+---+---+
//!   | B | B | B | B |      level 5, 32 x 32      P = [A, A, B, B]
//!   +---+---+---+---+                            Q = [B, empty, empty, A]
//!   | B |   |       |
//!   +---+---+       |      level 4, 16 x 16      the leaves A and B
//!   |   | A |       |
//!   +---+---+-------+
//! ```
//!
//! A square does not know where it is, so all its copies share one node.
//! Comparing two squares, however big, is comparing two ids.

use crate::brute_force;
use crate::leaf::{self, Leaf};
use crate::table::{EMPTY, Id, Table};

/// The level of a branch whose quarters are leaves.
pub(crate) const LOWEST_BRANCH: u8 = leaf::LEVEL + 1;

/// North-west, north-east, south-west, south-east.
pub(crate) type Quarters = [Id; 4];

/// Where each quarter lies, as (halves down, halves across).
pub(crate) const QUARTER_PLACES: [(i128, i128); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// A square of side 2^`level`. Each level numbers its own squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Square {
    pub(crate) level: u8,
    pub(crate) id: Id,
}

impl Square {
    pub(crate) fn side(self) -> i128 {
        1 << self.level
    }
}

/// What a branch remembers: its centre, 2^`stride` generations on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Memo {
    /// `None` until a future has been worked out.
    pub(crate) stride: Option<u8>,
    pub(crate) future: Id,
}

pub(crate) struct Store {
    pub(crate) leaves: Table<Leaf, ()>,
    /// A table for each level, from [`LOWEST_BRANCH`] upward.
    pub(crate) branches: Vec<Table<Quarters, Memo>>,
    /// The most that the tables can be taking.
    pub(crate) bytes: usize,
    pub(crate) cap: usize,
}

impl Store {
    pub(crate) fn new(cap: usize) -> Self {
        Self {
            leaves: Table::new(),
            branches: Vec::new(),
            bytes: 0,
            cap,
        }
    }

    /// Must come before any use of a square at `level`.
    pub(crate) fn open_level(&mut self, level: u8) {
        while self.branches.len() <= usize::from(level - LOWEST_BRANCH) {
            self.branches.push(Table::new());
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.bytes > self.cap
    }

    pub(crate) fn add_leaf(&mut self, leaf: Leaf) -> Id {
        self.leaves.intern(leaf, &mut self.bytes)
    }

    pub(crate) fn leaf(&self, id: Id) -> &Leaf {
        &self.leaves[id].key
    }

    /// The one square at `level` that has these quarters.
    #[inline]
    pub(crate) fn join(&mut self, level: u8, quarters: Quarters) -> Id {
        self.branches[usize::from(level - LOWEST_BRANCH)].intern(quarters, &mut self.bytes)
    }

    /// Several joins at once, which is quicker than one by one.
    #[inline]
    pub(crate) fn join_all<const N: usize>(&mut self, level: u8, blocks: [Quarters; N]) -> [Id; N] {
        self.branches[usize::from(level - LOWEST_BRANCH)].intern_all(blocks, &mut self.bytes)
    }

    pub(crate) fn quarters(&self, level: u8, id: Id) -> Quarters {
        self.branches[usize::from(level - LOWEST_BRANCH)][id].key
    }

    pub(crate) fn memo(&self, level: u8, id: Id) -> Memo {
        self.branches[usize::from(level - LOWEST_BRANCH)][id].value
    }

    /// The future of a square, if it is known for this stride.
    pub(crate) fn recall(&self, level: u8, id: Id, stride: u8) -> Option<Id> {
        let memo = self.memo(level, id);
        (id == EMPTY || memo.stride == Some(stride)).then_some(memo.future)
    }

    pub(crate) fn remember(&mut self, level: u8, id: Id, stride: u8, future: Id) {
        let stride = Some(stride);
        self.branches[usize::from(level - LOWEST_BRANCH)][id].value = Memo { stride, future };
    }

    /// The middle of the square at `level` that these quarters would make.
    pub(crate) fn centre(&mut self, level: u8, quarters: Quarters) -> Id {
        if level == LOWEST_BRANCH {
            return self.play(quarters, 0);
        }
        let [nw, ne, sw, se] = quarters.map(|id| self.quarters(level - 1, id));
        self.join(level - 1, [nw[3], ne[2], sw[1], se[0]])
    }

    /// The middle of four leaves, at most 8 generations on.
    pub(crate) fn play(&mut self, [nw, ne, sw, se]: Quarters, generations: u32) -> Id {
        let leaves = [self.leaf(nw), self.leaf(ne), self.leaf(sw), self.leaf(se)];
        self.add_leaf(brute_force::centre_after(leaves, generations))
    }

    /// The square of twice the side that has `square` in its middle.
    pub(crate) fn surround(&mut self, square: Square) -> Square {
        let [nw, ne, sw, se] = self.quarters(square.level, square.id);
        let quarters = [
            [EMPTY, EMPTY, EMPTY, nw],
            [EMPTY, EMPTY, ne, EMPTY],
            [EMPTY, sw, EMPTY, EMPTY],
            [se, EMPTY, EMPTY, EMPTY],
        ];
        let quarters = quarters.map(|quarter| self.join(square.level, quarter));
        let level = square.level + 1;
        self.open_level(level);
        let id = self.join(level, quarters);
        Square { level, id }
    }

    /// Undoes [`Self::surround`], unless that would lose a live cell.
    pub(crate) fn without_border(&mut self, square: Square) -> Option<Square> {
        if square.level == LOWEST_BRANCH {
            return None;
        }
        let level = square.level - 1;
        let quarters = self.quarters(square.level, square.id);
        match quarters.map(|id| self.quarters(level, id)) {
            [
                [EMPTY, EMPTY, EMPTY, nw],
                [EMPTY, EMPTY, ne, EMPTY],
                [EMPTY, sw, EMPTY, EMPTY],
                [se, EMPTY, EMPTY, EMPTY],
            ] => {
                let id = self.join(level, [nw, ne, sw, se]);
                Some(Square { level, id })
            }
            _ => None,
        }
    }
}

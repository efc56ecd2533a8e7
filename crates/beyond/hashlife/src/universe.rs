//! A square leaps by a power of two, and any number is a sum of powers of two.
//! So take one leap for each bit: 1000 = 8 + 32 + 64 + 128 + 256 + 512.
//!
//! A future is only the centre of its square. Before each leap, surround the
//! pattern with enough empty space that it cannot grow out of that centre.
//!
//! ```text
//!   +-------------------+
//!   |    +---------+    |                +---------+
//!   |    |   ###   |    |     leap       |  #####  |     trim      #####
//!   |    |   ###   |    |      ->        |  #####  |      ->       #####
//!   |    +---------+    |                +---------+
//!   +-------------------+
//! ```

use crate::store::{Square, Store};
use crate::{Cell, Error};

/// With too little memory to remember its work, the recursion takes
/// exponential time. One leap gives up after this many collections.
const MOST_COLLECTIONS: usize = 256;

/// Under this cap, no table can run out of 32-bit ids.
const LARGEST_CAP: u64 = 64 << 30;

/// A pattern on the infinite plane, and all that is known of its future.
///
/// The plane does not end with the `i64` range: cells that leave it live on,
/// and still count.
pub struct Universe {
    pub(crate) store: Store,
    pub(crate) root: Root,
}

/// The square that holds every live cell, and where it lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Root {
    pub(crate) square: Square,
    pub(crate) top: i128,
    pub(crate) left: i128,
}

impl Universe {
    /// The memory cap of a new universe, in bytes: 2 GiB. Memory is taken only
    /// as it is needed.
    pub(crate) const DEFAULT_MEMORY_CAP: usize = 2 << 30;

    pub(crate) fn new(store: Store, square: Square, corner: Cell) -> Self {
        let (top, left) = (corner.0.into(), corner.1.into());
        let root = Root { square, top, left };
        Self { store, root }
    }

    /// Limits the memory that [`advance`](Self::advance) keeps for the tree
    /// and its remembered futures. More than 64 GiB counts as 64 GiB.
    ///
    /// Whenever the cap is reached, even in the middle of a leap, old work is
    /// forgotten. That costs time, but never changes an answer. A leap that
    /// fills the cap more than 256 times gives up with [`Error::Thrashing`].
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.store.cap = (bytes as u64).min(LARGEST_CAP) as usize;
    }

    /// Moves on by `generations`.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::Thrashing`] if the work does not fit
    /// the memory cap, and [`Error::TooManyCells`] if the population would not
    /// fit a `u128`. The universe is then as it was before the call.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        let mut root = self.root;
        // Short leaps first, or they would overwrite the long ones' memos.
        for stride in (0..64).filter(|bit| generations >> bit & 1 == 1) {
            root = self.leap(root, stride)?;
        }
        self.store.check_countable(root.square)?;
        self.root = root;
        Ok(())
    }

    /// `root`, 2^`stride` generations on.
    fn leap(&mut self, root: Root, stride: u8) -> Result<Root, Error> {
        let mut padded = self.pad(root, stride);
        for _ in 0..=MOST_COLLECTIONS {
            let Square { level, id } = padded.square;
            match self.store.future(level, id, stride) {
                Ok(id) => {
                    let level = level - 1;
                    return Ok(self.trim(padded.concentric(Square { level, id })));
                }
                Err(interrupted) => {
                    // The old root survives too, in case this ends in an error.
                    let roots = [&mut padded.square, &mut self.root.square];
                    self.store.collect(roots, &interrupted)?;
                }
            }
        }
        let cap = self.store.cap;
        Err(Error::Thrashing { cap })
    }

    fn pad(&mut self, root: Root, stride: u8) -> Root {
        // The pattern gets a quarter of the side at most, and the future half.
        // That leaves an eighth all round, for it to grow at the speed of light.
        let level = (root.square.level + 2).max(stride + 3);
        let mut square = root.square;
        while square.level < level {
            square = self.store.surround(square);
        }
        root.concentric(square)
    }

    fn trim(&mut self, root: Root) -> Root {
        let mut square = root.square;
        while let Some(inner) = self.store.without_border(square) {
            square = inner;
        }
        root.concentric(square)
    }
}

impl Root {
    /// `square`, placed with its middle where this one's is.
    fn concentric(self, square: Square) -> Self {
        let inset = (self.square.side() - square.side()) / 2;
        let (top, left) = (self.top + inset, self.left + inset);
        Self { square, top, left }
    }
}

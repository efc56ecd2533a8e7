//! News travels one cell a generation at most. So a square of side 4n decides
//! its own centre, of side 2n, for the next n generations, whatever lies
//! outside. Call that its *future*. Work it out once, and remember it.
//!
//! A future is made from the futures of thirteen squares of half the side:
//!
//! ```text
//!    now                n/2 generations on      n generations on
//!
//!    a   b   c   d
//!                         A   B   C
//!    e   f   g   h                                  W   X
//!                  ->     D   E   F          ->
//!    i   j   k   l                                  Y   Z
//!                         G   H   I
//!    m   n   o   p
//!
//!    A is the future of  a b       W is the future of  A B
//!                        e f                           D E
//! ```
//!
//! **Why it is right.** Neighbouring squares overlap by half, so their centres
//! fit together with no gaps. A future depends on the square's cells alone, so
//! it holds wherever and whenever that square turns up again.
//!
//! **Cost.** Thirteen look-ups for each square that has never been seen before,
//! and one for a square that has.

use std::array::from_fn;

use crate::store::{LOWEST_BRANCH, Memo, Quarters, Square, Store};
use crate::table::{EMPTY, Id};

/// The store is full. If these squares keep their futures through a
/// collection, asking again picks up where the work stopped.
#[derive(Default)]
pub(crate) struct Interrupted {
    pub(crate) in_use: Vec<Square>,
}

impl Store {
    /// The centre of a square, 2^`stride` generations on, or as far on as the
    /// square can see if that is less.
    #[inline]
    pub(crate) fn future(&mut self, level: u8, id: Id, stride: u8) -> Result<Id, Box<Interrupted>> {
        let stride = stride.min(longest_stride(level));
        let memo = self.memo(level, id);
        if id == EMPTY || memo.stride == Some(stride) {
            return Ok(memo.future);
        }
        if self.is_full() {
            return Err(Box::default());
        }
        let quarters = self.quarters(level, id);
        let future = match level {
            LOWEST_BRANCH => self.play(quarters, 1 << stride),
            _ => self.recurse(level, quarters, stride)?,
        };
        let stride = Some(stride);
        self.remember(level, id, Memo { stride, future });
        Ok(future)
    }

    #[inline(never)]
    fn recurse(
        &mut self,
        level: u8,
        quarters: Quarters,
        stride: u8,
    ) -> Result<Id, Box<Interrupted>> {
        let below = level - 1;
        let [nw, ne, sw, se] = quarters;
        let [[a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]] =
            quarters.map(|id| self.quarters(below, id));
        let _ = (a, d, m, p);
        let north = self.join(below, [b, c, f, g]);
        let west = self.join(below, [e, f, i, j]);
        let middle = self.join(below, [f, g, j, k]);
        let east = self.join(below, [g, h, k, l]);
        let south = self.join(below, [j, k, n, o]);
        let nine = [nw, north, ne, west, middle, east, sw, south, se];
        let halfway = self.futures(below, nine, stride)?;

        let blocks = [0, 1, 3, 4].map(|at| [at, at + 1, at + 3, at + 4].map(|at| halfway[at]));
        let quarters = if stride == longest_stride(level) {
            let four = blocks.map(|block| self.join(below, block));
            self.futures(below, four, stride)
                .map_err(|stop| stop.keeping(below, &nine))?
        } else {
            // The first round went all the way, so the second only trims.
            blocks.map(|block| self.centre(below, block))
        };
        Ok(self.join(below, quarters))
    }

    #[inline]
    fn futures<const N: usize>(
        &mut self,
        level: u8,
        ids: [Id; N],
        stride: u8,
    ) -> Result<[Id; N], Box<Interrupted>> {
        let mut futures = from_fn(|_| EMPTY);
        for (future, &id) in futures.iter_mut().zip(&ids) {
            *future = self
                .future(level, id, stride)
                .map_err(|stop| stop.keeping(level, &ids))?;
        }
        Ok(futures)
    }
}

/// A square sees ahead by a quarter of its side.
fn longest_stride(level: u8) -> u8 {
    level - 2
}

impl Interrupted {
    #[cold]
    fn keeping(mut self: Box<Self>, level: u8, ids: &[Id]) -> Box<Self> {
        self.in_use
            .extend(ids.iter().map(|&id| Square { level, id }));
        self
    }
}

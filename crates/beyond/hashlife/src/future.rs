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
//! A leap of 2^k generations has *stride* k. For a shorter stride than the
//! square's own, the first round goes the whole way and the second stands
//! still.
//!
//! **Why it is right.** Neighbouring squares overlap by half, so their centres
//! fit together with no gaps. A future depends on the square's cells alone, so
//! it holds wherever and whenever that square turns up again.
//!
//! **Cost.** Thirteen look-ups for each square that has never been seen before,
//! and one for a square that has.

use crate::collect::Interrupted;
use crate::store::{LOWEST_BRANCH, Quarters, Store};
use crate::table::{EMPTY, Id};

/// A result, unless the store filled up on the way.
type Work<T> = Result<T, Interrupted>;

impl Store {
    /// The centre of a square, 2^`stride` generations on, or as far on as the
    /// square can see if that is less.
    #[inline]
    pub(crate) fn future(&mut self, level: u8, id: Id, stride: u8) -> Work<Id> {
        let stride = stride.min(longest_stride(level));
        match self.recall(level, id, stride) {
            Some(future) => Ok(future),
            None => self.work_out(level, id, stride),
        }
    }

    fn work_out(&mut self, level: u8, id: Id, stride: u8) -> Work<Id> {
        if self.is_full() {
            return Err(Interrupted::default());
        }
        let quarters = self.quarters(level, id);
        let future = match level {
            LOWEST_BRANCH => self.play(quarters, 1 << stride),
            _ => self.recurse(level, quarters, stride)?,
        };
        self.remember(level, id, stride, future);
        Ok(future)
    }

    fn recurse(&mut self, level: u8, square: Quarters, stride: u8) -> Work<Id> {
        let below = level - 1;
        let nine = self.nine_overlapping(below, square);
        let blocks = four_overlapping(self.futures(below, nine, stride)?);

        let centre = if stride == longest_stride(level) {
            let four = self.join_all(below, blocks);
            self.futures(below, four, stride)
                .map_err(|interrupted| interrupted.keeping(below, &nine))?
        } else {
            blocks.map(|block| self.centre(below, block))
        };
        Ok(self.join(below, centre))
    }

    /// The quarters at `level`, and the five squares that straddle them.
    fn nine_overlapping(&mut self, level: u8, square: Quarters) -> [Id; 9] {
        let [nw, ne, sw, se] = square;
        let [_, b, e, f] = self.quarters(level, nw);
        let [c, _, g, h] = self.quarters(level, ne);
        let [i, j, _, n] = self.quarters(level, sw);
        let [k, l, o, _] = self.quarters(level, se);
        let straddling = [
            [b, c, f, g],
            [e, f, i, j],
            [f, g, j, k],
            [g, h, k, l],
            [j, k, n, o],
        ];
        let [north, west, mid, east, south] = self.join_all(level, straddling);
        [nw, north, ne, west, mid, east, sw, south, se]
    }

    /// One round. If the store fills up, its finished futures are not lost.
    fn futures<const N: usize>(
        &mut self,
        level: u8,
        squares: [Id; N],
        stride: u8,
    ) -> Work<[Id; N]> {
        let mut futures = [EMPTY; N];
        for (future, &id) in futures.iter_mut().zip(&squares) {
            *future = self
                .future(level, id, stride)
                .map_err(|interrupted| interrupted.keeping(level, &squares))?;
        }
        Ok(futures)
    }
}

/// The four blocks of 2 x 2 in a grid of 3 x 3.
fn four_overlapping([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [Quarters; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}

/// A square sees ahead by a quarter of its side.
fn longest_stride(level: u8) -> u8 {
    level - 2
}

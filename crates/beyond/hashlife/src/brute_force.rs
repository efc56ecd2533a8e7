//! At the bottom of the tree, it is quicker to play the game than to look it up.
//!
//! Four leaves make 32 rows of 32 bits. Adding rows bitwise counts the
//! neighbours of all their cells at once. The edges go wrong, for lack of
//! neighbours, but the damage moves inward by only one cell a generation.
//!
//! ```text
//!   +----+----+                        +---------+
//!   | nw | ne |    up to 8             |  +---+  |   the middle 16 x 16
//!   +----+----+    generations  ->     |  |   |  |   is still right
//!   | sw | se |                        |  +---+  |
//!   +----+----+                        +---------+
//! ```
//!
//! Everything here is `#[inline(always)]`, so that it is compiled afresh for
//! each instruction set that `dispatch!` can choose.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u32x8};

use crate::leaf::{BANDS, Leaf};

/// Every fourth row of the 32: lane n of band b is row 4n + b.
type Band<S> = u32x8<S>;

/// A number from 0 to 3 for each cell of a band.
#[derive(Clone, Copy)]
struct Count<S: Simd> {
    ones: Band<S>,
    twos: Band<S>,
}

/// The middle of `[nw, ne, sw, se]`, at most 8 generations on.
pub(crate) fn centre_after(leaves: [&Leaf; 4], generations: u32) -> Leaf {
    dispatch!(Level::new(), simd => play(simd, leaves, generations))
}

#[inline(always)]
fn play<S: Simd>(simd: S, leaves: [&Leaf; 4], generations: u32) -> Leaf {
    let mut bands = [Band::splat(simd, 0); BANDS];
    for (index, band) in bands.iter_mut().enumerate() {
        *band = join_band(simd, leaves, index);
    }
    for _ in 0..generations {
        bands = step(bands);
    }
    let mut centre = Leaf::default();
    for (rows, band) in centre.bands.iter_mut().zip(bands) {
        // Rows 8 to 23 are lanes 2 to 5, and the shift drops columns 0 to 7.
        let shifted = band >> 8;
        rows.copy_from_slice(&shifted.narrow(shifted).as_array()[2..6]);
    }
    centre
}

#[inline(always)]
fn join_band<S: Simd>(simd: S, [nw, ne, sw, se]: [&Leaf; 4], band: usize) -> Band<S> {
    let west = u16x8::from_slice(simd, [nw.bands[band], sw.bands[band]].as_flattened());
    let east = u16x8::from_slice(simd, [ne.bands[band], se.bands[band]].as_flattened());
    let (north, south) = west.interleave(east);
    north.combine(south).bitcast()
}

#[inline(always)]
fn step<S: Simd>(bands: [Band<S>; BANDS]) -> [Band<S>; BANDS] {
    let [first, second, third, fourth] = bands;
    let threes = [across(first), across(second), across(third), across(fourth)];
    // Above row 4n is row 4n - 1: the last band, one lane back.
    let above_first = Count {
        ones: threes[3].ones.rotate_elements_right::<1>(),
        twos: threes[3].twos.rotate_elements_right::<1>(),
    };
    let below_fourth = Count {
        ones: threes[0].ones.rotate_elements_left::<1>(),
        twos: threes[0].twos.rotate_elements_left::<1>(),
    };
    [
        next(above_first, first, threes[1]),
        next(threes[0], second, threes[2]),
        next(threes[1], third, threes[3]),
        next(threes[2], fourth, below_fourth),
    ]
}

/// The rule, given the three neighbours above each cell and the three below.
#[inline(always)]
fn next<S: Simd>(above: Count<S>, live: Band<S>, below: Count<S>) -> Band<S> {
    let beside = add_two(live << 1, live >> 1);
    let singles = add_three(above.ones, below.ones, beside.ones);
    let pairs = add_three(above.twos, below.twos, beside.twos);
    // Two or three neighbours make exactly one pair. A third leaves a single.
    let two_or_three = (pairs.ones ^ singles.twos) & !pairs.twos;
    two_or_three & (singles.ones | live)
}

/// Each cell, plus those to its left and right.
#[inline(always)]
fn across<S: Simd>(live: Band<S>) -> Count<S> {
    add_three(live << 1, live >> 1, live)
}

#[inline(always)]
fn add_two<S: Simd>(first: Band<S>, second: Band<S>) -> Count<S> {
    Count {
        ones: first ^ second,
        twos: first & second,
    }
}

#[inline(always)]
fn add_three<S: Simd>(first: Band<S>, second: Band<S>, third: Band<S>) -> Count<S> {
    let partial = add_two(first, second);
    Count {
        ones: partial.ones ^ third,
        twos: partial.twos | (partial.ones & third),
    }
}

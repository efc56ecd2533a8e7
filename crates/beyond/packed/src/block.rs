//! A vector register is just a longer word. A block is one such word, kept in
//! memory as four `u64` lanes.
//!
//! ```text
//!   bit   0 ..... 63   64 .... 127   128 ... 191   192 ... 255
//!        [  lane 0  ] [  lane 1   ] [  lane 2   ] [  lane 3   ]
//! ```
//!
//! A [`Vector`] is a block on its way through the processor: one register
//! with AVX2, two with SSE2 or Neon, and four plain words anywhere else.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

const LANES: usize = 4;

/// A block in registers, for the instruction set `S`.
pub(crate) type Vector<S> = u64x4<S>;

/// 256 cells, aligned so that a load never straddles two cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Block(pub(crate) [u64; LANES]);

impl Block {
    pub(crate) const BITS: usize = 64 * LANES;
    pub(crate) const DEAD: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn get(&self, bit: u8) -> bool {
        self.0[usize::from(bit / 64)] & (1 << (bit % 64)) != 0
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, bit: u8, live: bool) {
        let lane = &mut self.0[usize::from(bit / 64)];
        let others = *lane & !(1 << (bit % 64));
        *lane = others | (u64::from(live) << (bit % 64));
    }

    /// This block with all but its lowest `bits` bits cleared.
    pub(crate) fn lowest(&self, bits: usize) -> Self {
        let trim = |lane: usize| match bits.saturating_sub(64 * lane) {
            64.. => self.0[lane],
            kept => self.0[lane] & ((1 << kept) - 1),
        };
        Self(std::array::from_fn(trim))
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        self.0.simd_into(simd)
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, vector: Vector<S>) {
        self.0 = vector.into();
    }
}

/// Moves all 256 bits up one place, and the highest round to the bottom.
#[inline(always)]
pub(crate) fn rotate_up<S: Simd>(vector: Vector<S>) -> Vector<S> {
    (vector << 1) | (vector.rotate_elements_right::<1>() >> 63)
}

/// Moves all 256 bits down one place, and the lowest round to the top.
#[inline(always)]
pub(crate) fn rotate_down<S: Simd>(vector: Vector<S>) -> Vector<S> {
    (vector >> 1) | (vector.rotate_elements_left::<1>() << 63)
}

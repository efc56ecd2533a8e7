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
pub(crate) struct Block([u64; LANES]);

impl Block {
    pub(crate) const BITS: usize = 64 * LANES;
    pub(crate) const DEAD: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn get(&self, bit: u8) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, bit: u8, live: bool) {
        let lane = &mut self.0[usize::from(bit / 64)];
        *lane = *lane & !(1 << (bit % 64)) | u64::from(live) << (bit % 64);
    }

    /// The lanes, with all but the block's lowest `bits` bits cleared.
    pub(crate) fn lowest(&self, bits: usize) -> [u64; LANES] {
        std::array::from_fn(|lane| match bits.saturating_sub(64 * lane) {
            64.. => self.0[lane],
            kept => self.0[lane] & ((1 << kept) - 1),
        })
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
    vector << 1 | vector.rotate_elements_right::<1>() >> 63
}

/// Moves all 256 bits down one place, and the lowest round to the top.
#[inline(always)]
pub(crate) fn rotate_down<S: Simd>(vector: Vector<S>) -> Vector<S> {
    vector >> 1 | vector.rotate_elements_left::<1>() << 63
}

/// The positions of the set bits in `words`, taken as one long number.
pub(crate) fn set_bits(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let lowest = (word != 0).then(|| word.trailing_zeros())?;
            word &= word - 1;
            Some(64 * index + lowest as usize)
        })
    })
}

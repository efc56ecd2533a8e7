//! Rearranging a board bit by bit takes far longer than stepping it does.
//! Flipping a square of them moves 4,096 at once: swap two of its quarters,
//! then do the same inside every quarter, down to single bits.
//!
//! ```text
//!   a b c d        a b i j        a e i m
//!   e f g h   ->   e f m n   ->   b f j n
//!   i j k l        c d k l        c g k o
//!   m n o p        g h o p        d h l p
//! ```
//!
//! A slice of words is read here as one long number, lowest bit first.

/// Flips 64 x 64 bits about the diagonal: bit `b` of word `w` changes places
/// with bit `w` of word `b`.
pub(crate) fn transpose(square: &mut [u64; 64]) {
    swap_quarters::<32>(square, 0x0000_0000_ffff_ffff);
    swap_quarters::<16>(square, 0x0000_ffff_0000_ffff);
    swap_quarters::<8>(square, 0x00ff_00ff_00ff_00ff);
    swap_quarters::<4>(square, 0x0f0f_0f0f_0f0f_0f0f);
    swap_quarters::<2>(square, 0x3333_3333_3333_3333);
    swap_quarters::<1>(square, 0x5555_5555_5555_5555);
}

/// Swaps each top-right quarter of `SIDE` x `SIDE` with its bottom-left one.
fn swap_quarters<const SIDE: usize>(square: &mut [u64; 64], left_halves: u64) {
    for words in square.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = words.split_at_mut(SIDE);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let differing = ((*top >> SIDE) ^ *bottom) & left_halves;
            *top ^= differing << SIDE;
            *bottom ^= differing;
        }
    }
}

/// The 64 bits from position `start` on, with zeros past the end of `words`.
pub(crate) fn read_at(words: &[u64], start: usize) -> u64 {
    let word = |index| u128::from(words.get(index).copied().unwrap_or(0));
    let pair = (word(start / 64 + 1) << 64) | word(start / 64);
    (pair >> (start % 64)) as u64
}

/// ORs in `bits` from position `start` on, dropping any past the end of `words`.
pub(crate) fn merge_at(words: &mut [u64], start: usize, bits: u64) {
    let pair = u128::from(bits) << (start % 64);
    for (index, half) in [(start / 64, pair), (start / 64 + 1, pair >> 64)] {
        if let Some(word) = words.get_mut(index) {
            *word |= half as u64;
        }
    }
}

/// Exchanges the rows and columns of a board whose rows are whole words.
pub(crate) fn turn(words: &[u64], rows: usize, cols: usize) -> Vec<u64> {
    let (across, down) = (cols.div_ceil(64), rows.div_ceil(64));
    let mut turned = vec![0; cols * down];
    for left in 0..across {
        for top in 0..down {
            let word = |row| words.get((64 * top + row) * across + left);
            let mut square = std::array::from_fn(|row| word(row).copied().unwrap_or(0));
            transpose(&mut square);
            for (col, word) in (64 * left..cols).zip(square) {
                turned[col * down + top] = word;
            }
        }
    }
    turned
}

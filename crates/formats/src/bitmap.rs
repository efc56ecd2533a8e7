//! One bit for each cell, so that 10,000 x 10,000 takes 12 MB. Every row
//! starts a new word, which lets a stepper take the words as they are.
//!
//! ```text
//!   column   0 1 2 ... 63 | 64 65 ... 99
//!   bit      0 1 2 ... 63 |  0  1 ... 35, then 28 spare bits, all 0
//!            first word   | second word
//! ```

use std::iter;
use std::ops::Range;

/// A rectangle of cells, row by row. Column `c` is bit `c % 64` of its row's
/// word `c / 64`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    words: Vec<u64>,
}

impl Bitmap {
    /// A rectangle of dead cells.
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        let words = vec![0; rows * cols.div_ceil(64)];
        Self { rows, cols, words }
    }

    /// Takes over `words`, and clears the spare bits at the end of each row.
    ///
    /// # Panics
    /// Unless there are `cols.div_ceil(64)` words for each row.
    pub fn from_words(rows: usize, cols: usize, mut words: Vec<u64>) -> Self {
        let stride = cols.div_ceil(64);
        assert_eq!(words.len(), rows * stride, "words for {rows} x {cols}");
        if !cols.is_multiple_of(64) {
            for row in words.chunks_exact_mut(stride) {
                row[stride - 1] &= low_bits(cols % 64);
            }
        }
        Self { rows, cols, words }
    }

    /// Each row in turn, as `cols.div_ceil(64)` words.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Whether a cell is live. Panics outside the rectangle.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.words[self.word_of(row, col)] >> (col % 64) & 1 == 1
    }

    /// The live cells as `(row, col)`, sorted.
    pub fn live(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows).flat_map(move |row| {
            let words = self.row(row).iter().enumerate();
            words.flat_map(move |(index, &word)| ones(word).map(move |bit| (row, 64 * index + bit)))
        })
    }

    /// How many cells are live.
    pub fn population(&self) -> u64 {
        let counts = self.words.iter().map(|word| u64::from(word.count_ones()));
        counts.sum()
    }

    pub(crate) fn row(&self, row: usize) -> &[u64] {
        let stride = self.cols.div_ceil(64);
        &self.words[row * stride..][..stride]
    }

    /// Makes a run of cells live, a word at a time.
    #[inline]
    pub(crate) fn set_run(&mut self, row: usize, mut cols: Range<usize>) {
        while !cols.is_empty() {
            let (word, bit) = (self.word_of(row, cols.start), cols.start % 64);
            let length = cols.len().min(64 - bit);
            self.words[word] |= low_bits(length) << bit;
            cols.start += length;
        }
    }

    #[inline]
    fn word_of(&self, row: usize, col: usize) -> usize {
        assert!(
            row < self.rows && col < self.cols,
            "cell outside the bitmap"
        );
        row * self.cols.div_ceil(64) + col / 64
    }
}

/// The positions of a word's 1 bits, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// A word whose lowest `count` bits are 1, for a count from 1 to 64.
fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

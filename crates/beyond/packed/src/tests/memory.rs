//! "One bit per cell" is a promise, so count the bytes. Rounding rows up to
//! whole blocks and borrowing two of them costs most on the thinnest boards.
//!
//! ```text
//!   above   [ borrowed ]
//!   board   [ one row  ]      three bits per cell
//!   below   [ borrowed ]
//! ```

use crate::{Board, Edges};
use rstest::rstest;

#[rstest]
#[case::square(2048, 2048, 1.13)]
#[case::one_row(1, 1_000_000, 3.01)]
#[case::one_column(1_000_000, 1, 3.01)]
#[case::worst_rounding(4000, 255, 2.01)]
#[case::narrowest_upright(4000, 128, 2.01)]
fn bits_per_cell_at_the_peak(
    #[case] rows: usize,
    #[case] cols: usize,
    #[case] limit: f64,
    #[values(Edges::Dead, Edges::Wrap)] edges: Edges,
) {
    let words = vec![1; rows * cols.div_ceil(64)];
    let memory = allocation_counter::measure(|| {
        Board::from_words(rows, cols, edges, &words).advance(2, 1);
    });
    let bits_per_cell = 8.0 * memory.bytes_max as f64 / (rows * cols) as f64;
    assert!(
        (1.0..=limit).contains(&bits_per_cell),
        "{bits_per_cell} bits per cell"
    );
}

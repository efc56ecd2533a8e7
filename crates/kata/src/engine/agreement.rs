//! Every rung in the table, with each of its edges, against the oracle. So
//! rungs with the same edges agree.

use fixtures::patterns::EDGE_SHAPES;
use fixtures::{Board, Edges, Pattern, history, oracle};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::approaches;
use crate::engine::boards;

fn all_agree(start: &Board, generations: usize, threads: usize) {
    let last = |step: fn(&Board) -> Board| {
        history(start.clone(), generations, step)[generations].pattern()
    };
    let (dead, wrap) = (last(oracle::dead), last(oracle::wrap));
    let plane = history(start.pattern(), generations, oracle::infinite).remove(generations);
    for rung in approaches::all() {
        for &edges in rung.edges {
            let board = boards::with_edges(boards::matrix(start), edges, 0).unwrap();
            let mut engine = (rung.load)(&board, threads).unwrap();
            engine.advance(generations as u64).unwrap();
            let got: Pattern = boards::list(&engine.board().unwrap())
                .unwrap()
                .into_iter()
                .collect();
            let expected = match edges {
                Edges::Dead => &dead,
                Edges::Wrap => &wrap,
                Edges::Infinite => &plane,
            };
            assert_eq!(
                &got, expected,
                "{} with {edges:?} edges, from {start:?}",
                rung.name
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(289), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn on_random_boards(rows in 1..16_usize, cols in 1..16_usize, percent in 0..=100_usize, seed: u64, generations in 0..6_usize, threads in 0..5_usize) {
        all_agree(&Board::random(rows, cols, percent, seed), generations, threads);
    }
}

#[test]
fn on_the_edge_shapes() {
    EDGE_SHAPES
        .iter()
        .for_each(|shape| all_agree(&shape.board(), 3, 2));
}

#[test]
fn at_sizes_around_a_word() {
    for side in [1, 63, 64, 65, 255, 257] {
        all_agree(&Board::random(side, 5, 40, 1), 2, 3);
        all_agree(&Board::random(5, side, 40, 2), 2, 3);
    }
}

//! Pins each generation, through the entry point alone.

use fixtures::patterns::*;
use fixtures::{Board, TEST_TIMEOUT, draw, history, oracle};
use pretty_assertions::assert_eq;
use rstest::rstest;

fn step(board: &Board) -> Board {
    let (rows, cols) = (board.rows(), board.cols());
    let live = sparse::step(&board.live_set(), rows, cols);
    assert!(live.iter().all(|&(row, col)| row < rows && col < cols));
    Board::from_fn(rows, cols, |row, col| live.contains(&(row, col)))
}

#[rstest]
#[case::example_1(EXAMPLE_1, "... / #.# / .## / .#.")]
#[case::example_2(EXAMPLE_2, "## / ##")]
#[case::blinker(BLINKER, ".#. / .#. / .#.")]
#[timeout(TEST_TIMEOUT)]
fn next_generation(#[case] start: Named, #[case] next: &'static str) {
    assert_eq!(step(&start.board()), Board::picture(next));
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn blinker_oscillates() {
    assert_eq!(step(&step(&BLINKER.board())), BLINKER.board());
}

#[rstest]
#[case::example_1(EXAMPLE_1, 0, 4)]
#[case::example_2(EXAMPLE_2, 0, 2)]
#[case::blinker(BLINKER, 0, 2)]
#[case::glider_ends_as_a_block_in_the_corner(GLIDER, 2, 12)]
#[timeout(TEST_TIMEOUT)]
fn every_generation(#[case] named: Named, #[case] margin: usize, #[case] generations: usize) {
    let start = named.board().padded(margin);
    let boards = history(start.clone(), generations, step);
    assert_eq!(boards, history(start, generations, oracle::dead));
    insta::assert_snapshot!(named.name, draw::generations(boards));
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn diehard_vanishes_at_130_on_a_vast_board() {
    let start = DIEHARD.board().padded(50).live_set();
    let sets = history(start, 130, |live| {
        sparse::step(live, 1_000_000_000, 1_000_000_000)
    });
    assert_eq!(sets.iter().position(|live| live.is_empty()), Some(130));
}

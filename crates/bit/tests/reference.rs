//! Pins each phase of the reference, and what it does where the question is
//! silent. These tests never see your own answer.

// By its path, since your answer may replace the whole of `lib.rs`.
#[allow(dead_code, unreachable_pub)]
#[path = "../src/reference.rs"]
mod reference;

use fixtures::draw::{Panel, side_by_side};
use fixtures::patterns::*;
use fixtures::{Board, oracle};
use pretty_assertions::assert_eq;
use reference::*;
use rstest::rstest;

#[rstest]
#[case::example_1(EXAMPLE_1)]
#[case::example_2(EXAMPLE_2)]
#[case::blinker(BLINKER)]
fn phases_of_the_reference(#[case] named: Named) {
    let old = named.board();
    let size = (old.rows(), old.cols());
    let mut between = old.0.clone();
    encode(&mut between);
    let mut new = Board(between.clone());
    shift(&mut new.0);
    assert_eq!(new, oracle::dead(&old));
    let page = side_by_side(&[
        Panel::new("old", &old),
        Panel::of_cells("live neighbours", size, |row, col| {
            live_neighbours(&old.0, row, col)
        }),
        Panel::of_cells("bits: next, now", size, |row, col| {
            format!("{:02b}", between[row][col])
        }),
        Panel::new("new", new),
    ]);
    insta::assert_snapshot!(named.name, page);
}

#[test]
fn in_the_reference_example_1_has_all_four_codes() {
    let mut board = EXAMPLE_1.board().0;
    encode(&mut board);
    assert_eq!(board, [[0, 1, 0], [2, 0, 3], [1, 3, 3], [0, 2, 0]]);
}

#[test]
fn in_the_reference_an_empty_board_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        game_of_life(&mut board);
        assert_eq!(board, empty);
    }
}

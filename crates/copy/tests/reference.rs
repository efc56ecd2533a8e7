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
    let mut new = old.clone();
    game_of_life(&mut new.0);
    assert_eq!(new, oracle::dead(&old));
    let page = side_by_side(&[
        Panel::new("old (the copy)", &old),
        Panel::of_cells("live neighbours", size, |row, col| {
            live_neighbours(&old.0, row, col)
        }),
        Panel::new("new", new),
    ]);
    insta::assert_snapshot!(named.name, page);
}

#[test]
fn in_the_reference_a_corner_has_three_neighbours_and_an_edge_cell_five() {
    let full = Board::picture("### / ### / ###").0;
    let counts = [(0, 0), (0, 1), (1, 1)].map(|(row, col)| live_neighbours(&full, row, col));
    assert_eq!(counts, [3, 5, 8]);
}

#[test]
fn in_the_reference_an_empty_board_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        game_of_life(&mut board);
        assert_eq!(board, empty);
    }
}

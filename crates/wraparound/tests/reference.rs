//! Pins each phase of the reference, and what it does where the question is
//! silent. These tests never see your own answer.

// By its path, since your answer may replace the whole of `lib.rs`.
#[allow(dead_code, unreachable_pub)]
#[path = "../src/reference.rs"]
mod reference;

use fixtures::draw::{Panel, side_by_side};
use fixtures::patterns::*;
use fixtures::{Board, draw, history, oracle};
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
    assert_eq!(new, oracle::wrap(&old));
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

#[rstest]
#[case::its_own_eight_neighbours("#", 8)]
#[case::example_2("## / #.", 4)]
#[case::one_row("#.#", 5)]
fn in_the_reference_all_eight_offsets_count_on_a_tiny_torus(
    #[case] board: &str,
    #[case] count: i32,
) {
    assert_eq!(live_neighbours(&Board::picture(board).0, 0, 0), count);
}

#[test]
fn in_the_reference_example_2_dies_of_crowding() {
    let boards = history(EXAMPLE_2.board(), 2, |board| {
        let mut next = board.clone();
        game_of_life(&mut next.0);
        next
    });
    assert_eq!(boards[1], Board::picture(".. / .."));
    insta::assert_snapshot!(draw::generations(boards));
}

#[test]
fn in_the_reference_an_empty_board_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        game_of_life(&mut board);
        assert_eq!(board, empty);
    }
}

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
    let height = band_height(old.rows(), 2);
    let mut new = old.clone();
    let mut page = String::new();
    for (band, (above, below)) in new.0.chunks_mut(height).zip(copy_borders(&old.0, height)) {
        let mut panels = vec![
            Panel::new("copied from above", Board(vec![above.clone()])),
            Panel::new("band", Board(band.to_vec())),
            Panel::new("copied from below", Board(vec![below.clone()])),
        ];
        step_band(band, above, &below);
        panels.push(Panel::new("new band", Board(band.to_vec())));
        page += &(side_by_side(&panels) + "\n");
    }
    assert_eq!(new, oracle::dead(&old));
    insta::assert_snapshot!(named.name, page);
}

#[rstest]
#[case::no_workers(10, 0, 10)]
#[case::uneven(10, 3, 4)]
#[case::more_workers_than_rows(10, 99, 1)]
#[case::more_workers_than_threads(2560, usize::MAX, 10)]
fn bands_of_the_reference(#[case] rows: usize, #[case] workers: usize, #[case] height: usize) {
    assert_eq!(band_height(rows, workers), height);
}

#[test]
fn in_the_reference_an_empty_board_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        game_of_life(&mut board, 2);
        assert_eq!(board, empty);
    }
}

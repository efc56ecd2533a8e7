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
    let (rows, cols) = (old.rows(), old.cols());
    let counts = tally(&old.live_set(), rows, cols);
    let new = select(&old.live_set(), counts.clone());
    assert_eq!(new, oracle::dead(&old).live_set());
    let entry = |row, col| counts.get(&(row, col)).map_or(".".into(), u8::to_string);
    let page = side_by_side(&[
        Panel::new("live", &old),
        Panel::of_cells("tally", (rows, cols), entry),
        Panel::new(
            "selected",
            Board::from_fn(rows, cols, |row, col| new.contains(&(row, col))),
        ),
    ]);
    insta::assert_snapshot!(named.name, page);
}

#[test]
fn in_the_reference_a_lone_corner_tallies_three_cells_and_not_itself() {
    let last = usize::MAX - 1;
    let counts = tally(&[(last, 0)].into(), usize::MAX, usize::MAX);
    assert_eq!(
        counts,
        [((last - 1, 0), 1), ((last - 1, 1), 1), ((last, 1), 1)].into()
    );
}

//! Pins each phase of the reference, and what it does where the question is
//! silent. These tests never see your own answer.

// By its path, since your answer may replace the whole of `lib.rs`.
#[allow(dead_code, unreachable_pub)]
#[path = "../src/reference.rs"]
mod reference;

use std::{io, iter};

use fixtures::draw::{Panel, side_by_side};
use fixtures::patterns::*;
use fixtures::{Board, draw, oracle};
use pretty_assertions::assert_eq;
use reference::*;
use rstest::rstest;

#[rstest]
#[case::example_1(EXAMPLE_1)]
#[case::example_2(EXAMPLE_2)]
#[case::blinker(BLINKER)]
fn phases_of_the_reference(#[case] named: Named) {
    let old = named.board();
    let bytes = |cells: &Vec<i32>| cells.iter().map(|&cell| cell as u8).collect::<Vec<_>>();
    let dead = vec![0; old.cols()];
    let rows = [vec![dead.clone()], old.0.clone(), vec![dead]].concat();
    let mut page = String::new();
    for (window, expected) in rows.windows(3).zip(oracle::dead(&old).0) {
        let [above, current, below] = [0, 1, 2].map(|row| bytes(&window[row]));
        assert_eq!(next_row(&above, &current, &below), bytes(&expected));
        page += &side_by_side(&[
            Panel::new("window", Board(window.to_vec())),
            Panel::new(
                "column sums",
                draw::table([column_sums(&above, &current, &below)]),
            ),
            Panel::new("new middle row", Board(vec![expected])),
        ]);
        page += "\n";
    }
    insta::assert_snapshot!(named.name, page);
}

#[test]
fn in_the_reference_no_rows_give_no_rows() {
    assert_eq!(step(iter::empty()).count(), 0);
}

#[test]
fn in_the_reference_an_error_ends_the_stream() {
    let rows = [
        Ok(vec![1]),
        Ok(vec![1]),
        Err(io::Error::other("unplugged")),
        Ok(vec![1]),
    ];
    let results = step(rows.into_iter()).map(|row| row.map_err(|error| error.to_string()));
    assert_eq!(
        results.collect::<Vec<_>>(),
        [Ok(vec![0]), Err("unplugged".into())]
    );
}

#[test]
fn in_the_reference_the_output_runs_one_row_behind_the_input() {
    let mut rows = iter::repeat_with(|| Ok(vec![0, 1, 0])).take(100);
    assert_eq!(step(&mut rows).nth(5).unwrap().unwrap(), [1, 1, 1]);
    assert_eq!(rows.count(), 100 - 7);
}

//! Pins each phase of the reference, and what it does where the question is
//! silent. These tests never see your own answer.

// By its path, since your answer may replace the whole of `lib.rs`.
#[allow(dead_code, unreachable_pub)]
#[path = "../src/reference.rs"]
mod reference;

use fixtures::draw::{Panel, side_by_side};
use fixtures::patterns::*;
use fixtures::{Pattern, Window, oracle};
use pretty_assertions::assert_eq;
use reference::*;
use rstest::rstest;

#[rstest]
#[case::example_1(EXAMPLE_1)]
#[case::example_2(EXAMPLE_2)]
#[case::blinker(BLINKER)]
fn phases_of_the_reference(#[case] named: Named) {
    let old = named.pattern();
    let counts = tally(&old.live_set());
    let new: Pattern = select(&old.live_set(), counts.clone())
        .into_iter()
        .collect();
    assert_eq!(new, oracle::infinite(&old));
    let window = Window::around(counts.keys().copied()).unwrap();
    let entry = |row, col| {
        let cell = (window.top + row as i64, window.left + col as i64);
        counts.get(&cell).map_or(".".into(), u8::to_string)
    };
    let page = side_by_side(&[
        Panel::new(
            format!("live, from {:?}", (window.top, window.left)),
            old.view(window),
        ),
        Panel::of_cells("tally", (window.rows(), window.cols()), entry),
        Panel::new("selected", new.view(window)),
    ]);
    insta::assert_snapshot!(named.name, page);
}

#[test]
fn in_the_reference_cells_past_the_i64_range_are_dead() {
    let (top, right) = (i64::MIN, i64::MAX);
    let in_the_corner = [(top, right - 2), (top, right - 1), (top, right)].into();
    assert_eq!(
        step(&in_the_corner),
        [(top, right - 1), (top + 1, right - 1)].into()
    );
}

// Here and not in `tests/`, where a `println!` in your answer would pile up
// gigabytes over so many generations.
#[rstest]
#[case::r_pentomino(R_PENTOMINO, 1103, 116)]
#[case::acorn(ACORN, 5206, 633)]
fn in_the_reference_methuselahs_settle(
    #[case] named: Named,
    #[case] generations: usize,
    #[case] population: usize,
) {
    let mut live = named.pattern().live_set();
    for _ in 0..generations {
        live = step(&live);
        assert!(live.len() < 2000, "a wrong rule would grow for hours");
    }
    assert_eq!(live.len(), population);
}

//! The judge marks behaviour, so every way of being right passes.

use judge::Contract::{self, InPlace, NoSecondBoard, Plain, Torus};
use rstest::rstest;

use crate::parts::*;
use crate::{Grid, assert_passes, judge_grid};

#[rstest]
#[case::other_markers(InPlace, |b: &mut Grid| Answer { marks: [0, -1, 2, 1], read: |c| (c.abs() == 1).into(), finish: |c| (c > 0).into(), ..SENTINEL }.step(b))]
#[case::swept_backwards(InPlace, |b: &mut Grid| Answer { backwards: true, ..BITS }.step(b))]
#[case::a_constant_allocation(InPlace, |b: &mut Grid| holding(vec![0_u8; 5000], b))]
#[case::prints_for_each_cell(InPlace, |b: &mut Grid| right_then(b, |b| b.iter().flatten().for_each(|cell| println!("done {cell}"))))]
#[case::a_copy_where_allowed(Plain, |b: &mut Grid| holding(b.clone(), b))]
#[case::a_row_where_allowed(NoSecondBoard, |b: &mut Grid| holding(b[0].clone(), b))]
#[case::wrapped(Torus, |b: &mut Grid| TORUS.step(b))]
fn passes(#[case] contract: Contract, #[case] answer: fn(&mut Grid)) {
    assert_passes(&judge_grid(contract, answer));
}

#[test]
fn printing_the_board_for_each_cell_passes_with_a_remark() {
    let verdict = judge_grid(InPlace, |board| {
        board.iter().flatten().for_each(|_| eprintln!("{board:#?}"));
        BITS.step(board);
    });
    assert_passes(&verdict);
    assert!(verdict.to_string().contains("Printing slowed"), "{verdict}");
}

#[test]
fn a_tiny_torus_is_a_remark_and_no_failure() {
    let verdict = judge_grid(Torus, |board| {
        assert!(board.len() > 1);
        TORUS.step(board);
    });
    assert_passes(&verdict);
    assert!(
        verdict.to_string().contains("a side of 1 or 2"),
        "{verdict}"
    );
}

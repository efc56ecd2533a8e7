//! Answers that give no board still get a verdict, and never a pass.

use std::hint::black_box;
use std::{io, process, thread};

use judge::Contract::InPlace;
use judge::{Limits, harness};
use rstest::rstest;

use crate::parts::{SENTINEL, right_then};
use crate::{BRISK, Grid, MOMENT, PATIENT, assert_fails, judge_grid};

fn bottomless(depth: u64) -> u64 {
    if black_box(true) {
        black_box(bottomless(depth + 1))
    } else {
        depth
    }
}

fn for_ever(each_time: fn()) {
    loop {
        each_time();
    }
}

fn fixed_array(board: &mut Grid) {
    black_box([0; 25])[board[0].len() - 1] = black_box(1);
    SENTINEL.step(board);
}

#[rstest]
#[case::todo(|_: &mut Grid| todo!(), "not-started", "todo!()")]
#[case::panic(|_: &mut Grid| panic!("oh\nno"), "panic", "oh no")]
#[case::fixed_array(fixed_array, "panic", "1 x 26 with no live cells")]
#[case::leetcodes_limit(
    fixed_array,
    "panic",
    "right up to 25 x 25, LeetCode's limit, but on a larger board"
)]
#[case::one_arm_unwritten(|b: &mut Grid| if b.len() > 1 { unimplemented!() } else { SENTINEL.step(b) }, "panic", "> #[case::one_arm_unwritten(")]
#[case::past_the_end(|b: &mut Grid| b[0][1] = 0, "panic", "An index goes past the end")]
#[case::a_count_underflows(|b: &mut Grid| _ = black_box(b[0][0] as u32 - 1), "underflow", "goes below zero. ")]
#[case::flood(|_: &mut Grid| for_ever(|| println!("again\x1b[2J{:200}", "")), "timeout", "| again [2J")]
#[case::huge_allocation(|_: &mut Grid| drop(black_box(vec![1_u8; 1 << 30])), "crash", "over 400 MiB")]
#[case::endless_allocation(|_: &mut Grid| for_ever(|| std::mem::forget(black_box(vec![0_u8; 1 << 20]))), "crash", "out of memory")]
#[case::stack_overflow(|_: &mut Grid| _ = bottomless(0), "crash", "overflows the stack")]
#[case::exit_zero(|_: &mut Grid| process::exit(0), "crash", "ends the whole process")]
#[case::exit_as_a_full_disk_would(|_: &mut Grid| process::exit(74), "crash", "ends the whole process")]
#[case::exit_zero_later(|b: &mut Grid| right_then(b, |b| if b.len() > 100 { process::exit(0) }), "crash", "120 x 3")]
#[case::reads_input(|b: &mut Grid| right_then(b, |_| _ = io::stdin().lines().next()), "reads-input", "standard input")]
fn ends_in_a_verdict(#[case] answer: fn(&mut Grid), #[case] name: &str, #[case] words: &str) {
    assert_fails(&judge_grid(InPlace, answer), name, words);
}

#[test]
fn an_endless_loop_times_out() {
    let limits = Limits {
        small_board: MOMENT,
        glance: MOMENT,
        ..PATIENT
    };
    let serve = || harness::serve_grid(|_| for_ever(thread::park));
    assert_fails(
        &judge::test_within(limits, InPlace, serve),
        "timeout",
        "[[0]]",
    );
}

#[test]
fn one_print_does_not_excuse_an_endless_loop() {
    let answer = |board: &mut Grid| {
        println!("hi");
        if board[0].len() > 255 {
            for_ever(thread::park);
        }
        SENTINEL.step(board);
    };
    assert_fails(
        &judge::test_within(BRISK, InPlace, || harness::serve_grid(answer)),
        "timeout",
        "3 x 600",
    );
}

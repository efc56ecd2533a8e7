//! The mistakes of the parallel and stream rungs.

use std::hint::black_box;
use std::{io, thread};

use judge::Contract;
use judge::harness::{Rows, serve_parallel, serve_stream};
use rstest::rstest;

use crate::parts::{Assembled, BITS, SENTINEL, holding};
use crate::{Grid, assert_fails, assert_passes, judged};

/// Steps each band as if it were a board of its own.
fn separate_bands(board: &mut Grid, workers: usize, answer: Assembled) {
    let height = board.len().div_ceil(workers.max(1));
    thread::scope(|scope| {
        for band in board.chunks_mut(height) {
            scope.spawn(move || {
                let mut own = band.to_vec();
                answer.step(&mut own);
                band.swap_with_slice(&mut own);
            });
        }
    });
}

fn allocate() {
    black_box(Box::new(0));
}

fn idle_threads(count: usize) {
    threads(count, allocate);
}

fn threads(count: usize, work: fn()) {
    thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(work)));
}

fn drops_the_remainder(board: &mut Grid, workers: usize) {
    let covered = board.len() - board.len() % workers.max(1);
    let remainder = board[covered..].to_vec();
    BITS.step(board);
    board[covered..].clone_from_slice(&remainder);
}

#[rstest]
#[case::too_many(|b: &mut Grid, _| { if b.len() > 100 { idle_threads(9) }; BITS.step(b) }, "ignores-workers", "9 threads")]
#[case::always_two(|b: &mut Grid, _| { if b.len() > 100 { idle_threads(2) }; BITS.step(b) }, "ignores-workers", "2 threads run together when `workers` is 1")]
#[case::seams(|b: &mut Grid, workers| separate_bands(b, workers, BITS), "seams", "workers")]
#[case::overwrites(|b: &mut Grid, workers| separate_bands(b, workers, Assembled { marks: [0, 0, 1, 1], ..SENTINEL }), "overwrites", "[[1,1,1]]")]
#[case::zero_workers(|b: &mut Grid, workers| holding(b.len() / workers, b), "panic", "for 0 workers")]
#[case::a_copy(|b: &mut Grid, workers: usize| { idle_threads(workers.min(2)); holding(b.clone(), b) }, "extra-memory", "O(workers x width)")]
#[case::remainder(drops_the_remainder, "unnamed", "workers")]
fn on_threads(#[case] answer: fn(&mut Grid, usize), #[case] name: &str, #[case] words: &str) {
    assert_fails(
        &judged(Contract::Parallel, || serve_parallel(answer)),
        name,
        words,
    );
}

fn on_a_thread(work: impl FnOnce() + Send) {
    thread::scope(|scope| _ = scope.spawn(work));
}

#[rstest]
#[case::none(|b: &mut Grid, _| BITS.step(b), "4 workers no thread was started")]
#[case::one_after_another(|b: &mut Grid, _| { on_a_thread(allocate); on_a_thread(|| { allocate(); BITS.step(b) }) }, "no two threads were seen to run together")]
fn threads_must_run_together(#[case] answer: fn(&mut Grid, usize), #[case] words: &str) {
    let verdict = judged(Contract::Parallel, || serve_parallel(answer));
    match thread::available_parallelism().unwrap().get() {
        1 => assert!(verdict.passed() && !verdict.is_complete(), "{verdict}"),
        _ => assert_fails(&verdict, "no-threads", words),
    }
}

#[test]
fn the_calling_thread_is_a_worker() {
    assert_passes(&judged(Contract::Parallel, || {
        serve_parallel(|board, _| {
            thread::scope(|scope| {
                scope.spawn(allocate);
                BITS.step(board);
            });
        });
    }));
}

#[rstest]
#[case::one_after_another(|b: &mut Grid, _| { threads(1, || ()); on_a_thread(|| BITS.step(b)) }, false)]
#[case::in_two_phases(|b: &mut Grid, workers| { for _ in 0..2 { threads(workers, || ()) }; BITS.step(b) }, true)]
fn threads_that_allocate_nothing_are_never_miscounted(
    #[case] answer: fn(&mut Grid, usize),
    #[case] is_right: bool,
) {
    let verdict = judged(Contract::Parallel, || serve_parallel(answer));
    let is_counted = verdict.is_complete();
    assert_eq!(verdict.passed(), is_right || !is_counted, "{verdict}");
    if rustversion::cfg!(since(1.93)) && thread::available_parallelism().unwrap().get() > 1 {
        assert!(is_counted, "{verdict}");
    }
}

fn all_at_once(rows: impl Iterator<Item = io::Result<Vec<u8>>>) -> Rows {
    let widened = rows.map(|row| Ok(row?.into_iter().map(i32::from).collect()));
    let mut board: Grid = match widened.collect() {
        Ok(board) => board,
        Err(error) => return Box::new([Err(error)].into_iter()),
    };
    BITS.step(&mut board);
    Box::new(
        board
            .into_iter()
            .map(|row| Ok(row.into_iter().map(|cell| cell as u8).collect())),
    )
}

/// Takes an error for the end of the board, and only then passes it on.
fn error_at_the_end(rows: Rows) -> Rows {
    let mut error = None;
    let read: Vec<_> = rows
        .map_while(|row| row.map_err(|failure| error = Some(failure)).ok())
        .collect();
    let stepped = (!read.is_empty()).then(|| all_at_once(read.into_iter().map(Ok)));
    Box::new(stepped.into_iter().flatten().chain(error.map(Err)))
}

#[rstest]
#[case::holds_the_board(|rows| all_at_once(rows), "extra-memory", "this rung asks for O(width)")]
#[case::skips_errors(|rows: Rows| all_at_once(rows.filter(Result::is_ok)), "swallows-error", "Reading row 0 failed")]
#[case::reports_it_late(
    error_at_the_end,
    "swallows-error",
    "gave row 0 before passing that on"
)]
#[case::unwraps(|rows: Rows| all_at_once(rows.map(Result::unwrap).map(Ok)), "panic", "the disk failed")]
#[case::loses_a_row(|rows| Box::new(all_at_once(rows).skip(1)) as Rows, "wrong-shape", "[[0]]")]
#[case::never_ends(|_| Box::new(std::iter::repeat_with(|| Ok(vec![0_u8]))) as Rows, "wrong-shape", "[[0]]")]
fn on_a_stream(#[case] answer: fn(Rows) -> Rows, #[case] name: &str, #[case] words: &str) {
    assert_fails(
        &judged(Contract::Stream, || serve_stream(answer)),
        name,
        words,
    );
}

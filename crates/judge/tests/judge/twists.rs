//! The mistakes of the rolling, rules and settle rungs.

use fixtures::{Board, oracle};
use judge::Contract;
use judge::harness::{serve_rolling, serve_rules, serve_settle};
use rstest::rstest;

use crate::parts::{BITS, life};
use crate::{BRISK, Grid, assert_fails, judged};

type Flags = Vec<Vec<bool>>;

/// Rolling rows, reading the row above and its own row from copies, or not.
fn rolling(board: &mut Flags, saves_above: bool, saves_own: bool) {
    let mut above = Vec::new();
    for row in 0..board.len() {
        let own = board[row].clone();
        for col in 0..own.len() {
            let lines = [
                Some(&above),
                Some(if saves_own { &own } else { &board[row] }),
                board.get(row + 1),
            ];
            let three = |line: &Vec<bool>| {
                line.iter()
                    .take(col + 2)
                    .skip(col.max(1) - 1)
                    .filter(|&&live| live)
                    .count()
            };
            let block: usize = lines.into_iter().flatten().map(three).sum();
            board[row][col] = life(own[col], block as i32 - i32::from(own[col]));
        }
        above = if saves_above { own } else { board[row].clone() };
    }
}

#[rstest]
#[case::the_row_above(|b: &mut Flags| rolling(b, false, true), "unsaved-row", "the row before it is read after")]
#[case::its_own_row(|b: &mut Flags| rolling(b, true, false), "unsaved-row", "read while it is being updated")]
#[case::neither(|b: &mut Flags| rolling(b, false, false), "overwrites", "new states")]
#[case::a_copy(|b: &mut Flags| { let _copy = std::hint::black_box(b.clone()); rolling(b, true, true) }, "extra-memory", "O(width)")]
fn on_rolling_rows(#[case] answer: fn(&mut Flags), #[case] name: &str, #[case] words: &str) {
    assert_fails(
        &judged(Contract::Rolling, || serve_rolling(answer)),
        name,
        words,
    );
}

fn by_rule(board: &mut Grid, lives: impl Fn(bool, &usize) -> bool) {
    let (old, live) = (Board(board.clone()), Board(board.clone()).pattern());
    let count = |row, col| oracle::live_neighbours(&live, (row as i64, col as i64));
    *board = Board::from_fn(old.rows(), old.cols(), |row, col| {
        lives(old.0[row][col] == 1, &count(row, col))
    })
    .0;
}

#[rstest]
#[case::always_life(|b: &mut Grid, _: &[_], _: &[_]| BITS.step(b), "follows Life's")]
#[case::birth_keeps_alive(|b: &mut Grid, born: &[_], survives: &[_]| by_rule(b, |live, n| born.contains(n) || live && survives.contains(n)), "also keeps a live cell")]
#[case::no_birth_on_zero(|b: &mut Grid, born: &[_], survives: &[_]| by_rule(b, |live, n| if live { survives.contains(n) } else { *n > 0 && born.contains(n) }), "born = [0] and survives = []")]
fn on_any_rule(#[case] answer: fn(&mut Grid, &[usize], &[usize]), #[case] words: &str) {
    assert_fails(
        &judged(Contract::Rules, || serve_rules(answer)),
        "ignores-rule",
        words,
    );
}

/// Stops at a repeat of one of the last `memory` boards, and then goes round
/// the cycle as far as `remainder` says.
fn settling(
    board: &mut Grid,
    generations: u64,
    memory: usize,
    remainder: fn(u64, u64, u64) -> u64,
) {
    let mut seen: Vec<Grid> = Vec::new();
    for done in 0..generations {
        if let Some(back) = seen.iter().rev().take(memory).position(|old| old == board) {
            return (0..remainder(generations, done, back as u64 + 1))
                .for_each(|_| BITS.step(board));
        }
        seen.push(board.clone());
        seen.drain(..seen.len().saturating_sub(memory));
        BITS.step(board);
    }
}

#[rstest]
#[case::every_step(|b: &mut Grid, k| (0..k).for_each(|_| BITS.step(b)), "no-cycle", "one at a time")]
#[case::still_lifes_only(|b: &mut Grid, k| settling(b, k, 1, |_, _, _| 0), "no-cycle", "repeats every 2 generations")]
#[case::blinkers_only(|b: &mut Grid, k| settling(b, k, 2, |k, done, period| (k - done) % period), "no-cycle", "You find a cycle of 2")]
#[case::guesses_at_the_cycle(|b: &mut Grid, k: u64| (0..k.min(120 + k % 120)).for_each(|_| BITS.step(b)), "wrong-generation", "13 x 17")]
#[case::forgets_the_lead_in(|b: &mut Grid, k| settling(b, k, 1000, |k, _, period| k % period), "wrong-generation", "another generation")]
fn on_many_generations(
    #[case] answer: fn(&mut Grid, u64),
    #[case] name: &str,
    #[case] words: &str,
) {
    assert_fails(
        &judge::test_within(BRISK, Contract::Settle, || serve_settle(answer)),
        name,
        words,
    );
}

#[test]
fn an_endless_answer_is_not_told_that_its_wrong_counts_are_right() {
    // Each round starts again from the first board, so only a count of 1 is right.
    let answer = |board: &mut Grid, generations: u64| {
        let first = board.clone();
        for _ in 0..generations.max(1) {
            board.clone_from(std::hint::black_box(&first));
            BITS.step(board);
        }
    };
    let verdict = judge::test_within(BRISK, Contract::Settle, || serve_settle(answer));
    assert_fails(&verdict, "no-cycle", "one at a time");
    assert!(!verdict.explanation().contains("right"), "{verdict}");
}

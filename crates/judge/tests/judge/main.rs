//! The judge, tried on answers whose faults are known. Each test runs itself
//! again as the child process, just as a rung's test does.

mod accidents;
mod grids;
mod parts;
mod right_answers;
mod sets;
mod threads_and_streams;

use judge::{Contract, Verdict, harness};

type Grid = Vec<Vec<i32>>;

fn judge_grid(contract: Contract, answer: fn(&mut Grid)) -> Verdict {
    judge::test(contract, || harness::serve_grid(answer))
}

/// Asserts a failure with this name (`unnamed` for none), whose report has
/// these words and fits one screen.
#[track_caller]
fn assert_fails(verdict: &Verdict, name: &str, words: &str) {
    let report = verdict.to_string();
    assert!(!verdict.passed(), "{report}");
    let named = verdict
        .diagnosis()
        .map_or("unnamed", |diagnosis| diagnosis.name());
    assert_eq!(named, name, "{report}");
    assert!(
        report.replace('\n', " ").contains(words),
        "no {words:?} in\n{report}"
    );
    assert!(report.lines().count() <= 24, "{report}");
    assert!(report.lines().all(|line| line.len() <= 80), "{report}");
}

#[track_caller]
fn assert_passes(verdict: &Verdict) {
    assert!(verdict.passed(), "{verdict}");
}

//! The judge, tried on answers whose faults are known. Each test runs itself
//! again as the child process, just as a rung's test does.

mod accidents;
mod grids;
mod parts;
mod right_answers;
mod sets;
mod threads_and_streams;
mod twists;

use std::time::Duration;

use fixtures::TEST_TIMEOUT;
use judge::{Contract, Limits, Profile, Verdict, harness};

type Grid = Vec<Vec<i32>>;

/// So long that no answer that ends is ever cut short, however busy the machine.
const PATIENT: Limits = Limits {
    small_board: TEST_TIMEOUT,
    large_board: TEST_TIMEOUT,
    glance: TEST_TIMEOUT,
    list: TEST_TIMEOUT,
    ..Profile::RUST.limits
};

/// For an answer that never ends.
const MOMENT: Duration = Duration::from_millis(200);

/// For one that ends on some boards, in about a millisecond, and never on others.
const BRISK: Limits = Limits {
    small_board: Duration::from_secs(1),
    glance: MOMENT,
    ..PATIENT
};

fn judged(contract: Contract, serve: impl FnOnce()) -> Verdict {
    judge::test_within(PATIENT, contract, serve)
}

fn judge_grid(contract: Contract, answer: fn(&mut Grid)) -> Verdict {
    judged(contract, || harness::serve_grid(answer))
}

/// Asserts a failure with this name (`unnamed` for none), whose report has
/// these words and fits one screen.
#[track_caller]
fn assert_fails(verdict: &Verdict, name: &str, words: &str) {
    let report = verdict.to_string();
    assert!(!verdict.passed(), "{report}");
    let headline = verdict.headline();
    let named = headline.strip_prefix("FAILED: ").unwrap_or("unnamed");
    assert_eq!(named, name, "{report}");
    assert!(
        report.replace('\n', " ").contains(words),
        "no {words:?} in\n{report}"
    );
    assert!(report.lines().count() <= 24, "{report}");
    assert!(
        report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
}

#[track_caller]
fn assert_passes(verdict: &Verdict) {
    assert!(verdict.passed() && verdict.is_complete(), "{verdict}");
}

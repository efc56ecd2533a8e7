//! Is this answer right, and if not, why?
//!
//! The judge never calls an answer itself. It runs a [`Program`], which is the
//! answer joined to a harness, so that a hang or a crash is one more thing to
//! report. The [`harness`] here is Rust's; a [`Profile`] describes any other.
//!
//! ```text
//! cases ──> child process ──> trials ──> diagnosis ──> verdict
//!           (the harness)     asked,     the mistake   the smallest
//!                             expected,  that explains failing board,
//!                             got        them all      in words
//! ```
//!
//! A rung's test is a single call:
//!
//! ```no_run
//! # fn game_of_life(_: &mut [Vec<i32>]) {}
//! use judge::{Contract, Verdict, harness::serve_grid};
//!
//! // #[test]
//! fn satisfies_the_judge() -> Verdict {
//!     judge::test(Contract::InPlace, || serve_grid(|board| game_of_life(board)))
//! }
//! ```

mod boards;
mod call;
mod case;
mod child;
mod contract;
mod diagnosis;
mod examination;
mod examiner;
mod group;
pub mod harness;
mod inquest;
mod profile;
mod reply;
mod rule;
mod runner;
mod scale;
mod shrink;
mod signature;
mod trial;
mod verdict;

use std::{env, io, thread};

use fixtures::patterns::{BLINKER, EXAMPLE_1, EXAMPLE_2};

pub use call::Call;
pub use case::Case;
pub use contract::Contract;
pub use diagnosis::{Diagnosis, Slip};
pub use examination::{judge, judge_large_boards};
pub use group::ProcessGroup;
pub use harness::Cost;
pub use profile::{Limits, Profile, Wording};
pub use runner::{Program, Unfit};
pub use scale::Growth;
pub use signature::{Parameter, Signature};
pub use verdict::Verdict;

use examiner::{Examiner, Mode};

/// The text of the [`harness`], to compile with an answer outside Cargo.
pub const HARNESS_SOURCE: &str = concat!(
    "pub use self::entries::*;\npub use self::meter::{Cost, measure};\n",
    concat!("mod entries {\n", include_str!("harness/entries.rs"), "}\n"),
    concat!(
        "mod exchange {\n",
        include_str!("harness/exchange.rs"),
        "}\n"
    ),
    concat!("mod meter {\n", include_str!("harness/meter.rs"), "}\n"),
    concat!("mod overlap {\n", include_str!("harness/overlap.rs"), "}\n"),
);

/// Runs `program` on one case, in a fresh process, and keeps what it prints.
pub fn call(contract: Contract, program: &Program, case: &Case) -> io::Result<Call> {
    let examiner = Examiner::new(contract, program);
    match case.is_large() {
        true => examiner.waiting(examiner.limits().large_board).call(case),
        false => examiner.call(case),
    }
}

/// Judges an answer from inside a `#[test]`, by running that one test again as
/// the child process. There, `serve` hands the answer to the harness.
///
/// # Panics
/// If the child process cannot be run.
pub fn test(contract: Contract, serve: impl FnOnce()) -> Verdict {
    test_within(Profile::RUST.limits, contract, serve)
}

/// Like [`test()`], with other limits.
///
/// # Panics
/// If the child process cannot be run.
pub fn test_within(limits: Limits, contract: Contract, serve: impl FnOnce()) -> Verdict {
    if env::var_os(harness::exchange::REQUESTS).is_some() {
        serve();
        unreachable!("serving ends the process");
    }
    let again = || -> io::Result<Verdict> {
        let (test, path) = (thread::current(), env::current_exe()?);
        // Beside the test, whatever a kill leaves behind goes with `cargo clean`.
        let scratch = path.with_file_name("");
        let program = Program::new(path, scratch)
            .with_args([test.name().unwrap_or_default(), "--exact", "--nocapture"])
            .with_profile(Profile {
                limits,
                ..Profile::RUST
            });
        let mut verdict = judge(contract, &program)?;
        verdict.examples = examples(Examiner::new(contract, &program))?;
        Ok(verdict)
    };
    again().unwrap_or_else(|error| panic!("the judge could not run the answer: {error}"))
}

/// How the answer does on the boards that everyone tries first.
fn examples(examiner: Examiner<'_>) -> io::Result<Vec<(&'static str, bool)>> {
    let (contract, mut results) = (examiner.contract, Vec::new());
    for (name, example) in [
        ("example 1", EXAMPLE_1),
        ("example 2", EXAMPLE_2),
        ("the blinker", BLINKER),
    ] {
        let board = example.board();
        if board.rows() >= contract.shortest_side() {
            let case = Case::of(&board, contract.edges());
            let run = examiner
                .waiting(examiner.limits().glance)
                .ask(vec![case], Mode::Plain)?;
            results.push((name, run.trials.iter().all(trial::Trial::is_right)));
        }
    }
    Ok(results)
}

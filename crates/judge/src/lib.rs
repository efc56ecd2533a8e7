//! Is this answer right, and if not, why?
//!
//! The judge never calls an answer itself. It runs a [`Program`], which is the
//! answer joined to the [`harness`], so that a hang or a crash is one more
//! thing to report.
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

mod case;
mod child;
mod contract;
mod diagnosis;
mod examination;
pub mod harness;
mod memory;
mod report;
mod runner;
mod shrink;
mod syllabus;
mod trial;
mod verdict;

use std::{env, io, thread};

pub use case::Case;
pub use contract::Contract;
pub use diagnosis::Diagnosis;
pub use examination::judge;
pub use harness::Cost;
pub use runner::Program;
pub use verdict::Verdict;

/// The text of the [`harness`], to compile with an answer outside Cargo.
pub const HARNESS_SOURCE: &str = include_str!("harness.rs");

/// Judges an answer from inside a `#[test]`, by running that one test again as
/// the child process. There, `serve` hands the answer to the harness.
///
/// # Panics
/// If the child process cannot be run.
pub fn test(contract: Contract, serve: impl FnOnce()) -> Verdict {
    if env::var_os(harness::REQUESTS).is_some() {
        serve();
        unreachable!("serving ends the process");
    }
    let again = || -> io::Result<Verdict> {
        let test = thread::current();
        let test = test.name().unwrap_or_default();
        let program = Program::new(env::current_exe()?, env::temp_dir());
        judge(
            contract,
            &program.with_args([test, "--exact", "--nocapture"]),
        )
    };
    again().unwrap_or_else(|error| panic!("the judge could not run the answer: {error}"))
}

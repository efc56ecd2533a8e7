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

mod contract;
mod diagnosis;
mod examine;
pub mod harness;
mod measure;
mod process;
mod report;

pub use contract::{Case, Contract, Parameter, Signature};
pub use diagnosis::{Counted, Diagnosis, Model, Slip, Wording};
pub use examine::{
    call, is_right_at_a_glance, judge, judge_large_boards, test, test_within, try_readings,
};
pub use harness::Cost;
pub use measure::Growth;
pub use process::{Limits, Profile, Program, Reading, Watch};
pub use report::{Call, Verdict};

/// The text of the [`harness`], to compile with an answer outside Cargo.
pub const HARNESS_SOURCE: &str = concat!(
    "pub use self::entries::*;\npub use self::meter::{Cost, measure};\n",
    concat!("mod channel {\n", include_str!("harness/channel.rs"), "}\n"),
    concat!("mod entries {\n", include_str!("harness/entries.rs"), "}\n"),
    concat!(
        "mod exchange {\n",
        include_str!("harness/exchange.rs"),
        "}\n"
    ),
    concat!("mod meter {\n", include_str!("harness/meter.rs"), "}\n"),
    concat!("mod overlap {\n", include_str!("harness/overlap.rs"), "}\n"),
);

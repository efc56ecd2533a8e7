//! Judges whichever answer `src/lib.rs` exports. Cargo runs this file before
//! the others and stops if it fails, so a wrong answer gets one clear report.

use judge::{Contract, Verdict, harness};

#[test]
fn satisfies_the_judge() -> Verdict {
    judge::test(Contract::Rules, || {
        harness::serve_rules(|board, born, survives| rules::game_of_life(board, born, survives))
    })
}

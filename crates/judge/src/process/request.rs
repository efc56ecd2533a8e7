//! Writing what a harness reads. `docs/judge.md` has the format.

use std::fmt::Write;

use crate::contract::{Case, Rule};
use crate::harness::exchange::push_number;

pub(super) fn lines(cases: &[Case]) -> String {
    let mut text = String::new();
    let mut rule = Rule::LIFE;
    for case in cases {
        if case.rule != rule {
            rule = case.rule;
            let _ = writeln!(text, "rule {} {}", rule.birth, rule.survival);
        }
        let (rows, cols) = case.size.unwrap_or_default();
        let broken_row = case.broken_row.map_or(-1, |row| row as i64);
        let _ = write!(
            text,
            "{} {} {broken_row} {rows} {cols}",
            case.generations, case.workers
        );
        for &(row, col) in case.live.cells() {
            push_number(&mut text, row);
            push_number(&mut text, col);
        }
        text.push('\n');
    }
    text
}

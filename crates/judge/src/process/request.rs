//! Writing what a harness reads. `docs/judge.md` has the format.

use std::fmt::Write;

use crate::contract::{Case, Rule};
use crate::harness::exchange::push_number;

/// One way to call an answer of the learner's own design.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// As the harness names it. Empty for a harness that has only one.
    pub way: String,
    /// Whether one call runs all the generations.
    pub takes_a_count: bool,
    /// Whether that count comes before the sizes.
    pub count_is_first: bool,
    /// Whether it is given the columns before the rows.
    pub is_crossed: bool,
}

pub(super) fn lines(cases: &[Case], readings: &[Reading]) -> String {
    let mut text = String::new();
    let (mut rule, mut last_reading) = (Rule::LIFE, None);
    for case in cases {
        let reading = &readings[case.reading];
        if last_reading.replace(case.reading) != Some(case.reading) && !reading.way.is_empty() {
            let _ = writeln!(text, "way {}", reading.way);
        }
        if case.rule != rule {
            rule = case.rule;
            let _ = writeln!(text, "rule {} {}", rule.birth, rule.survival);
        }
        // A harness passes these on in one order, so any other is made here.
        let (rows, cols) = case.size.unwrap_or_default();
        let mut numbers = [rows as u64, cols as u64, case.generations];
        numbers.swap(0, reading.is_crossed.into());
        numbers.rotate_right(reading.count_is_first.into());
        let [rows, cols, generations] = numbers;
        let broken_row = case.broken_row.map_or(-1, |row| row as i64);
        let _ = write!(
            text,
            "{generations} {} {broken_row} {rows} {cols}",
            case.workers
        );
        for &(row, col) in case.live.cells() {
            push_number(&mut text, row);
            push_number(&mut text, col);
        }
        text.push('\n');
    }
    text
}

//! Input without end, or that claims too much, is refused. Were a limit to go
//! missing, its test would never finish.

use std::io::Read;

use formats::{Hints, MAX_LIVE};
use rstest::rstest;

use crate::{endless, gzip, read};

#[track_caller]
fn assert_past(input: impl Read, limit: &str) {
    let error = crate::read_from(input, Hints::default()).unwrap_err();
    assert!(error.to_string().contains(limit), "{error}");
}

#[rstest]
#[case::nothing_but_space("", " ", "the first 1 MiB")]
#[case::nothing_but_comments("", "#C more\n", "the first 1 MiB")]
#[case::nothing_visible("", "\u{200b}", "16 MiB")]
#[case::zero_bytes("", "\0", "not a text file")]
#[case::brackets("", "[", "too deep")]
#[case::parentheses("(0,1)", "(", "16 MiB")]
#[case::one_row("", "01", "16 MiB")]
#[case::one_bracketed_row("[[", "0,", "16 MiB")]
#[case::space_in_rle("x = 1, y = 1\no", " ", "16 MiB")]
#[case::comments_in_a_list("#Life 1.06\n", "#D a comment of some length\n", "16 MiB")]
#[case::short_rows("", "0/1/0/1/0/1/0/1\n", "6,250,000 rows")]
#[case::long_runs("x = 1, y = 1\n", "1000000o$", "30,000,000")]
fn endless_input_is_refused(#[case] start: &str, #[case] unit: &str, #[case] limit: &str) {
    assert_past(endless(start, unit), limit);
}

#[test]
fn a_count_is_refused_before_its_cells_are_made() {
    assert_past(format!("{}o!", MAX_LIVE + 1).as_bytes(), "30,000,000");
    assert_past("999999999999999o!".as_bytes(), "30,000,000");
}

#[test]
fn gzip_may_not_expand_without_end() {
    // A cell now and then would keep it clear of every other limit.
    let member = gzip(format!("0 0\n#{}\n", " ".repeat(1 << 20)));
    let header = gzip("#Life 1.06\n");
    assert_past(header.chain(endless("", member)), "300 MiB");
}

#[test]
fn a_huge_header_costs_nothing() {
    let text = "x = 99999999999999999999999, y = 99999999999\no!";
    assert_eq!(read(text).unwrap().board, crate::infinite(&[(0, 0)]));
}

//! Two answers, lined up so that what differs stands out.

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// One line of each side. A side that has nothing here is `None`.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) left: Option<&'a str>,
    pub(crate) right: Option<&'a str>,
    pub(crate) is_same: bool,
}

/// The rows, in runs that are either all the same or all different. Lines that
/// differ only in their spacing are the same.
pub(crate) fn line_up<'a>(left: &'a str, right: &'a str) -> Vec<Vec<Row<'a>>> {
    let (left, right) = (code_lines(left), code_lines(right));
    // Indentation tells one closing brace from another, unless one side is in a class.
    let indent = |line: &str| line.len() - line.trim_start().len();
    let outermost = |lines: &[&str]| {
        lines
            .iter()
            .filter(|line| line.contains('('))
            .map(|line| indent(line))
            .min()
    };
    let is_aligned = outermost(&left) == outermost(&right);
    let key = |line: &&str| {
        (
            if is_aligned && line.trim() == "}" {
                indent(line)
            } else {
                0
            },
            line.split_whitespace().collect::<String>(),
        )
    };
    let unspaced = |lines: &[&str]| lines.iter().map(key).collect::<Vec<_>>();
    let run = |step: DiffOp| {
        let (left, right) = (&left[step.old_range()], &right[step.new_range()]);
        let is_same = matches!(step, DiffOp::Equal { .. });
        let row = |index| Row {
            left: left.get(index).copied(),
            right: right.get(index).copied(),
            is_same,
        };
        (0..left.len().max(right.len())).map(row).collect()
    };
    capture_diff_slices(Algorithm::Patience, &unspaced(&left), &unspaced(&right))
        .into_iter()
        .map(run)
        .collect()
}

/// Without the comments that head the file or a function.
fn code_lines(text: &str) -> Vec<&str> {
    let mut rest = text.trim_start();
    loop {
        let comments = [
            ("\"\"\"", "\"\"\""),
            ("/*", "*/"),
            ("//", "\n"),
            ("# ", "\n"),
            ("#\n", ""),
        ];
        let after =
            |&(open, close): &(&str, &str)| Some(rest.strip_prefix(open)?.split_once(close)?.1);
        match comments.iter().find_map(after) {
            Some(after) => rest = after.trim_start(),
            None => break,
        }
    }
    let is_code =
        |line: &&str| !line.trim_start().starts_with("///") && line.trim() != "#[rustfmt::skip]";
    let mut lines: Vec<&str> = rest
        .trim_end()
        .lines()
        .filter(is_code)
        .map(str::trim_end)
        .collect();
    lines.dedup_by(|one, other| one.is_empty() && other.is_empty());
    lines
}

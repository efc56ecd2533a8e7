//! Reading what GCC, Clang and their linkers complain of.

use super::{ADAPTER, ANSWER};
use crate::languages::problems::Problem;

#[derive(Default)]
pub(super) struct Diagnostics {
    /// The errors in the learner's lines.
    pub(super) problems: Vec<Problem>,
    pub(super) is_adapter_wrong: bool,
    /// The lines that define something which is defined again later.
    pub(super) redefined: Vec<usize>,
}

impl Diagnostics {
    pub(super) fn read(output: &str) -> Self {
        let mut found = Self::default();
        let lines: Vec<&str> = output.lines().collect();
        for (at, &line) in lines.iter().enumerate() {
            if line.contains(" note: ") && line.contains("previous") {
                found.redefined.extend(place(line).map(|(line, _)| line));
            }
            let Some(message) = error(line) else { continue };
            let Some(cause) = cause(&lines, at) else {
                continue;
            };
            // An unclosed brace draws our lines in, but is the learner's.
            let is_unclosed =
                message.contains("at end of input") || message.contains("expected '}'");
            // It is shown at the `#include`, so it needs its own place as well.
            let is_in_a_header = !cause.starts_with(ANSWER) && !cause.starts_with(ADAPTER);
            let message = if is_in_a_header { line } else { message };
            match place(cause).or(is_unclosed.then_some((usize::MAX, 1))) {
                Some((line, column)) => found.problems.push(Problem {
                    message: message.into(),
                    line,
                    column,
                    notes: Vec::new(),
                }),
                None => found.is_adapter_wrong = true,
            }
        }
        found
    }
}

/// The message of an error in code. A full disk is not one, though it is
/// reported at whichever line was being compiled.
fn error(line: &str) -> Option<&str> {
    let (before, message) = line.split_once(" error: ")?;
    let is_a_missing_header = message.contains("No such file") || message.contains("not found");
    let is_the_machines = before.ends_with("compiler") || before.ends_with("fatal");
    let has_a_line =
        before.contains(|c: char| c.is_ascii_digit()) && before.matches(':').count() > 1;
    (has_a_line && (is_a_missing_header || !is_the_machines)).then_some(message)
}

/// The line of output that puts the error at `at` in the answer or the adapter.
/// An error in a template or a header belongs to the line that used it, which
/// Clang gives after the error and GCC before.
fn cause<'a>(lines: &[&'a str], at: usize) -> Option<&'a str> {
    if lines[at].starts_with(ANSWER) || lines[at].starts_with(ADAPTER) {
        return Some(lines[at]);
    }
    let after = lines[at + 1..].iter().take_while(|it| error(it).is_none());
    let after = after.filter(|it| it.contains("requested here") || it.contains("in expansion of"));
    let before = lines[..at].iter().rev().filter(|it| it.contains(" from "));
    let mut uses = after.chain(before).copied();
    uses.find(|it| it.contains(ANSWER) || it.contains(ADAPTER))
}

/// The line and column of the answer that a line of output names.
fn place(line: &str) -> Option<(usize, usize)> {
    let (_, rest) = line.split_once(ANSWER)?;
    let mut numbers = rest.split([':', ',']).skip(1).map(str::parse::<usize>);
    Some((numbers.next()?.ok()?, numbers.next()?.unwrap_or(1)))
}

/// Whether a name of the learner's, such as `count` or `y1`, may also be one
/// of the library's that they never asked for.
pub(super) fn may_clash_with_the_library(output: &str) -> bool {
    output.contains("is ambiguous") || output.contains("different kind of")
}

/// The first name that the linker could not find.
pub(super) fn undefined(output: &str) -> Option<&str> {
    // The words of GNU's linker, LLVM's and Apple's.
    let words = [
        "undefined reference to ",
        "undefined symbol: ",
        "Undefined symbols",
    ];
    let (_, rest) = words.iter().find_map(|words| output.split_once(words))?;
    let name = match rest.split_once(", referenced from:") {
        Some((before, _)) => before.lines().last()?,
        None => rest.lines().next()?,
    };
    Some(name.trim_matches(['`', '\'', '"', ' ']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_names_an_undefined_function() {
        for output in [
            "ld: a.o: in function `f()':\nkata-answer:2: undefined reference to `g(int)'\n",
            "ld.lld: error: undefined symbol: g(int)\n>>> referenced by a.cpp\n",
            "Undefined symbols for architecture arm64:\n  \"g(int)\", referenced from:\n  f()\n",
        ] {
            assert_eq!(undefined(output), Some("g(int)"));
        }
    }

    #[test]
    fn a_full_disk_is_no_error_of_the_learners() {
        for file in [ANSWER, ADAPTER] {
            let complaint = "fatal error: error writing to a.s: No space left on device";
            let found = Diagnostics::read(&format!("{file}:1:9: {complaint}"));
            assert!(found.problems.is_empty() && !found.is_adapter_wrong);
        }
    }
}

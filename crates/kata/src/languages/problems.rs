//! A compiler's complaints, cut down to one screen about the learner's code.

use fixtures::draw::{WIDTH, wrap};
use judge::Verdict;

use super::calling::Function;
use super::{Job, Source};
use crate::text::plain;

const MOST_LINES: usize = 17;

#[derive(Default, PartialEq)]
pub(super) struct Problem {
    pub(super) message: String,
    /// Counted from 1.
    pub(super) line: usize,
    /// Counted from 1, in characters.
    pub(super) column: usize,
    pub(super) notes: Vec<String>,
}

/// As many whole problems as fit, and always the first.
pub(super) fn verdict(source: &Source, problems: &[Problem]) -> Box<Verdict> {
    let mut shown: Vec<String> = problems
        .iter()
        .map(|problem| problem.render(source))
        .collect();
    shown.dedup();
    let mut lines = 0;
    let fitting = shown.iter().take_while(|problem| {
        lines += problem.lines().count() + 1;
        lines <= MOST_LINES
    });
    let rest = shown.split_off(fitting.count().max(1).min(shown.len()));
    if !rest.is_empty() {
        shown.push(format!("... and {} more.", rest.len()));
    }
    Verdict::compile_error("Your answer does not compile.", shown.join("\n\n")).into()
}

impl Problem {
    fn render(&self, source: &Source) -> String {
        // An unclosed bracket is noticed after the last line.
        let lines: Vec<&str> = source.text.trim_end().lines().collect();
        let line = self.line.clamp(1, lines.len().max(1));
        let code: Vec<char> = plain(lines.get(line - 1).unwrap_or(&""))
            .trim_end()
            .chars()
            .collect();
        let column = if line == self.line {
            self.column
        } else {
            usize::MAX
        }
        .clamp(1, code.len() + 1);
        let indent = code.iter().take_while(|c| c.is_whitespace()).count();
        let skipped = indent.max(column.saturating_sub(50)).min(column - 1);
        let excerpt: String = code.iter().skip(skipped).take(WIDTH - 4).collect();

        let prose = |text: &str| wrap(&plain(text).chars().take(400).collect::<String>(), WIDTH);
        let mut parts = vec![
            prose(&format!(
                "{}:{line}:{column}: {}",
                source.name, self.message
            )),
            format!("  > {excerpt}\n    {:>1$}", "^", column - skipped),
        ];
        parts.extend(self.notes.iter().take(3).map(|note| prose(note)));
        parts.join("\n")
    }
}

/// What a language's own front end found. It prints one fact on each line:
/// `error LINE COLUMN MESSAGE`, `unfit KIND TEXT`, `remark TEXT`, and for
/// an answer that can be run, `argument TEXT` for each that its harness needs, and
/// perhaps the lines that [`Function::read`] takes.
#[derive(Default)]
pub(super) struct FrontEnd {
    pub(super) arguments: Vec<String>,
    pub(super) remarks: Vec<String>,
    pub(super) functions: Vec<Function>,
}

impl FrontEnd {
    pub(super) fn read(job: &Job<'_>, output: &str) -> Result<Self, Box<Verdict>> {
        let (mut found, mut problems) = (Self::default(), Vec::new());
        for (word, rest) in output.lines().filter_map(|line| line.split_once(' ')) {
            match word {
                "argument" => found.arguments.push(rest.into()),
                "remark" => found.remarks.push(plain(rest)),
                "unfit" => return Err(job.unfit(rest)),
                "error" => {
                    let mut parts = rest.splitn(3, ' ');
                    let mut number =
                        || parts.next().and_then(|part| part.parse().ok()).unwrap_or(1);
                    let (line, column) = (number(), number());
                    let message = parts.next().unwrap_or_default().into();
                    problems.push(Problem {
                        message,
                        line,
                        column,
                        notes: Vec::new(),
                    });
                }
                _ => {}
            }
        }
        if problems.is_empty() {
            found.functions = Function::read(output.lines());
            Ok(found)
        } else {
            Err(verdict(job.source, &problems))
        }
    }
}

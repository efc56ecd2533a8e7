//! The compiler's complaints, cut down to one screen about the learner's code.

use fixtures::draw::{WIDTH, wrap};

use crate::console;

const MOST_LINES: usize = 17;

/// As many whole errors about `file` as fit, and always the first.
pub(super) fn first_errors(output: &str, file: &str) -> String {
    let output = console::plain(output);
    let errors = output
        .split("\n\n")
        .take_while(|error| !error.starts_with("error: aborting"));
    let own_place = format!("--> {}:", console::plain(file));
    let errors: Vec<String> = errors.map(|error| trimmed(error, &own_place)).collect();
    let mut lines = 0;
    let fitting = errors.iter().take_while(|error| {
        lines += error.lines().count() + 1;
        lines <= MOST_LINES
    });
    let (shown, rest) = errors.split_at(fitting.count().max(1).min(errors.len()));
    let more = (!rest.is_empty()).then(|| format!("\n\n... and {} more.", rest.len()));
    shown.join("\n\n") + &more.unwrap_or_default()
}

/// One error, without the notes that point into the standard library.
fn trimmed(error: &str, own_place: &str) -> String {
    let mut parts: Vec<Vec<String>> = Vec::new();
    for line in error.lines() {
        let starts_a_part = line.starts_with(char::is_alphabetic);
        let is_prose = starts_a_part || line.trim_start().starts_with("= ");
        let line = if is_prose && line.len() > WIDTH {
            wrap(line, WIDTH)
        } else {
            line.into()
        };
        match parts.last_mut().filter(|_| !starts_a_part) {
            Some(part) => part.push(line),
            None => parts.push(vec![line]),
        }
    }
    let is_foreign = |part: &[String]| {
        let mut places = part.iter().map(|line| line.trim_start());
        places.any(|line| line.starts_with("--> ") && !line.starts_with(own_place))
    };
    let own = parts
        .iter()
        .enumerate()
        .filter(|(index, part)| *index == 0 || !is_foreign(part));
    own.map(|(_, part)| part.join("\n"))
        .collect::<Vec<_>>()
        .join("\n")
}

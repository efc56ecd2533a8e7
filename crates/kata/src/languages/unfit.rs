//! What to say about an answer that does not have the signature that is asked for.

use fixtures::draw::listed;
use judge::{Signature, Verdict};

use super::Source;
use crate::text::plain;

/// The verdict for a front end's `unfit` line. That goes on `none WHAT WAS
/// FOUND`, or else `missing` and the name of each other function that could be called.
pub(super) fn verdict(source: &Source, signature: Signature, line: &str) -> Verdict {
    let line = plain(line);
    let (kind, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let flags = rest.split_whitespace().map(|it| format!("`--entry {it}`"));
    let found = match kind {
        "missing" if rest.is_empty() => "It may stand alone, or be a method of any class.".into(),
        "missing" => format!("To judge another, add {}.", listed(flags.take(4), "or")),
        _ => rest.to_owned(),
    };
    let usual = (source.language.function)(signature.function);
    let (name, function) = (&source.name, source.entry().unwrap_or(&usual));
    let message =
        format!("{name} has no `{function}` that the judge can call. {found} It should be:");
    Verdict::unjudged(&message, (source.language.skeleton)(signature))
}

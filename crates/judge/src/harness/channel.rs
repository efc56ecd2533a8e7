//! What the judge tells a harness as it starts, and the file that it replies in.

use std::fs::File;
use std::io::Write;
use std::sync::OnceLock;
use std::{env, process};

pub(crate) const REQUESTS: &str = "JUDGE_REQUESTS";
pub(crate) const REPLIES: &str = "JUDGE_REPLIES";
pub(crate) const MODE: &str = "JUDGE_MODE";
/// The bytes of stack to give the answer, if not the usual.
pub(crate) const STACK: &str = "JUDGE_STACK";
/// The milliseconds for which each new thread waits for company.
pub(crate) const GATE: &str = "JUDGE_GATE";
/// Set when the answer is being compared with another, and not judged.
pub(crate) const COMPARING: &str = "JUDGE_COMPARING";
/// Printed first, to tell the answer's prints from a test runner's.
pub(crate) const PRINTS_BEGIN: char = '\u{2}';
pub(crate) const MEMORY_CAP: isize = 400 << 20;

pub(super) static REPLY_FILE: OnceLock<File> = OnceLock::new();

pub(super) fn is_serving() -> bool {
    REPLY_FILE.get().is_some()
}

/// Writes at once, so that the judge knows which request was the fatal one.
pub(super) fn send(line: &str) {
    if let Some(mut file) = REPLY_FILE.get()
        && let Err(error) = file.write_all(line.as_bytes())
    {
        // With this status, the judge blames the machine and not the answer.
        eprintln!("{error}");
        process::exit(CANNOT_REPLY);
    }
}

/// The exit status of a harness that could not write, as on a full disk.
pub(crate) const CANNOT_REPLY: i32 = 74;

pub(super) fn setting(name: &str) -> Option<usize> {
    env::var(name).ok()?.parse().ok()
}

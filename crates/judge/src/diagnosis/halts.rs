//! The answer gave no board: it panicked, hung or died.

use super::{Diagnosis, Evidence, Finding};
use crate::contract::Allowance;
use crate::trial::{Fatal, Outcome, Trial};

pub(super) fn not_started<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let unwritten = |trial: &Trial| {
        trial.panicked_with("not yet implemented") || trial.panicked_with("not implemented")
    };
    let finding = Finding::new(
        Diagnosis::NotStarted,
        "There is still a todo!() where your answer goes.",
        "",
    );
    Some((finding, evidence.failure(unwritten)?))
}

pub(super) fn underflow<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    // The second is -1, cast to a usize and used as an index.
    let symptoms = [
        "attempt to subtract with overflow".into(),
        format!("index is {}", usize::MAX),
    ];
    let underflows = |trial: &Trial| symptoms.iter().any(|words| trial.panicked_with(words));
    let trial = evidence
        .failure(underflows)
        .filter(|trial| trial.case.size.is_some())?;
    let finding = Finding::new(
        Diagnosis::Underflow,
        if trial.panicked_with("index is") {
            "An index goes below zero, and turns into a huge usize. Note that a remainder keeps its sign: -1 % n is -1."
        } else {
            "An unsigned number goes below zero, as `i - 1` does on a usize in the first row or column."
        },
        "What is the row above row 0, and what type could hold that answer?",
    );
    Some((finding, trial))
}

pub(super) fn scans_area<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let overwhelmed = |trial: &Trial| {
        let exhausted = matches!(
            trial.outcome,
            Outcome::Fatal(Fatal::Timeout(_) | Fatal::OutOfMemory)
        );
        trial.case.is_vast() && (exhausted || trial.panicked_with("capacity overflow"))
    };
    let finding = Finding::new(
        Diagnosis::ScansArea,
        "Small boards are right, but the cost follows the area and not the live cells, so a few cells far apart defeat it.",
        "Which cells could possibly be live next? Can you reach only those?",
    );
    Some((finding, evidence.failure(overwhelmed)?))
}

pub(super) fn any_halt<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let trial = evidence.failure(Trial::halted)?;
    // Everything up to LeetCode's 25 x 25 was right before a larger was asked.
    let large = trial.case.area() > 25 * 25;
    let bounded_memory = evidence.contract.allowance() != Allowance::Unlimited;
    let (diagnosis, sentence, pointer) = match &trial.outcome {
        Outcome::Fatal(Fatal::Timeout(_)) if large => (
            Diagnosis::Timeout,
            "Small boards are right, but the time grows much faster than the board.",
            "Is there work for each cell that goes over all the cells again?",
        ),
        Outcome::Fatal(Fatal::Timeout(_)) => (
            Diagnosis::Timeout,
            "Your answer does not return.",
            "Does every path through each loop move it closer to its end?",
        ),
        Outcome::Fatal(Fatal::StackOverflow) if large && bounded_memory => (
            Diagnosis::ExtraMemory,
            "Small boards are right, but the stack grows with the area: recursion is memory too.",
            "What does each frame remember, and where else could that be kept?",
        ),
        Outcome::Fatal(Fatal::StackOverflow) if large => (
            Diagnosis::Crash,
            "Small boards are right, but a larger one overflows the stack.",
            "Does the depth of a recursion grow with the board?",
        ),
        Outcome::Fatal(Fatal::StackOverflow) => (
            Diagnosis::Crash,
            "Your answer overflows the stack.",
            "Is there a recursion with no end, or a huge array in a local variable?",
        ),
        Outcome::Fatal(Fatal::OutOfMemory) => (
            Diagnosis::Crash,
            "Your answer runs out of memory.",
            "Is there a collection that never stops growing, or a size that is far too big?",
        ),
        Outcome::Fatal(Fatal::ReadInput) => (
            Diagnosis::ReadsInput,
            "Your answer reads standard input, where nobody will ever type.",
            "The board arrives as an argument.",
        ),
        Outcome::Fatal(Fatal::Exited(_)) => (
            Diagnosis::Crash,
            "Your answer ends the whole process instead of returning.",
            "Is there a call to `exit` or `abort`?",
        ),
        _ if trial.case.broken_row.is_some() => (
            Diagnosis::Panic,
            "The boards are right, but a read error makes your answer panic.",
            "Where is a row unwrapped, and where should its Err go instead?",
        ),
        _ if trial.case.size.is_none() && trial.panicked_with("with overflow") => (
            Diagnosis::Panic,
            "Arithmetic on a coordinate overflows.",
            "Is a coordinate narrowed to fewer bits, made unsigned, or multiplied?",
        ),
        _ if large => (
            Diagnosis::Panic,
            "Small boards are right, but a larger one makes your answer panic.",
            "Does a fixed-size array or a narrow integer set a limit on the board?",
        ),
        _ if trial.panicked_with("attempt to add with overflow") => (
            Diagnosis::Panic,
            "An addition overflows. The judge checks for that, as a debug build does.",
            "If a negative offset was cast to usize, is there an addition that expects a sign?",
        ),
        _ => (
            Diagnosis::Panic,
            "Your answer panics.",
            "What is special about this board, at the line that panicked?",
        ),
    };
    Some((Finding::new(diagnosis, sentence, pointer), trial))
}

//! The answer gave no board: it stopped with an error, hung or died.

use fixtures::Edges;

use super::{Diagnosis, Evidence, Explanation, Finding};
use crate::contract::{Fatal, FaultKind, Outcome, Trial};

const BELOW: &str = "An index goes below zero, past the top or the left.";
const ABOVE: &str = "An index goes past the end: the bottom or the right, if it is on the board.";
const KEEPS_ITS_SIGN: &str = "Note that a remainder keeps its sign: -1 % n is -1.";

pub(super) fn not_started<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let unwritten = |trial: &Trial| trial.fault() == Some(FaultKind::Unwritten);
    let sentence = format!(
        "There is still {} where your answer goes.",
        evidence.wording.placeholder
    );
    evidence
        .trials()
        .all(unwritten)
        .then(|| evidence.found(Diagnosis::NotStarted, sentence, ""))
}

pub(super) fn underflow<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let underflows = |trial: &Trial| {
        matches!(
            trial.fault(),
            Some(FaultKind::Underflow | FaultKind::WrappedIndex)
        )
    };
    let trial = evidence
        .failure(underflows)
        .filter(|trial| trial.case.size.is_some())?;
    // An index goes below zero whatever the cells hold, and a count does not.
    let same_shape = |other: &&Trial| other.case.size == trial.case.size;
    let is_an_index = evidence.trials().filter(same_shape).all(underflows);
    let about_rows = "What is the row above row 0, and what type could hold that answer?";
    let (sentence, pointer) = match trial.fault() {
        Some(FaultKind::WrappedIndex) => (
            "An index goes below zero, and turns into a huge unsigned number. Note that a remainder keeps its sign: -1 % n is -1.",
            about_rows,
        ),
        _ if is_an_index => (
            "An unsigned number goes below zero, as `i - 1` does in the first row or column. A release build, as on LeetCode, wraps round in silence, so a later bounds check can hide this.",
            about_rows,
        ),
        _ => (
            "An unsigned number goes below zero.",
            "On this board, what is the value just before that subtraction?",
        ),
    };
    Finding::new(Diagnosis::Underflow, sentence, pointer).shown_by(trial)
}

pub(super) fn scans_area<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let overwhelmed = |trial: &Trial| {
        let is_full =
            trial.ended_by(&Fatal::OutOfMemory) || trial.fault() == Some(FaultKind::Capacity);
        trial.case.is_vast() && (trial.never_returned() || is_full)
    };
    let finding = Finding::new(
        Diagnosis::ScansArea,
        "Small boards are right, but the cost follows the area and not the live cells, so a few cells far apart defeat it.",
        "Which cells could possibly be live next? Can you reach only those?",
    );
    finding.shown_by(evidence.failure(overwhelmed)?)
}

pub(super) fn any_halt<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let trial = evidence.failure(Trial::halted)?;
    let Outcome::Fatal(fatal) = &trial.outcome else {
        return fault(evidence, trial).shown_by(trial);
    };
    // Everything up to LeetCode's 25 x 25 was right before a larger was asked.
    let large = trial.case.is_large();
    let (diagnosis, sentence, pointer) = match fatal {
        Fatal::Timeout(_) | Fatal::Flood if large => (
            Diagnosis::Timeout,
            "Small boards are right, but a larger one does not finish. Either a loop never ends, or the time grows much faster than the board.",
            "Is a counter too narrow for this board, or does each cell go over all the cells again?",
        ),
        Fatal::Timeout(_) | Fatal::Flood => (
            Diagnosis::Timeout,
            "Your answer does not return.",
            "Does every path through each loop move it closer to its end?",
        ),
        Fatal::StackOverflow if large => (
            Diagnosis::Crash,
            "Small boards are right, but a larger one overflows the stack.",
            "Does the depth of a recursion grow with the board?",
        ),
        Fatal::StackOverflow => (
            Diagnosis::Crash,
            "Your answer overflows the stack.",
            "Is there a recursion with no end, or a huge array in a local variable?",
        ),
        Fatal::OutOfMemory => (
            Diagnosis::Crash,
            "Your answer runs out of memory.",
            "Is there a collection that never stops growing, or a size that is far too big?",
        ),
        Fatal::ReadInput => (
            Diagnosis::ReadsInput,
            "Your answer reads standard input, where nobody will ever type.",
            "The board arrives as an argument.",
        ),
        Fatal::Exited(_) => (
            Diagnosis::Crash,
            "Your answer ends the whole process instead of returning.",
            "Is there a call to `exit` or `abort`?",
        ),
    };
    Finding::new(diagnosis, sentence, pointer)
        .and_if(
            large && trial.never_returned(),
            evidence.wording.hidden_copy,
        )
        .shown_by(trial)
}

fn fault(evidence: &Evidence<'_>, trial: &Trial) -> Finding {
    let (case, faults) = (&trial.case, evidence.wording.faults);
    let bounds = "Is each index checked on both sides before it is used? Look at brackets, and at which variable each loop tests and steps.";
    let (sentence, pointer) = match trial.fault() {
        _ if case.broken_row.is_some() => (
            format!("The boards are right, but on a read error your answer {faults}."),
            "Where is a row taken, and where should an error go from there?",
        ),
        Some(FaultKind::Overflow) if case.size.is_none() => (
            "Arithmetic on a coordinate overflows.".into(),
            "Is a coordinate narrowed to fewer bits, made unsigned, or multiplied?",
        ),
        _ if case.is_large() && evidence.fails_only(|trial| trial.case.is_large()) => (
            format!(
                "It is right up to 25 x 25, LeetCode's limit, but on a larger board your answer {faults}."
            ),
            "Does a fixed-size array or a narrow integer set a limit on the board?",
        ),
        Some(FaultKind::Overflow) => (
            "Arithmetic overflows. The judge checks for that, as a debug build does.".into(),
            "If a negative offset was made unsigned, is there an addition that expects a sign?",
        ),
        Some(FaultKind::IndexBelow) if evidence.contract.edges() == Edges::Wrap => (
            format!("{BELOW} {KEEPS_ITS_SIGN}"),
            "What could you add to an index, before the remainder, without changing where it lands?",
        ),
        Some(FaultKind::IndexBelow) => (BELOW.into(), bounds),
        Some(FaultKind::IndexAbove) => (ABOVE.into(), bounds),
        Some(FaultKind::Check) => (
            "An index is out of range, or a container was empty.".into(),
            bounds,
        ),
        Some(FaultKind::Index) => ("An index is out of range.".into(), bounds),
        _ => (
            format!("Your answer {faults}."),
            "What is special about this board, at that line?",
        ),
    };
    let has_tried_others = evidence.passes.iter().any(|trial| trial.case.area() >= 20);
    let only_thin = has_tried_others && evidence.fails_only(|trial| trial.case.is_one_line());
    let thin = "It happened only on boards of one row or one column.";
    Finding::new(evidence.wording.fault, sentence, pointer).and_if(only_thin, thin)
}

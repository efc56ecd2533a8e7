//! From wrong boards to a verdict: name the mistake, find a small board that
//! shows it, and make sure that it really does.

use std::io;

use fixtures::Board;

use crate::contract::{Case, Design, Outcome, Trial, boards};
use crate::diagnosis::{self, Diagnosis, Finding, Survey, shrink};
use crate::process::{Asker, Mode};
use crate::report::{Call, Verdict};

/// A hash set's order changes from run to run, and with it a wrong result.
const FRESH_TRIES: usize = 8;

/// At least one of `trials` must be wrong. None if the failure was a time-out
/// that does not happen again.
pub(crate) fn explain(
    asker: Asker<'_>,
    trials: &[Trial],
    design: &Design,
) -> io::Result<Option<Verdict>> {
    let (mut findings, trial) =
        diagnosis::diagnose(asker.contract, asker.profile().wording, design, trials);
    if let Some(Diagnosis::NotStarted | Diagnosis::ReadsInput) = findings[0].diagnosis {
        return Ok(Some(Verdict::fail(findings, None)));
    }
    let ask = &|cases, total| Ok(asker.ask_for(total, cases, Mode::Plain)?.trials);
    let shrunk = shrink(ask, asker.contract, asker.exhaustive_area(), trial.clone())?;
    let confirmed = match confirm(asker, &shrunk)? {
        None if shrunk.case.bulk() < trial.case.bulk() => confirm(asker, trial)?,
        confirmed => confirmed,
    };
    let Some(call) = confirmed else {
        return match trial.never_returned() {
            true => Ok(None),
            false => right_when_alone(asker, trial).map(Some),
        };
    };
    if findings[0].diagnosis.is_none() {
        let survey = Survey {
            ask,
            edges: asker.contract.edges(),
            patience: asker.limits().list,
        };
        findings = vec![match survey.blind_spot()? {
            Some(finding) => finding,
            None => findings.remove(0).and(&survey.dependence(&call.trial)?),
        }];
    }
    Ok(Some(Verdict::fail(findings, Some(call))))
}

/// The same failure in a fresh process, if it happens there.
fn confirm(asker: Asker<'_>, trial: &Trial) -> io::Result<Option<Call>> {
    if trial.never_returned() {
        // The full wait has been had once, and need not be sat through again.
        let mut call = Call::make(asker.waiting(asker.limits().glance), &trial.case)?;
        let still_running = call.trial.never_returned();
        call.trial.outcome = trial.outcome.clone();
        return Ok(still_running.then_some(call));
    }
    for _ in 0..FRESH_TRIES {
        let call = Call::make(asker.waiting(asker.limits().large_board), &trial.case)?;
        if !call.trial.is_right() {
            return Ok(Some(call));
        }
    }
    Ok(None)
}

/// For a board that went wrong only after others.
fn right_when_alone(asker: Asker<'_>, trial: &Trial) -> io::Result<Verdict> {
    let like = |picture| {
        let live = Case::of(&Board::picture(picture), asker.contract.edges());
        Case {
            size: live.size,
            live: live.live,
            ..trial.case.clone()
        }
    };
    let histories = [
        (vec![trial.case.clone()], "the same board"),
        (vec![like("### / ### / ###")], "a 3 x 3 board of live cells"),
        (vec![like("... / ... / ...")], "a 3 x 3 board of dead cells"),
        (boards::first_look(asker.contract), "other boards"),
    ];
    for (mut cases, earlier) in histories {
        cases.push(trial.case.clone());
        let mut failures = Vec::new();
        for _ in 0..FRESH_TRIES / 2 {
            let run = asker.ask(cases.clone(), Mode::Plain)?;
            match run.trials.into_iter().nth(cases.len() - 1) {
                Some(last) if !last.is_right() && !matches!(last.outcome, Outcome::Fatal(_)) => {
                    failures.push(last)
                }
                _ => break,
            }
        }
        if failures.len() == FRESH_TRIES / 2 {
            let finding = Finding::new(
                Diagnosis::KeepsState,
                format!(
                    "Something is kept from one call to the next. This board is right in a fresh process, and wrong after a call on {earlier}."
                ),
                "Is there a static, a global or a default argument that is never cleared?",
            );
            let call = Call::new(asker, failures.remove(0), String::new());
            return Ok(Verdict::fail(vec![finding], Some(call)));
        }
    }
    let finding = Finding::new(
        None,
        "A board came out wrong among many others, and right each time that it was run alone.",
        "Do threads race, is a value used before it is set, or is something kept between calls?",
    );
    Ok(Verdict::fail(vec![finding], None))
}

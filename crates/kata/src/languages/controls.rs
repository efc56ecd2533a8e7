//! A measure proves itself on the learner's machine, with answers whose
//! verdicts are known. Where it cannot, the pass is incomplete and says why.

use anyhow::Result;
use judge::{Contract, Diagnosis, Verdict};

use super::{Built, Executable, Purpose, Source, build_with, cache, with_the_folder};

/// A wrong answer that not every toolchain catches. It is tried for each
/// contract that has the same first parameter.
pub(super) struct Control {
    pub(super) contract: Contract,
    pub(super) code: &'static str,
    pub(super) mistake: Diagnosis,
    /// What to say if it goes uncaught.
    pub(super) unchecked: &'static str,
}

/// `verdict`, or an incomplete pass if it rests on a measure that does not work here.
pub(super) fn confirm(
    answer: &Executable,
    contract: Contract,
    verdict: Verdict,
) -> Result<Verdict> {
    let why = match verdict.diagnosis() {
        Some(Diagnosis::ExtraMemory) => Some(
            "Memory cannot be measured with this toolchain: the reference seems to take too much as well.",
        ),
        Some(Diagnosis::Quadratic) => Some(
            "Time cannot be measured on this machine just now: the reference seems quadratic as well.",
        ),
        _ => None,
    };
    if let Some((why, mistake)) = why.zip(verdict.diagnosis())
        && !verdict_on(answer, contract, answer.reference, mistake)?.passed()
    {
        return Ok(Verdict::unmeasured(why));
    }
    if !verdict.is_a_complete_pass() {
        return Ok(verdict);
    }
    let copy = Control {
        contract: Contract::InPlace,
        code: answer.source.language.specimen.code,
        mistake: Diagnosis::ExtraMemory,
        unchecked: "Memory cannot be measured with this toolchain: a plain copy passes as well.",
    };
    let cells = |contract: Contract| contract.signature().parameters[0];
    let own = answer.source.language.controls.iter();
    let own = own.filter(|control| cells(control.contract) == cells(contract));
    for control in own.chain(contract.limits_memory().then_some(&copy)) {
        let is_caught = || {
            let verdict = verdict_on(answer, control.contract, control.code, control.mistake)?;
            Ok(verdict.diagnosis() == Some(control.mistake))
        };
        if !cache::once((&answer.toolchain, control.code), is_caught)? {
            return Ok(Verdict::unmeasured(control.unchecked));
        }
    }
    Ok(verdict)
}

/// Builds `code` as `answer` was built, and judges it. The large boards are enough to show a
/// `mistake` of memory or time.
fn verdict_on(
    answer: &Executable,
    contract: Contract,
    code: &str,
    mistake: Diagnosis,
) -> Result<Verdict> {
    let source = Source::new("control".into(), code, answer.source.language);
    let judge = match mistake {
        Diagnosis::ExtraMemory | Diagnosis::Quadratic => judge::judge_large_boards,
        _ => judge::judge,
    };
    match build_with(answer.reference, contract, &source, Purpose::Judging)? {
        Built::Executable(it) => with_the_folder(it.scratch.path(), judge(contract, &it.program)),
        Built::Rejected(verdict) => Ok(*verdict),
    }
}

//! Mistakes that show only over several generations.

use std::iter::successors;

use super::{Diagnosis, Evidence, Explanation, Finding, got};
use crate::contract::{Case, Parameter, Trial};

/// Whether the contract asks for one generation, so that any more are a check on it.
pub(super) fn applies(evidence: &Evidence<'_>) -> bool {
    let takes = |parameter| evidence.contract.takes(parameter);
    !takes(Parameter::Generations) && !takes(Parameter::Stream)
}

pub(super) fn explain<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let failures = evidence.failures.iter().copied();
    // Generation 0 is the least telling, so it is shown only if it alone is wrong.
    let soonest = |trial: &&Trial| (trial.case.generations.wrapping_sub(1), trial.case.bulk());
    let first = failures.min_by_key(soonest)?;
    let generation = first.case.generations;

    let is_idle = |trial: &Trial| got(trial) == Some(&trial.case.live);
    let is_a_generation = |trial: &Trial| {
        let next = |case: &Case| case.with_live(case.expected(evidence.contract.edges()));
        let cases = successors(Some(trial.case.clone().for_generations(1)), next);
        cases.take(12).any(|case| Some(&case.live) == got(trial))
    };
    // Only an answer that is given a count is asked for generation 0.
    let may_miscount = generation != 1 || evidence.trials().any(|it| it.case.generations == 0);
    let finding = if may_miscount
        && !evidence.trials().all(is_idle)
        && evidence.fails_only(|it| is_a_generation(it) || it.case.generations < generation)
    {
        Finding::new(
            Diagnosis::WrongGeneration,
            format!(
                "Each step is right, but where generation {generation} is asked for, yours gives another."
            ),
            "How many steps are taken, and does each start from the result of the last?",
        )
    } else if generation > 1 && first.returned().is_some() {
        Finding::new(
            Diagnosis::KeepsState,
            format!(
                "One generation was right from every board that was tried, but yours goes wrong at generation {generation}. Either something is kept from one step to the next, or a result is not in the form that the step takes."
            ),
            "What outlives a step? Is it cleared or brought up to date, and is any of it shared with the result?",
        )
    } else {
        return None;
    };
    finding.shown_by(first)
}

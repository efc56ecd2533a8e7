//! Mistakes that only the rules and settle rungs allow.

use fixtures::oracle;

use super::{Diagnosis, Evidence, Explanation, Finding, got};
use crate::contract::{Case, ENDLESS, Fatal, Orbit, Parameter, Rule, Trial};

/// How a rule can be misread, and what to say about it.
type Misreading = (fn(Rule) -> Rule, &'static str);

const MISREADINGS: [Misreading; 7] = [
    (
        |_| Rule::LIFE,
        "Whatever rule is given, yours follows Life's.",
    ),
    (
        |rule| Rule::new(1 << 3, rule.survival),
        "A cell is born on three, whatever `born` says.",
    ),
    (
        |rule| Rule::new(rule.birth, 0b1100),
        "A cell survives on two or three, whatever `survives` says.",
    ),
    (
        |rule| Rule::new(rule.birth, rule.survival | rule.birth),
        "A count in `born` also keeps a live cell alive. That holds in Life only because 3 is in both lists.",
    ),
    (
        |rule| Rule::new(rule.birth & !1, rule.survival),
        "No cell is born on a count of 0, even when `born` has it.",
    ),
    (
        |rule| Rule::new(rule.birth & !1, rule.survival & !1),
        "A cell with no live neighbours comes out dead, even when the rule has 0.",
    ),
    (
        |rule| Rule::new(rule.birth & 0xff, rule.survival & 0xff),
        "A count of 8 does not give life, even when the rule has it.",
    ),
];

pub(super) fn ignores_rule<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let other_rule = |trial: &Trial| trial.case.rule != Rule::LIFE;
    evidence.fails_only(other_rule).then_some(())?;
    let (_, sentence) = MISREADINGS.iter().find(|(misread, _)| {
        evidence
            .trials()
            .filter(|trial| other_rule(trial))
            .all(|trial| {
                let rule = misread(trial.case.rule);
                trial.case.stepped_by(|board| rule.step(board)).as_ref() == got(trial)
            })
    })?;
    let pointer = "Which of your shortcuts were true only of Life?";
    Some(evidence.found(Diagnosis::IgnoresRule, *sentence, pointer))
}

fn orbit(case: &Case) -> Orbit {
    Orbit::of(case.live.view(case.extent()), oracle::dead)
}

pub(super) fn no_cycle<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let is_endless = |trial: &Trial| trial.never_returned() || trial.ended_by(&Fatal::OutOfMemory);
    let trial = evidence.failure(|trial| trial.case.generations >= ENDLESS && is_endless(trial))?;
    let finished = evidence
        .passes
        .iter()
        .filter(|trial| trial.case.generations >= ENDLESS);
    let period = orbit(&trial.case).period();
    let sentence = match finished.map(|trial| orbit(&trial.case).period()).max() {
        Some(longest) if longest >= period => return None,
        Some(1) => format!(
            "You stop when nothing changes, but this board repeats every {period} generations, for ever."
        ),
        Some(longest) => {
            format!("You find a cycle of {longest} generations, but this board's is {period} long.")
        }
        None => "10^18 generations cannot be stepped one at a time.".into(),
    };
    let pointer =
        "A bounded board has only so many states. What follows once any of them comes back?";
    Finding::new(Diagnosis::NoCycle, sentence, pointer).shown_by(trial)
}

pub(super) fn wrong_generation<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let is_in_the_orbit = |trial: &Trial| {
        let boards = orbit(&trial.case).boards;
        boards
            .iter()
            .any(|board| Some(&board.pattern()) == got(trial))
    };
    let is_small = |trial: &Trial| trial.case.area() <= 300;
    let applies = evidence.contract.takes(Parameter::Generations) && is_small(evidence.smallest);
    (applies && evidence.fails_only(|trial| !is_small(trial) || is_in_the_orbit(trial))).then(|| {
        evidence.found(
            Diagnosis::WrongGeneration,
            "Each step is right, but the result is another generation than the one asked for.",
            "At which generation does the cycle begin, and how many are left after that? Does the count fit its type?",
        )
    })
}

//! Where two things could be meant, the verdict says both, and the edit that settles each.

use std::io;

use fixtures::draw::listed;
use fixtures::{Board, Window};
use judge::Parameter::{Cols, Rows};
use judge::{Call, Case, Contract, Program, Verdict};

use super::usual::{Refusal, Tried};
use super::{Answer, Function, JOINING, Role};
use crate::languages::{Source, code};

/// For several functions that fit, of which none is named like a step.
pub(super) fn which(several: &[&Function]) -> Box<Verdict> {
    let message = format!(
        "The answer could be {}. Call it `step`, or choose it with `--entry NAME`.",
        paths(several.iter().copied(), "or")
    );
    Verdict::unjudged(&message, String::new()).into()
}

/// For a file in which nothing was `found`, or in which something `refused` may be meant too.
pub(super) fn uncalled(
    contract: Contract,
    source: &Source,
    functions: &[Function],
    found: &[Tried<'_>],
    refused: &[(&Function, Refusal)],
) -> Box<Verdict> {
    let mut sentences = Vec::new();
    for (function, refusal) in refused {
        sentences.push(match refusal {
            Refusal::NoStep(why) | Refusal::Doubt(why) => why.clone(),
            Refusal::KeepsNothing(field) => {
                let (path, owner) = (&function.path, function.owner());
                let place = field.as_ref().map_or("the object".into(), |it| format!("`{it}`"));
                format!(
                    "`{path}` returns the next cells and keeps nothing, so a second call gives the same again. Either it should store them in {place}, or you mean to make a new `{owner}` from each result."
                )
            }
        });
    }
    let is_untried = |it: &&Function| refused.iter().all(|(other, _)| other != it);
    let untried = || functions.iter().filter(is_untried);
    if !found.is_empty() {
        let others = paths(found.iter().map(|it| it.function), "or");
        sentences.push(format!(
            "If you mean only {others}, delete the rest, or give `--entry NAME`."
        ));
    } else if let Some(entry) = source.entry().filter(|_| refused.is_empty()) {
        sentences.push(
            match functions
                .iter()
                .any(|it| code::ends_with_path(&it.path, entry))
            {
                true => format!("`{entry}` does not take what this question gives."),
                false => format!("{} has no `{entry}`.", source.name),
            },
        );
    } else if functions.is_empty() {
        sentences.push(format!("{} has no function yet.", source.name));
    } else if refused
        .iter()
        .all(|(_, it)| matches!(it, Refusal::NoStep(_)))
    {
        let steps = || untried().filter(|it| it.role() == Role::Step);
        if steps().next().is_some() {
            let steps = paths(steps(), "or");
            sentences.push(format!(
                "The judge cannot tell how to give {steps} the cells, and read the next ones back."
            ));
        } else if untried().next().is_some() {
            let others = paths(untried(), "or");
            sentences.push(format!(
                "Neither a name nor a type says that {others} is the step."
            ));
        }
        let is_callable = |it: &&Function| !it.ways.is_empty() && it.role() == Role::Plain;
        if untried().any(|it| is_callable(&it)) {
            sentences.push("If one is, call it `step`.".into());
        }
    }
    sentences.retain(|it| !it.is_empty());
    let steps: Vec<&Function> = functions
        .iter()
        .filter(|it| it.role() == Role::Step)
        .collect();
    let step = steps.first().copied().filter(|_| steps.len() == 1);
    joining_lines(contract, source, &sentences.join(" "), step)
}

fn joining_lines(
    contract: Contract,
    source: &Source,
    why: &str,
    step: Option<&Function>,
) -> Box<Verdict> {
    let code = source.bare_code();
    let is_free = |name: &String| code::words(&code).all(|(_, it)| !code::is_same_name(it, name));
    let mut names = [JOINING.into()]
        .into_iter()
        .chain((2..).map(|it| format!("{JOINING}_{it}")));
    let name = names.find(is_free).unwrap_or_default();
    let with = step.map_or(String::new(), |it| format!(", with `{}`", it.path));
    let steps = [
        "Put each (row, col) of `live` into your own design.".into(),
        format!("Step it once{with}."),
        "Return the live cells, each as (row, col).".into(),
    ];
    let given = match contract.signature().takes(Rows) {
        true => "the live cells and the two sizes",
        false => "the live cells",
    };
    let message = format!(
        "{why}\n\nThe judge gives only {given}, since no grid holds a vast board. To join any design to it, paste these lines and fill them in. The design must list its live cells: to scan the board for them is `scans-area`."
    );
    let lines = (source.language.glue)(contract.signature(), &name, steps);
    Verdict::unjudged(&message, lines).into()
}

/// The one verdict for a file that has these answers, with these verdicts.
pub(in crate::languages) fn of_several(answers: &[Answer], mut verdicts: Vec<Verdict>) -> Verdict {
    let said = |verdict: &Verdict| (verdict.passed(), verdict.diagnoses());
    if verdicts.iter().any(|it| said(it) != said(&verdicts[0])) {
        let told = |(answer, verdict): (&Answer, &Verdict)| match verdict.passed() {
            true => format!("`{}` passes", answer.path),
            false => format!("`{}` does not pass", answer.path),
        };
        let message = format!(
            "There is more than one step, and they disagree: {}. Delete what you do not mean, or choose one with `--entry NAME`.",
            listed(answers.iter().zip(&verdicts).map(told), "and")
        );
        return Verdict::unjudged(&message, String::new());
    }
    // The last is shown, unless another was less fully checked.
    verdicts.sort_by_key(|it| !it.is_complete());
    let verdict = verdicts.pop().unwrap_or_default();
    match answers {
        [_] => verdict,
        _ => {
            let all = listed(answers.iter().map(|it| format!("`{}`", it.path)), "and");
            verdict.with_remark(format!("{all} were each judged, and had the same verdict."))
        }
    }
}

/// The verdict on a sparse answer that has failed, given that it may only have taken its two
/// sizes in the other order.
pub(in crate::languages) fn unless_crossed(
    verdict: Verdict,
    answer: &Answer,
    source: &Source,
    program: &Program,
) -> io::Result<Verdict> {
    let mut crossed = answer.reading.clone();
    for number in &mut crossed.numbers {
        *number = match *number {
            Rows => Cols,
            Cols => Rows,
            other => other,
        };
    }
    let soup = |size: (usize, usize)| {
        Case::new(Some(size), Board::random(size.0, size.1, 42, 3).pattern())
    };
    let (readings, cases) = (
        [answer.reading.clone(), crossed],
        [(9, 23), (21, 8)].map(soup),
    );
    let calls = judge::try_readings(Contract::Sparse, program, &readings, &cases)?;
    let only_when_crossed = |holds: fn(&Call) -> bool| {
        let always = |calls: &[Call]| calls.len() == cases.len() && calls.iter().all(holds);
        !always(&calls[0]) && always(&calls[1])
    };
    let swap = format!("swap the two sizes {}", where_the_sizes_are(answer, source));
    Ok(match source.overrides.states_the_order {
        true if only_when_crossed(Call::is_right) => verdict.with_remark(format!(
            "The question gives the number of rows first, and a cell as (row, col). If your cells are (x, y) on purpose, {swap}."
        )),
        false if only_when_crossed(stays_on_the_board) => {
            let message = format!(
                "Yours takes its second size as the limit of a cell's first number, and the judge gives the sizes in the order of a cell's numbers. Either your bounds are crossed, and each number should be compared with the other size; or your cells are (x, y) on purpose, and then {swap}."
            );
            Verdict::unjudged(&message, String::new())
        }
        _ => verdict,
    })
}

fn stays_on_the_board(call: &Call) -> bool {
    let (rows, cols) = call.case().size().unwrap_or_default();
    let is_inside = |&cell| Window::of_size(rows, cols).contains(cell);
    call.got()
        .is_some_and(|(live, _)| live.cells().iter().all(is_inside))
}

fn where_the_sizes_are(answer: &Answer, source: &Source) -> String {
    let code = source.bare_code();
    let mut names = answer.path.rsplit(['.', ':']).filter(|it| !it.is_empty());
    let (name, owner) = (names.next().unwrap_or_default(), names.next());
    let list = |(at, _)| code::brackets(&code, at, ['(', ')']);
    let list = code::definitions(&code, name)
        .last()
        .and_then(list)
        .unwrap_or(0..2);
    let parameters = code::separated(code.get(list.start + 1..list.end - 1).unwrap_or_default());
    match owner.filter(|_| parameters.len() < 3) {
        Some(owner) => format!("where a `{owner}` is made"),
        None => format!("in `{name}({})`", parameters.join(", ")),
    }
}

fn paths<'a>(functions: impl Iterator<Item = &'a Function>, last: &str) -> String {
    listed(functions.take(8).map(|it| format!("`{}`", it.path)), last)
}

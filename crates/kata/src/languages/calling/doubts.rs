//! Where two things could be meant, the verdict says both, and the edit that settles each.

use std::io;

use fixtures::Board;
use fixtures::draw::listed;
use judge::{Call, Case, Contract, Program, Verdict};

use super::choice::JOINING;
use super::usual::Tried;
use super::{Answer, Design, Function, Refusal, Role};
use crate::languages::{Source, code};

/// For several functions that fit, of which none is named like a step.
pub(super) fn which_of(several: &[&Function]) -> Refusal {
    let paths = quoted(several.iter().map(|it| &it.path), "or");
    Refusal::Doubt(format!(
        "The answer could be {paths}. Call it `step`, or choose it with `--entry NAME`."
    ))
}

pub(super) fn keeps_nothing(function: &Function, field: Option<&str>) -> Refusal {
    let (path, owner) = (&function.path, function.owner());
    let place = field.map_or("the object".into(), |it| format!("`{it}`"));
    Refusal::Doubt(format!(
        "`{path}` returns the next cells and keeps nothing, so a second call gives the same again. Either it should store them in {place}, or you mean to make a new `{owner}` from each result, and the lines below should do that."
    ))
}

/// For a function that accepted none of its ways.
pub(super) fn about(function: &Function, refused: &[Tried<'_>]) -> Refusal {
    let path = &function.path;
    let firsts: Vec<&Call> = refused.iter().map(|it| &it.calls[0]).collect();
    let has_returned = |call: &&Call| call.got().is_some() || call.gave_no_cells();
    if firsts.iter().any(|it| it.is_right()) {
        return Refusal::Doubt(format!(
            "`{path}` takes one number more than the question gives. Either that is the number of generations, and it is not followed, or it is something else, and needs taking out."
        ));
    }
    match firsts.first().and_then(|it| it.halt()) {
        Some(halt) if !firsts.iter().any(has_returned) => {
            // Without the line of code that is quoted below it.
            let halt = halt.split("\n  > ").next().unwrap_or_default();
            Refusal::Doubt(format!(
                "`{path}` was given some live cells. {} Either that is a slip to mend, or it takes something else.",
                halt.replace('\n', " ")
            ))
        }
        _ => Refusal::NoStep(format!(
            "`{path}` was given some live cells, and the judge found no next generation."
        )),
    }
}

impl Design<'_> {
    /// For a file with no `answers`, or in which something that was refused may be meant too.
    pub(super) fn uncalled(&self, answers: &[Answer], mut why: Vec<String>) -> Verdict {
        let (name, entry) = (&self.source.name, self.source.entry());
        let mut steps: Vec<&Function> = self.functions.iter().collect();
        steps.retain(|it| entry.map_or(it.role() == Role::Step, |entry| it.is_called(entry)));
        let uncallable = steps.iter().filter(|it| it.ways.is_empty());
        let uncallable = quoted(uncallable.map(|it| &it.path), "or");
        let all = quoted(self.functions.iter().map(|it| &it.path), "or");
        let others = quoted(answers.iter().map(|it| &it.path), "or");
        why.push(match entry {
            _ if !others.is_empty() => format!("If you mean only {others}, delete the rest, or give `--entry NAME`."),
            _ if !uncallable.is_empty() => format!("The judge cannot tell how to give {uncallable} the cells, and read the next ones back."),
            _ if !why.is_empty() => String::new(),
            Some(entry) => format!("{name} has no `{entry}`."),
            None if all.is_empty() => format!("{name} has no function yet."),
            None => format!("Neither a name nor a type says that {all} is the step. If one is, and it takes the live cells, call it `step`."),
        });
        let message = why.join(" ")
            + "\n\nThe judge gives only the live cells, since no grid holds a vast board. To join any design to it, paste these lines and fill them in. The design must list its live cells: to scan the board for them is `scans-area`.";
        Verdict::unjudged(&message, self.joining_lines(&steps))
    }

    fn joining_lines(&self, steps: &[&Function]) -> String {
        let (language, mut name) = (self.source.language, JOINING.to_owned());
        while self.functions.iter().any(|it| it.is_called(&name)) {
            name += "_2";
        }
        let step = match steps {
            [only] => format!("`{}`", only.path),
            _ => "your step".into(),
        };
        let comment = language.comment;
        let comments = format!(
            "{comment} Put each (row, col) of `live` into your own design.
    {comment} Call {step} once for each of the `generations`.
    {comment} Return the live cells, each as (row, col)."
        );
        let [lines, sizes] = language.glue;
        let has_sizes = self.contract == Contract::Sparse;
        let lines = lines.replace("SIZES", if has_sizes { sizes } else { "" });
        let lines = lines.replace("NAME", &(language.function)(&name));
        lines.replace("COMMENTS", &comments)
    }
}

/// The one verdict for a file that has these answers, with these verdicts.
pub(in crate::languages) fn of_several(answers: &[Answer], mut verdicts: Vec<Verdict>) -> Verdict {
    let said = |verdict: &Verdict| (verdict.passed(), verdict.diagnoses());
    if verdicts.iter().all(|it| said(it) == said(&verdicts[0])) {
        // The last is shown, unless another was less fully checked.
        verdicts.sort_by_key(|it| !it.is_complete());
        return verdicts.pop().unwrap_or_default();
    }
    let told = |(answer, verdict): (&Answer, &Verdict)| match verdict.passed() {
        true => format!("`{}` passes", answer.path),
        false => format!("`{}` gets {}", answer.path, verdict.headline()),
    };
    let message = format!(
        "There is more than one step, and they disagree: {}. Delete what you do not mean, or choose one with `--entry NAME`.",
        listed(answers.iter().zip(&verdicts).map(told), "and")
    );
    Verdict::unjudged(&message, String::new())
}

/// The verdict on a sparse answer that has failed, given that it may only have taken its two
/// sizes in the other order.
pub(in crate::languages) fn unless_crossed(
    verdict: Verdict,
    answer: &Answer,
    source: &Source,
    program: &Program,
) -> io::Result<Verdict> {
    let mut readings = [answer.reading.clone(), answer.reading.clone()];
    readings[1].is_crossed = true;
    let soup = |(rows, cols)| Board::random(rows, cols, 42, 3).pattern();
    let cases = [(9, 23), (21, 8)].map(|size| Case::new(Some(size), soup(size)));
    let calls = judge::try_readings(Contract::Sparse, program, &readings, &cases)?;
    let only_when_crossed = |holds: &dyn Fn(&Call) -> bool| {
        let always = |calls: &[Call]| calls.len() == cases.len() && calls.iter().all(holds);
        !always(&calls[0]) && always(&calls[1])
    };
    let on_the_board = |call: &Call| call.case().with_live(call.got()?.0.clone());
    let swap = format!("swap the two sizes {}", where_the_sizes_are(answer, source));
    Ok(match source.overrides.states_the_order {
        true if only_when_crossed(&Call::is_right) => verdict.with_remark(format!(
            "The question gives the number of rows first, and a cell as (row, col). If your cells are (x, y) on purpose, {swap}."
        )),
        false if only_when_crossed(&|call| on_the_board(call).is_some()) => Verdict::unjudged(&format!(
            "Yours takes its second size as the limit of a cell's first number. Either your bounds are crossed, and each number should be compared with the other size; or your cells are (x, y) on purpose, and then {swap}."
        ), String::new()),
        _ => verdict,
    })
}

fn where_the_sizes_are(answer: &Answer, source: &Source) -> String {
    let code = source.bare_code();
    let mut names = answer.path.rsplit(['.', ':']).filter(|it| !it.is_empty());
    let (name, owner) = (names.next().unwrap_or_default(), names.next());
    let list = |(at, _)| Some(&code[code::brackets(&code, at, ['(', ')'])?]);
    let list = code::definitions(&code, name).last().and_then(list);
    match (owner, list.unwrap_or_default()) {
        (Some(owner), list) if list.matches(',').count() < 2 => {
            format!("where a `{owner}` is made")
        }
        (_, list) => format!("in `{name}{}`", list.replace(['\n', '\r'], "")),
    }
}

fn quoted<'a>(paths: impl Iterator<Item = &'a String>, last: &str) -> String {
    let mut paths: Vec<String> = paths.take(8).map(|it| format!("`{it}`")).collect();
    paths.dedup();
    listed(paths, last)
}

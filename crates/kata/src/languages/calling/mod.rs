//! How an answer of the learner's own design is called. A language lists the functions
//! in the file, and the ways of calling each that its types allow. The rest is the same
//! for all four:
//!
//! 1. Choose before running, in `choice.rs`.
//! 2. Make the usual call, in `usual.rs`.
//! 3. Never take the kindest: here, all that was chosen is an answer, or a part of one.
//! 4. When two things could be meant, say both, in `doubts.rs`.

mod choice;
mod doubts;
mod listing;
mod usual;

pub(super) use choice::{JOINING, Role};
pub(super) use doubts::{of_several, unless_crossed};
pub(super) use listing::{Function, Way};

use std::io;

use fixtures::draw::listed;
use judge::{Contract, Program, Reading};

use super::{OrVerdict, Source};
use choice::File;
use usual::{Caller, Refusal, Tried};

/// A function to judge. A file passes only if each of its answers does.
#[derive(Default)]
pub(super) struct Answer {
    pub(super) path: String,
    pub(super) reading: Reading,
    /// How it is called, if there was any choice.
    pub(super) how_called: Option<String>,
}

/// At least one answer, or else the verdict that says why none can be judged.
pub(super) fn answers(
    contract: Contract,
    source: &Source,
    program: &Program,
    functions: &[Function],
) -> io::Result<OrVerdict<Vec<Answer>>> {
    if !contract.steps_a_set() {
        // A grid's function has one name and one signature.
        let mut only = Answer::default();
        only.reading.way = functions
            .iter()
            .flat_map(|it| &it.ways)
            .map(|it| &*it.name)
            .collect();
        return Ok(Ok(vec![only]));
    }
    let (code, is_named) = (source.bare_code(), source.entry().is_some());
    let mut search = Search {
        file: File { functions, code },
        caller: Caller {
            contract,
            program,
            is_named,
        },
        chosen: Vec::new(),
        found: Vec::new(),
        refused: Vec::new(),
        remarks: Vec::new(),
    };
    let mut fitting: Vec<&Function> = functions.iter().filter(|it| !it.ways.is_empty()).collect();
    // A `gameOfLife` may turn out to be for a grid, and then its types did not fit after all.
    for _ in 0..2 {
        search.chosen = match search.file.chosen(&fitting, source.entry()) {
            Ok(chosen) => chosen,
            Err(several) if search.refused.is_empty() => return Ok(Err(doubts::which(&several))),
            Err(_) => break,
        };
        if let [only] = search.chosen[..] {
            search.found.extend(search.caller.promised(only));
        }
        for function in search.file.outermost(&search.chosen) {
            search.look_at(function)?;
        }
        if !search.found.is_empty() || search.is_in_doubt() {
            break;
        }
        fitting.retain(|it| !search.chosen.contains(it));
    }
    if search.found.is_empty() || search.is_in_doubt() {
        let (found, refused) = (&search.found, &search.refused);
        return Ok(Err(doubts::uncalled(
            contract, source, functions, found, refused,
        )));
    }
    Ok(Ok(search
        .found
        .iter()
        .map(|it| search.answer(it))
        .collect()))
}

struct Search<'a> {
    file: File<'a>,
    caller: Caller<'a>,
    chosen: Vec<&'a Function>,
    found: Vec<Tried<'a>>,
    refused: Vec<(&'a Function, Refusal)>,
    remarks: Vec<String>,
}

impl<'a> Search<'a> {
    /// Takes `function` for an answer or, if it only shows one or repeats one, what it calls.
    fn look_at(&mut self, function: &'a Function) -> io::Result<()> {
        if self.has_seen(function) {
            return Ok(());
        }
        let mut inner = self.chosen.clone();
        inner.retain(|it| self.file.is_around(function, it));
        let inner = self.file.outermost(&inner);
        let has_no_object = !function.ways.iter().any(Way::has_state);
        let object = inner.iter().find(|it| has_no_object && it.has_state());
        let usual = match object.filter(|_| function.role() == Role::Loop) {
            None => self.caller.usual(function, !inner.is_empty())?,
            // Its object has the cells already, so what it takes besides is something else.
            Some(step) if step.owner() == function.owner() => Err(Refusal::NoStep(String::new())),
            // It may take the object itself, and then an error shows nothing.
            Some(_) => {
                (self.caller.usual(function, true)?).map_err(|_| Refusal::NoStep(String::new()))
            }
        };
        match usual {
            Ok(tried) => {
                let answer = self.step_inside(&tried, &inner)?.unwrap_or(tried);
                if !self.has_seen(answer.function) {
                    self.found.push(answer);
                }
            }
            Err(refusal) => {
                let is_no_step = matches!(refusal, Refusal::NoStep(_));
                self.refused.push((function, refusal));
                for step in inner.into_iter().filter(|_| is_no_step) {
                    self.look_at(step)?;
                }
            }
        }
        Ok(())
    }

    /// The step that a loop over the generations rightly repeats. That is the one to give
    /// thousands of boards, since a loop may print and sleep.
    fn step_inside(
        &mut self,
        outer: &Tried<'a>,
        inner: &[&'a Function],
    ) -> io::Result<Option<Tried<'a>>> {
        let (&[inner], true) = (inner, outer.reading.takes_a_count()) else {
            return Ok(None);
        };
        let step = self.caller.usual(inner, false)?.ok();
        let Some(step) = step.filter(|step| outer.agrees_with(step)) else {
            return Ok(None);
        };
        if step.is_right() {
            let Caller {
                contract, program, ..
            } = self.caller;
            let is_right = |it: &Tried<'_>| {
                judge::is_right_at_a_glance(
                    contract,
                    &program.clone().with_reading(it.reading.clone()),
                )
            };
            if is_right(outer)? {
                let path = &outer.function.path;
                self.remarks.push(format!(
                    "`{path}`, the loop around it, was right on a few boards."
                ));
            } else if is_right(&step)? {
                return Ok(None);
            }
        }
        Ok(Some(step))
    }

    fn has_seen(&self, function: &Function) -> bool {
        let found = self.found.iter().map(|it| it.function);
        found
            .chain(self.refused.iter().map(|it| it.0))
            .any(|it| it == function)
    }

    fn is_in_doubt(&self) -> bool {
        self.refused
            .iter()
            .any(|(_, why)| !matches!(why, Refusal::NoStep(_)))
    }

    fn answer(&self, tried: &Tried<'_>) -> Answer {
        let (path, way) = (tried.function.path.clone(), tried.way);
        let how = [
            way.fact("with").map(String::from),
            way.fact("in")
                .map(|field| format!("its cells read from `{field}`")),
            way.is("result")
                .then(|| "its result as the next cells".into()),
            way.is("count").then(|| "a number of generations".into()),
        ];
        let how = listed(how.into_iter().flatten(), "and");
        let with = if how.is_empty() { "" } else { ", with " };
        let mut sentences = vec![format!("`{path}` was judged{with}{how}.")];
        sentences.extend(self.remarks.iter().cloned());
        let unjudged = |(it, _): &(&Function, _)| {
            format!(
                "`{}` was not judged, as it is no step that the judge can call.",
                it.path
            )
        };
        sentences.extend(self.refused.iter().map(unjudged));
        let is_plain = tried.function.name() == "step" && how.is_empty() && self.chosen.len() == 1;
        Answer {
            path,
            reading: tried.reading.clone(),
            how_called: (!is_plain).then(|| sentences.join(" ")),
        }
    }
}

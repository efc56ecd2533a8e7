//! How an answer of the learner's own design is called. A language lists the
//! functions in the file, and every way of calling each that its types allow.
//! The rest is settled here, in the same way for all four.
//!
//! ```text
//! names ──> which function ──> trial on a few boards ──> which reading of it
//! ```
//!
//! Trial settles conventions. It never picks between two functions that both
//! step cells, since a right old attempt would then hide a wrong new one.

mod choice;
mod listing;
mod names;
mod remarks;
mod trial;

pub(super) use choice::Role;
pub(super) use listing::{Function, Way};
pub(super) use names::is_the_starters;
pub(super) use trial::is_right_if_crossed;

use std::cmp::Reverse;
use std::io;

use judge::{Contract, Program, Reading};

use super::{Source, code};
use names::Rank;
use trial::{Showed, Tried};

/// The reading to judge, and how to say so if there was any choice. Or else an `unfit` line.
pub(super) fn choose(
    contract: Contract,
    source: &Source,
    program: &Program,
    functions: &[Function],
) -> io::Result<Result<(Reading, Option<String>), String>> {
    let is_the_starters = is_the_starters(source, contract.signature());
    let try_out = |function| Tried::of(contract, program, function, is_the_starters);
    if !contract.steps_a_set() {
        // A grid's function has one name and one signature, but Python has two ways to load it.
        let reading = match functions.first().map(|it| (it, &it.ways[..])) {
            Some((_, [only])) => only.reading(Vec::new()),
            Some((function, _)) => try_out(function)?.reading,
            None => Reading::default(),
        };
        return Ok(Ok((reading, None)));
    }

    // Of equals the later is first, as a new attempt comes after an old one, and
    // the few lines that join a class to the judge come before its own `step`.
    let file = choice::File {
        functions,
        code: source.bare_code(),
    };
    let fitting: Vec<&Function> = functions.iter().filter(|it| !it.ways.is_empty()).collect();
    let mut ranked = match file.chosen(&fitting, source.entry()) {
        Ok(chosen) => chosen,
        Err(several) => {
            let paths: Vec<&str> = several.iter().map(|it| &*it.path).collect();
            return Ok(Err(format!("several {}", paths.join(" "))));
        }
    };
    ranked.reverse();
    ranked.sort_by_key(|it| (Reverse(it.rank()), it.has_state(), it.name() != it.path));

    let choice = |it: &Tried<'_>| {
        (
            it.reading.clone(),
            remarks::how_called(source, functions, it),
        )
    };
    let code = source.bare_code();
    let mut all: Vec<Tried<'_>> = Vec::new();
    for function in ranked {
        // Past a right one that is likelier, or a `step` that was called, only
        // what uses that `step` could still be meant.
        let settles_it = |it: &Tried<'_>| match it.is_right() {
            true => it.rank() > function.rank() || it.rank() == Rank::Named,
            false => it.is_a_called_step() && !code::uses(&code, function.name(), "step"),
        };
        if all.iter().any(settles_it) {
            continue;
        }
        let tried = try_out(function)?;
        if source.entry().is_some() && tried.showed > Showed::Misfit {
            return Ok(Ok(choice(&tried)));
        }
        all.push(tried);
    }
    let meant = match all.iter().find(|it| it.is_a_called_step()) {
        Some(step) if step.is_right() || !all.iter().any(Tried::is_right) => vec![step],
        _ => meant(&all, &code),
    };
    let mut paths: Vec<&str> = meant.iter().rev().map(|it| &*it.function.path).collect();
    paths.dedup();
    Ok(match paths[..] {
        [] => Err(remarks::nothing_fits(source, &all)),
        [_] => Ok(choice(meant[0])),
        _ => Err(format!("several {}", paths.join(" "))),
    })
}

/// Those that could be the answer. `all` is in order of rank.
fn meant<'a, 'f>(all: &'a [Tried<'f>], code: &str) -> Vec<&'a Tried<'f>> {
    let uses = |one: &Tried<'_>, other: &Tried<'_>| {
        code::uses(code, one.function.name(), other.function.name())
    };
    // A method that only returns the next cells leaves it to its caller to keep them.
    let should_keep = |it: &Tried<'_>, part: &Tried<'_>| {
        part.is_anew && it.showed > Showed::Misfit && it.rank() >= part.rank() && uses(it, part)
    };
    let is_an_attempt = |it: &&Tried<'_>| {
        it.showed >= Showed::Stopped || all.iter().any(|part| should_keep(it, part))
    };
    let (attempts, rest): (Vec<_>, Vec<_>) = all.iter().partition(is_an_attempt);

    // What a right function uses is a part of it, and so is what its equal uses.
    // But a right step is no mere part of a loop over the generations.
    let is_part_of = |part: &Tried<'_>, whole: &Tried<'_>| match (part.is_right(), whole.is_right())
    {
        _ if !uses(whole, part) => false,
        _ if should_keep(whole, part) => true,
        (false, true) => true,
        (true, false) => false,
        (false, false) => part.rank() == whole.rank(),
        (true, true) => part.rank() == whole.rank() && !whole.reading.takes_a_count(),
    };
    let mut wholes = attempts.clone();
    wholes.retain(|part| !attempts.iter().any(|whole| is_part_of(part, whole)));
    let standing = |it: &Tried<'_>| (it.rank(), !it.reading.takes_a_count());
    let Some(&best) = wholes.iter().min_by_key(|it| Reverse(standing(it))) else {
        // One that does nothing is the answer only if every other is its helper.
        let helps = |other: &Tried<'_>, one: &Tried<'_>| {
            uses(one, other) || other.rank() == Rank::Helper && one.rank() > Rank::Helper
        };
        let is_alone =
            |one: &Tried<'_>| all.iter().all(|it| std::ptr::eq(it, one) || helps(it, one));
        let idle = rest.into_iter().filter(|it| it.showed == Showed::Idle);
        return idle.filter(|it| is_alone(it)).collect();
    };

    if best.is_right() {
        // It must not hide a `step` that stopped, or a later equal that gave no cells.
        let apart = || {
            rest.iter()
                .copied()
                .filter(|it| !uses(best, it) && !uses(it, best))
        };
        if apart().any(|it| it.rank() == Rank::Named && it.complaint.is_some()) {
            return Vec::new();
        }
        let place = |one: &Tried<'_>| {
            code::definitions(code, one.function.name())
                .map(|it| it.0)
                .last()
        };
        let equals = apart().filter(|it| it.rank() == Rank::Step && best.rank() == Rank::Step);
        wholes.retain(|it| standing(it) == standing(best));
        wholes.retain(|it| it.showed != Showed::Stopped || place(it) > place(best));
        wholes.splice(
            0..0,
            equals.filter(|it| it.showed == Showed::Idle && place(it) > place(best)),
        );
        return wholes;
    }
    // A wrong one may only be the helper of a likelier one that gave no cells.
    let user = rest
        .into_iter()
        .find(|it| it.rank() > best.rank() && uses(it, best));
    match user.filter(|_| best.rank() < Rank::Step) {
        Some(user) if user.showed == Showed::Misfit => Vec::new(),
        Some(user) if best.rank() == Rank::Helper => vec![user],
        Some(user) => vec![user, best],
        // Or it may only be a demonstration of a right one.
        None => {
            wholes.retain(|it| standing(it) == standing(best) || it.is_right() && uses(best, it));
            wholes
        }
    }
}

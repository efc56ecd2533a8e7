//! The usual call of one function: the first of its ways that it accepts. Whether it
//! is right under a way has no part in that.

use std::io;

use fixtures::{Board, Edges, Pattern, Window};
use judge::Parameter::{self, *};
use judge::{Call, Case, Contract, Program, Reading};

use super::{Function, Role, Way};

/// Where the trial's board begins. Code for a grid gives small numbers, and none this far out.
const CORNER: i64 = 20;
const SIDE: usize = 8;

/// One function, called in one way for 1, 2 and 0 generations.
pub(super) struct Tried<'a> {
    pub(super) function: &'a Function,
    pub(super) way: &'a Way,
    pub(super) reading: Reading,
    calls: Vec<Call>,
}

/// Why a function has no usual call.
pub(super) enum Refusal {
    /// It is no step of live cells. This says how that showed.
    NoStep(String),
    /// It may be a step that is wrong, or a right one that we called wrongly. This says both.
    Doubt(String),
    /// Its object returns the next cells, and still has the old ones, in this field if any.
    KeepsNothing(Option<String>),
}

pub(super) struct Caller<'a> {
    pub(super) contract: Contract,
    pub(super) program: &'a Program,
    /// Whether `--entry` has named the function.
    pub(super) is_named: bool,
}

impl Caller<'_> {
    /// The usual call of `function`, if its name and its types leave nothing to find out.
    pub(super) fn promised<'f>(&self, function: &'f Function) -> Option<Tried<'f>> {
        let first = self.untried(function, function.ways.first()?).remove(0);
        let is_open = first.way.is("assumed") || first.way.is("count") || first.way.has_state();
        (!is_open && !self.doubts(&first)).then_some(first)
    }

    /// `is_outer` says that it calls another step, and so may only be showing that one.
    pub(super) fn usual<'f>(
        &self,
        function: &'f Function,
        is_outer: bool,
    ) -> io::Result<Result<Tried<'f>, Refusal>> {
        let mut all: Vec<Tried<'_>> = Vec::new();
        all.extend(
            function
                .ways
                .iter()
                .flat_map(|way| self.untried(function, way)),
        );
        // The sort is stable, so the orders of a count's numbers stay apart and in order.
        all.sort_by_key(|it| it.reading.numbers.len() == 3 && it.reading.numbers[0] == Generations);
        let first = all.iter().take_while(|it| it.is_like(&all[0])).count();
        let rest = all.split_off(first);

        // Most answers accept the first, and are spared the others.
        let mut refused = Vec::new();
        for mut batch in [all, rest] {
            self.call(&mut batch)?;
            if is_outer && batch.iter().any(Tried::is_a_display) {
                let why = format!("`{}` printed until it was stopped.", function.path);
                return Ok(Err(Refusal::NoStep(why)));
            }
            let (accepted, others) = batch.into_iter().partition(|it| self.accepts(it, is_outer));
            if let Some(usual) = where_its_cells_are(accepted) {
                return Ok(usual);
            }
            refused.extend::<Vec<_>>(others);
            if refused
                .iter()
                .any(|it| it.calls.iter().any(Call::was_stopped))
            {
                break;
            }
        }
        Ok(Err(refusal(function, &refused)))
    }

    /// `way` with the sizes in the order of a cell's coordinates, and any count last or first.
    fn untried<'f>(&self, function: &'f Function, way: &'f Way) -> Vec<Tried<'f>> {
        let orders: &[&[Parameter]] = match (self.contract.signature().takes(Rows), way.is("count"))
        {
            (true, true) => &[&[Rows, Cols, Generations], &[Generations, Rows, Cols]],
            (true, false) => &[&[Rows, Cols]],
            (false, true) => &[&[Generations]],
            (false, false) => &[&[]],
        };
        let untried = |numbers: &&[Parameter]| Tried {
            function,
            way,
            reading: Reading {
                way: way.name.clone(),
                numbers: numbers.to_vec(),
            },
            calls: Vec::new(),
        };
        orders.iter().map(untried).collect()
    }

    fn call(&self, batch: &mut [Tried<'_>]) -> io::Result<()> {
        // It is square, so that the order of the sizes cannot matter yet.
        let side = CORNER as usize + SIDE;
        let size = (self.contract.edges() != Edges::Infinite).then_some((side, side));
        let soup = Board::random(SIDE, SIDE, 42, 3).pattern();
        let case = Case::new(size, soup.shifted(CORNER, CORNER));
        let cases = [1, 2, 0].map(|count| case.clone().for_generations(count));
        let readings: Vec<Reading> = batch.iter().map(|it| it.reading.clone()).collect();
        let calls = judge::try_readings(self.contract, self.program, &readings, &cases)?;
        for (tried, calls) in batch.iter_mut().zip(calls) {
            tried.calls = calls;
        }
        Ok(())
    }

    /// Whether only its result can show that it took the cells for cells, and steps them.
    fn doubts(&self, tried: &Tried<'_>) -> bool {
        match tried.function.role() {
            Role::Joining => false,
            _ if tried.way.is("doubtful") || tried.way.is("result") => true,
            role => role != Role::Step && !self.is_named && !tried.way.is("count"),
        }
    }

    fn accepts(&self, tried: &Tried<'_>, is_outer: bool) -> bool {
        let Some(first) = tried.calls.first().filter(|it| !it.gave_no_cells()) else {
            return false;
        };
        let (start, takes_a_count) = (first.case().live(), tried.reading.takes_a_count());
        if first.got().is_none() {
            let may_be_our_doing =
                tried.way.is("assumed") && (first.is_a_misfit() || tried.way.is("with"));
            return !may_be_our_doing && !takes_a_count && !self.doubts(tried);
        }
        if self.doubts(tried) && !tried.has_stepped() {
            return false;
        }
        if tried.is_idle() && (takes_a_count || is_outer) && !tried.way.has_state() {
            // One that calls a step and returns nothing is showing it.
            return is_outer && !tried.way.is("void");
        }
        match takes_a_count {
            true => tried.counts(),
            // Before any step, whatever holds the cells must hold those that it was given.
            false => tried
                .at(0)
                .map_or(!tried.way.is("in") || first.is_right(), |it| it == start),
        }
    }
}

/// The first of `accepted`. An object may hold its first cells, and all that it has ever had,
/// beside its present ones, so one call of it can leave several places to choose from.
fn where_its_cells_are(mut accepted: Vec<Tried<'_>>) -> Option<Result<Tried<'_>, Refusal>> {
    let count = accepted
        .iter()
        .skip(1)
        .take_while(|it| it.is_like(&accepted[0]))
        .count();
    accepted.truncate(count + 1);
    let old_field = accepted
        .iter()
        .find(|it| it.is_idle())
        .and_then(|it| it.way.fact("in"));
    let old_field = old_field.map(String::from);
    let unlikeliness = |it: &Tried<'_>| {
        (
            !it.is_right(),
            it.at(0).is_none(),
            it.is_idle(),
            it.only_grows(),
        )
    };
    let usual = accepted.into_iter().min_by_key(unlikeliness)?;
    let stands_still = usual.calls[0].is_right() && usual.at(2) == usual.at(1);
    Some(
        match usual.way.is("result") && stands_still && !usual.reading.takes_a_count() {
            true => Err(Refusal::KeepsNothing(old_field)),
            false => Ok(usual),
        },
    )
}

fn refusal(function: &Function, refused: &[Tried<'_>]) -> Refusal {
    let path = &function.path;
    let firsts = || refused.iter().filter_map(|it| it.calls.first());
    if firsts().any(Call::is_right) {
        return Refusal::Doubt(format!(
            "`{path}` takes one number more than the question gives. Either that is the number of generations, and it is not followed, or it is something else, and needs taking out."
        ));
    }
    let returned = |call: &Call| call.got().is_some() || call.gave_no_cells();
    match firsts()
        .next()
        .filter(|call| !returned(call))
        .and_then(Call::halt)
    {
        Some(halt) => {
            // Without the line of code that is quoted below it.
            let halt = halt
                .split("\n  > ")
                .next()
                .unwrap_or_default()
                .replace('\n', " ");
            let why = format!("`{path}` was given some live cells. {halt}");
            match firsts().any(returned) {
                true => Refusal::NoStep(why),
                false => Refusal::Doubt(
                    why + " Either that is a slip to mend, or it takes something else.",
                ),
            }
        }
        None => Refusal::NoStep(format!(
            "`{path}` was given some live cells, and gave no next generation."
        )),
    }
}

impl Tried<'_> {
    pub(super) fn is_right(&self) -> bool {
        let asked = self
            .calls
            .iter()
            .filter(|it| it.case().generations() > 0 || it.got().is_some());
        asked.into_iter().all(Call::is_right)
    }

    /// Whether it gives the same cells as `other`, for each count.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        (1..=2).all(|count| self.at(count) == other.at(count))
            && self
                .at(0)
                .is_none_or(|it| it == self.calls[0].case().live())
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_alike = self.way == other.way || self.way.is_the_same_call(other.way);
        is_alike && self.reading.numbers == other.reading.numbers
    }

    /// What the board became.
    fn at(&self, generation: u64) -> Option<&Pattern> {
        let mut calls = self.calls.iter();
        let call = calls.find(|it| it.case().generations() == generation)?;
        Some(call.got()?.0)
    }

    fn is_idle(&self) -> bool {
        (1..=2).all(|count| self.at(count) == Some(self.calls[0].case().live()))
    }

    fn only_grows(&self) -> bool {
        let start = self.calls[0].case().live().cells();
        self.at(1)
            .is_some_and(|got| start.iter().all(|&cell| got.contains(cell)))
    }

    /// Whether some cells died, and others are left where the first ones were.
    fn has_stepped(&self) -> bool {
        let near = Window::at((CORNER, CORNER)).grown(SIDE as i64 + 2);
        let cells = self.at(1).map_or(&[][..], Pattern::cells);
        !cells.is_empty() && cells.iter().all(|&cell| near.contains(cell)) && !self.only_grows()
    }

    /// Whether its number counts generations: 0 leaves the cells alone and another count
    /// does not, or 0 alone is wrong, or some count gives the second generation.
    fn counts(&self) -> bool {
        let gives = |count, cells| self.at(count) == Some(cells);
        let (start, first) = (self.calls[0].case().live(), self.calls[0].expected());
        let second = self.calls.get(1).map(Call::expected);
        gives(0, start) && !self.is_idle()
            || gives(1, first) && gives(2, first) && !gives(0, first)
            || second.is_some_and(|second| gives(1, second) || gives(2, second))
    }

    fn is_a_display(&self) -> bool {
        self.calls
            .iter()
            .any(|it| it.was_stopped() && !it.prints().is_empty())
    }
}

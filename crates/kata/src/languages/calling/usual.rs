//! The usual call of one function: the first of its ways that it accepts. Whether it
//! is right under a way has no part in that.

use std::io;

use fixtures::{Board, Pattern, Window};
use judge::{Call, Case, Contract};

use super::{Design, Function, Refusal, Role, Way, doubts};

/// The middle of the cells that are tried. Code for a grid gives no number as large.
const MIDDLE: i64 = 24;

/// One function, called in one way for 1, 2 and 0 generations.
pub(super) struct Tried<'a> {
    pub(super) way: &'a Way,
    pub(super) calls: Vec<Call>,
}

impl Design<'_> {
    /// Whether its name and its types leave nothing to find out about its first way.
    pub(super) fn is_promised(&self, function: &Function) -> bool {
        let way = &function.ways[0];
        let is_open = way.is("assumed") || way.is("count") || way.has_state();
        function.role() == Role::Joining || !is_open && !self.doubts(function, way)
    }

    /// `inner` are the steps that it calls, and which it may only be showing.
    pub(super) fn usual<'f>(
        &self,
        function: &'f Function,
        inner: &[&Function],
    ) -> io::Result<Result<Tried<'f>, Refusal>> {
        let mut writers = self.functions.iter().filter(|it| it.role() == Role::Writer);
        if !inner.is_empty() && writers.any(|it| self.is_around(function, it)) {
            let why = format!("`{}` was not run, as it may write a file.", function.path);
            return Ok(Err(Refusal::NoStep(why)));
        }
        // Most answers accept the most usual, and are spared the rest.
        let usual = |way: &&Way| way.is_like(&function.ways[0]);
        let (first, rest): (Vec<_>, Vec<_>) = function.ways.iter().partition(usual);
        let mut refused = Vec::new();
        for ways in [first, rest] {
            let all = self.call(&ways)?;
            let was_stopped = all.iter().flat_map(|it| &it.calls).any(Call::was_stopped);
            if was_stopped && !inner.is_empty() && !all[0].calls[0].prints().is_empty() {
                let why = format!("`{}` printed until it was stopped.", function.path);
                return Ok(Err(Refusal::NoStep(why)));
            }
            let accepts = |it: &Tried<'_>| self.accepts(function, it, !inner.is_empty());
            let (accepted, others): (Vec<_>, Vec<_>) = all.into_iter().partition(accepts);
            if !accepted.is_empty() {
                return Ok(where_its_cells_are(function, accepted));
            }
            refused.extend(others);
            if was_stopped {
                break;
            }
        }
        // A loop around an object's step may take that object, and then an error shows nothing.
        let has_an_object = function.ways.iter().any(Way::has_state);
        let may_take_one = !has_an_object && inner.iter().any(|it| it.has_state());
        refused.retain(|_| !(may_take_one && function.role() == Role::Loop));
        Ok(Err(doubts::about(function, &refused)))
    }

    fn call<'f>(&self, ways: &[&'f Way]) -> io::Result<Vec<Tried<'f>>> {
        // It is square, so that the order of the sizes cannot matter yet.
        let size = (self.contract == Contract::Sparse).then_some((28, 28));
        let soup = Board::random(8, 8, 42, 3).pattern();
        let case = Case::new(size, soup.shifted(MIDDLE - 4, MIDDLE - 4));
        let cases = [1, 2, 0].map(|count| case.clone().for_generations(count));
        let readings: Vec<_> = ways.iter().map(|way| way.reading()).collect();
        let calls = judge::try_readings(self.contract, self.program, &readings, &cases)?;
        let all = ways.iter().zip(calls).filter(|it| !it.1.is_empty());
        Ok(all.map(|(way, calls)| Tried { way, calls }).collect())
    }

    /// Whether only its result can show that it took the cells for cells, and steps them.
    fn doubts(&self, function: &Function, way: &Way) -> bool {
        let is_named = function.role() == Role::Step || self.source.entry().is_some();
        way.is("doubtful") || way.is("result") || !is_named && !way.is("count")
    }

    fn accepts(&self, function: &Function, tried: &Tried<'_>, is_outer: bool) -> bool {
        let (way, first) = (tried.way, &tried.calls[0]);
        if self.doubts(function, way) && !tried.has_stepped() {
            false
        } else if first.got().is_none() {
            let may_be_our_doing = way.is("assumed") && (first.is_a_misfit() || way.is("with"));
            !(may_be_our_doing || way.is("count") || first.gave_no_cells())
        } else if is_outer && tried.is_idle() && !way.has_state() {
            // One that calls a step and returns nothing is only showing it.
            !way.is("void")
        } else if way.is("count") {
            tried.counts()
        } else {
            // Before any step, whatever holds the cells must hold those that it was given.
            tried.gives(0, tried.start()) || tried.at(0).is_none() && first.is_right()
        }
    }
}

/// The first of `accepted`. An object may hold its first cells, and all that it has ever had,
/// beside its present ones, so one call of it can leave several places to choose from.
fn where_its_cells_are<'f>(
    function: &Function,
    mut accepted: Vec<Tried<'f>>,
) -> Result<Tried<'f>, Refusal> {
    let first = accepted[0].way;
    accepted.retain(|it| it.way == first || first.has_state() && it.way.is_like(first));
    let is_wrong = |it: &Tried<'_>| !it.calls.iter().take(2).all(Call::is_right);
    let is_late = |it: &Tried<'_>| it.at(0).is_none();
    accepted.sort_by_key(|it| (is_wrong(it), is_late(it), it.is_idle(), it.only_grows()));
    let usual = accepted.remove(0);
    let stands_still = usual.calls[0].is_right() && usual.at(2) == usual.at(1);
    if usual.way.is("result") && stands_still && !usual.way.is("count") {
        let field = accepted.iter().find_map(|it| it.way.fact("in"));
        return Err(doubts::keeps_nothing(function, field));
    }
    Ok(usual)
}

impl Tried<'_> {
    /// Whether this loop gives what `step` does, for each count.
    pub(super) fn agrees_with(&self, step: &Self) -> bool {
        let agrees = |count| self.at(count) == step.at(count);
        agrees(1) && agrees(2) && self.at(0).is_none_or(|it| it == self.start())
    }

    fn start(&self) -> &Pattern {
        self.calls[0].case().live()
    }

    /// What the cells became.
    fn at(&self, generation: u64) -> Option<&Pattern> {
        let mut calls = self.calls.iter();
        let call = calls.find(|it| it.case().generations() == generation)?;
        Some(call.got()?.0)
    }

    fn gives(&self, generation: u64, cells: &Pattern) -> bool {
        self.at(generation) == Some(cells)
    }

    fn is_idle(&self) -> bool {
        self.gives(1, self.start()) && self.gives(2, self.start())
    }

    fn only_grows(&self) -> bool {
        let got = self.at(1).map(Pattern::live_set).unwrap_or_default();
        got.is_superset(&self.start().live_set())
    }

    /// Whether some cells died, and others are left where the first ones were.
    fn has_stepped(&self) -> bool {
        let near = Window::at((MIDDLE, MIDDLE)).grown(8);
        let cells = self.at(1).map_or(&[][..], Pattern::cells);
        !cells.is_empty() && cells.iter().all(|&cell| near.contains(cell)) && !self.only_grows()
    }

    /// Whether its number counts generations: 0 leaves the cells alone and another count
    /// does not, or 0 alone differs, or some count gives the second generation.
    fn counts(&self) -> bool {
        let (first, second) = (
            self.calls[0].expected(),
            self.calls.get(1).map(Call::expected),
        );
        self.gives(0, self.start()) && !self.is_idle()
            || self.gives(1, first) && self.gives(2, first) && !self.gives(0, first)
            || second.is_some_and(|second| self.gives(1, second) || self.gives(2, second))
    }
}

//! Which functions may be run. That is settled from their names, their types and
//! which calls which, before any of them is run.

use super::{Design, Function, Way};
use crate::languages::code;

/// What the joining lines are called. It stands for `--entry`, which a mock lacks.
pub(super) const JOINING: &str = "step_for_judge";

/// Whole words of a name, and what they make it. The first list that has one decides.
const WORDS: [(Role, &str); 4] = [
    (Role::Writer, "save write export dump record file"),
    (
        Role::Helper,
        "neighbour neighbours neighbor neighbors adjacent around count counts tally candidates \
         births born survivors deaths bounds bounding is has will id number population \
         print show draw display render plot animate screen text string log main demo \
         test check assert verify bench benchmark brute naive dense oracle reference \
         parse load read import add remove toggle clear reset copy clone random randomise randomize \
         normalise normalize shift translate rotate",
    ),
    (
        Role::Step,
        "step next nxt tick advance evolve update iterate transition progress solve",
    ),
    (Role::Loop, "run play simulate simulation steps generations"),
];

/// What a function is named as, from the least likely to be the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(in crate::languages) enum Role {
    /// A helper that may overwrite a file.
    Writer,
    Helper,
    Plain,
    /// It is part of the answer if it takes a number of generations.
    Loop,
    Step,
    Joining,
}

impl Role {
    pub(in crate::languages) fn of(name: &str) -> Self {
        let mut spaced = String::new();
        for (before, letter) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
            if before.is_lowercase() && letter.is_uppercase() {
                spaced.push(' ');
            }
            spaced.push(letter.to_ascii_lowercase());
        }
        let words: Vec<&str> = spaced.split(|it: char| !it.is_alphabetic()).collect();
        let has_one = |(_, list): &&(Self, &str)| list.split(' ').any(|it| words.contains(&it));
        match (WORDS.iter().find(has_one), words.concat()) {
            (_, whole) if code::is_same_name(&whole, JOINING) => Self::Joining,
            (Some((role, _)), _) => *role,
            (None, whole) if whole.contains("gameoflife") => Self::Step,
            (None, _) => Self::Plain,
        }
    }
}

impl Design<'_> {
    /// Those among `fitting` that may be run. An error lists several that could be
    /// the answer, where no name tells which.
    pub(super) fn chosen<'f>(
        &self,
        fitting: &[&'f Function],
    ) -> Result<Vec<&'f Function>, Vec<&'f Function>> {
        let all = || fitting.iter().copied();
        let named = |role| all().filter(move |it| it.role() == role);
        if let Some(entry) = self.source.entry() {
            return Ok(all().filter(|it| it.is_called(entry)).collect());
        }
        if let Some(latest) = named(Role::Joining).max_by_key(|it| it.name()) {
            return Ok(vec![latest]);
        }
        let mut steps: Vec<_> = named(Role::Step).collect();
        if steps.is_empty() {
            let has_loops = named(Role::Loop).next().is_some();
            let is_looped = |it| named(Role::Loop).any(|outer| self.is_around(outer, it));
            let plain = named(Role::Plain).filter(|it| !has_loops || is_looped(it));
            steps = self.outermost(&plain.collect::<Vec<_>>());
            if steps.len() > 1 {
                return Err(steps);
            }
        }
        // Where an object has the cells, a loop that is its method is given none.
        let has_them = |owner| steps.iter().any(|it| it.owner() == owner && it.has_state());
        let is_a_loop = |it: &&'f Function| {
            let counts = |way: &Way| way.is("count") && (way.has_state() || !has_them(it.owner()));
            steps.is_empty() || it.ways.iter().any(counts)
        };
        let loops = named(Role::Loop).filter(is_a_loop).collect();
        Ok([steps.clone(), loops].concat())
    }

    /// Those that none of the others calls.
    pub(super) fn outermost<'f>(&self, among: &[&'f Function]) -> Vec<&'f Function> {
        let is_called = |it: &Function| among.iter().any(|other| self.is_around(other, it));
        among.iter().copied().filter(|it| !is_called(it)).collect()
    }

    /// Whether `outer` comes to call `inner`, and not the reverse. Two of one name can
    /// seem to call each other, and then a loop, or one that takes the cells, is the outer.
    pub(super) fn is_around(&self, outer: &Function, inner: &Function) -> bool {
        let outwardness =
            |it: &Function| (it.ways.iter().any(|way| way.is("count")), !it.has_state());
        let is_one_way = outwardness(outer) > outwardness(inner);
        self.reaches(outer, inner) && (is_one_way || !self.reaches(inner, outer))
    }

    fn reaches(&self, first: &Function, wanted: &Function) -> bool {
        let (code, mut reached, mut done) = (self.source.bare_code(), vec![first], 0);
        while let Some(&caller) = reached.get(done) {
            for (name, is_on_an_object) in code::calls(&code, caller.name()) {
                let could_be = |it: &&Function| match is_on_an_object {
                    true => !it.owner().is_empty(),
                    false => name != caller.name() || [caller.owner(), ""].contains(&it.owner()),
                };
                let is_new = |it: &&Function| it.name() == name && !reached.contains(it);
                let new: Vec<_> = self.functions.iter().filter(is_new).collect();
                reached.extend(new.into_iter().filter(could_be));
            }
            done += 1;
        }
        reached[1..].contains(&wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::Role::{self, *};

    #[test]
    fn only_whole_words_count_and_a_helpers_come_first() {
        for (name, role) in [
            ("nextGen_v2", Step),
            ("gameOfLifeInfinite", Step),
            ("stepForJudge2", Joining),
            ("run", Loop),
            ("footstep", Plain),
            ("getGeneration", Plain),
            ("save_next_generation", Writer),
        ] {
            assert_eq!(Role::of(name), role, "{name}");
        }
    }
}

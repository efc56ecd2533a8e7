//! Which functions may be run. That is settled from their names, their types and
//! which calls which, before any of them is run.

use super::Function;
use crate::languages::code;

/// What the joining lines are called. It stands for `--entry`, which a mock lacks.
pub(in crate::languages) const JOINING: &str = "step_for_judge";

/// Whole words of a name, and what they make it. The first list that has one decides.
const WORDS: [(Role, &str); 3] = [
    (
        Role::Helper,
        "neighbour neighbours neighbor neighbors adjacent around count counts tally candidates \
         births born survivors deaths bounds bounding is has will id number population \
         print show draw display render plot animate screen text string log main demo \
         test check assert verify bench benchmark brute naive dense oracle reference \
         parse load read import save write export dump record file \
         add remove toggle clear reset copy clone random randomise randomize \
         normalise normalize shift translate rotate",
    ),
    (
        Role::Step,
        "step next nxt tick advance evolve update iterate transition progress solve",
    ),
    (Role::Loop, "run play simulate simulation steps generations"),
];

/// What a function is named as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::languages) enum Role {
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

/// All the functions of a file, and its code without comments or literals.
pub(super) struct File<'a> {
    pub(super) functions: &'a [Function],
    pub(super) code: String,
}

impl<'a> File<'a> {
    /// Those among `fitting` that may be run. An error lists several that could be
    /// the answer, where no name tells which.
    pub(super) fn chosen(
        &self,
        fitting: &[&'a Function],
        entry: Option<&str>,
    ) -> Result<Vec<&'a Function>, Vec<&'a Function>> {
        let such = |is_so: &dyn Fn(&Function) -> bool| -> Vec<&'a Function> {
            fitting.iter().copied().filter(|it| is_so(it)).collect()
        };
        let named = |role| such(&|it| it.role() == role);
        if let Some(entry) = entry {
            return Ok(such(&|it| code::ends_with_path(&it.path, entry)));
        }
        if let Some(latest) = named(Role::Joining).into_iter().max_by_key(|it| it.name()) {
            return Ok(vec![latest]);
        }
        let mut chosen = named(Role::Step);
        if chosen.is_empty() {
            chosen = self.outermost(&named(Role::Plain));
            if chosen.len() > 1 {
                return Err(chosen);
            }
        }
        let is_a_loop = |it: &Function| it.takes_a_count() || chosen.is_empty();
        let loops = such(&|it| it.role() == Role::Loop && is_a_loop(it));
        Ok([chosen, loops].concat())
    }

    /// Those that none of the others calls.
    pub(super) fn outermost(&self, among: &[&'a Function]) -> Vec<&'a Function> {
        let is_called = |it: &Function| among.iter().any(|other| self.is_around(other, it));
        among.iter().copied().filter(|it| !is_called(it)).collect()
    }

    /// Whether `outer` comes to call `inner`, and not the reverse. Two of one name can
    /// seem to call each other, and then one that takes the cells is around an object's.
    pub(super) fn is_around(&self, outer: &Function, inner: &Function) -> bool {
        self.reaches(outer, inner)
            && (!self.reaches(inner, outer) || inner.has_state() && !outer.has_state())
    }

    fn reaches(&self, first: &Function, wanted: &Function) -> bool {
        let (mut reached, mut pending) = (vec![false; self.functions.len()], vec![first]);
        while let Some(caller) = pending.pop() {
            let calls = code::calls(&self.code, caller.name());
            for (callee, is_reached) in self.functions.iter().zip(&mut reached) {
                let is_it = |&(name, is_on_an_object): &(&str, bool)| match is_on_an_object {
                    _ if name != callee.name() => false,
                    true => !callee.owner().is_empty(),
                    false => {
                        name != caller.name() || [caller.owner(), ""].contains(&callee.owner())
                    }
                };
                if !*is_reached && callee != first && calls.iter().any(is_it) {
                    *is_reached = true;
                    pending.push(callee);
                }
            }
        }
        let mut all = self.functions.iter().zip(reached);
        all.any(|(it, is_reached)| is_reached && it == wanted)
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
            ("save_next_generation", Helper),
        ] {
            assert_eq!(Role::of(name), role, "{name}");
        }
    }
}

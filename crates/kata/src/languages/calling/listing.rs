//! What a language says of the functions in a file.

use judge::Reading;

use super::Role;
use crate::languages::code;

const COUNT_FIRST: &str = ",with that number first";

#[derive(PartialEq)]
pub(in crate::languages) struct Function {
    /// Such as `World::tick`, with the language's own separator.
    pub(in crate::languages) path: String,
    /// The most usual first. There are none if its types rule it out.
    pub(in crate::languages) ways: Vec<Way>,
}

/// One way in which the harness can call a function.
#[derive(Clone, Default, PartialEq)]
pub(in crate::languages) struct Way {
    /// What the harness knows it by.
    pub(in crate::languages) name: String,
    /// Any of these, with commas between them:
    /// - `count`: it takes one number besides the board's size.
    /// - `assumed`: no type says that it takes the cells in this form.
    /// - `doubtful`: that form could also be a grid, or hold something else.
    /// - `void`: it returns nothing, and so can only change the cells that it is given.
    /// - `in FIELD`: an object is made from the cells, and has the next ones there.
    /// - `result`: that object returns them.
    /// - `with WORDS`: anything else that a verdict should say of it.
    pub(in crate::languages) facts: String,
}

impl Function {
    /// Reads `function PATH`, and after each any number of `way NAME`, a tab and its facts.
    pub(in crate::languages) fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut functions: Vec<Self> = Vec::new();
        for line in lines {
            match (line.split_once(' '), functions.last_mut()) {
                (Some(("function", path)), _) => functions.push(Self {
                    path: path.into(),
                    ways: Vec::new(),
                }),
                (Some(("way", rest)), Some(function)) => {
                    let (name, facts) = rest.split_once('\t').unwrap_or((rest, ""));
                    let (name, facts) = (name.into(), facts.into());
                    function.ways.push(Way { name, facts });
                }
                _ => {}
            }
        }
        functions
    }

    /// On a bounded board, a count may also come before the sizes.
    pub(in crate::languages) fn add_the_other_order(&mut self) {
        let mut others = self.ways.clone();
        others.retain(|way| way.is("count") && !way.is("with"));
        others.iter_mut().for_each(|way| way.facts += COUNT_FIRST);
        self.ways.extend(others);
    }

    pub(super) fn name(&self) -> &str {
        self.path.rsplit(['.', ':']).next().unwrap_or_default()
    }

    /// The class or module that it is in, if any.
    pub(super) fn owner(&self) -> &str {
        self.path[..self.path.len() - self.name().len()].trim_end_matches(['.', ':'])
    }

    pub(super) fn role(&self) -> Role {
        Role::of(self.name())
    }

    pub(super) fn is_called(&self, entry: &str) -> bool {
        code::ends_with_path(&self.path, entry)
    }

    pub(super) fn has_state(&self) -> bool {
        self.ways.iter().all(Way::has_state)
    }
}

impl Way {
    /// What follows this word, if it is among the facts.
    pub(super) fn fact(&self, word: &str) -> Option<&str> {
        let mut facts = self.facts.split(',');
        facts.find_map(|fact| fact.strip_prefix(word).map(str::trim))
    }

    pub(super) fn is(&self, word: &str) -> bool {
        self.fact(word).is_some()
    }

    pub(super) fn has_state(&self) -> bool {
        self.is("in") || self.is("result")
    }

    /// Whether the two give the cells in one form, and both or neither give a count.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.is("count") == other.is("count") && self.fact("with") == other.fact("with")
    }

    pub(super) fn reading(&self) -> Reading {
        Reading {
            way: self.name.clone(),
            takes_a_count: self.is("count"),
            count_is_first: self.facts.ends_with(COUNT_FIRST),
            is_crossed: false,
        }
    }

    pub(super) fn in_words(&self) -> Vec<String> {
        let words = |fact: &str| match fact.split_once(' ').unwrap_or((fact, "")) {
            ("in", field) => Some(format!("its cells read from `{field}`")),
            ("result", _) => Some("its result as the next cells".into()),
            ("count", _) => Some("a number of generations".into()),
            ("with", words) => Some(words.into()),
            _ => None,
        };
        self.facts.split(',').filter_map(words).collect()
    }
}

//! What a language says of the functions in a file.

use super::Role;

#[derive(PartialEq)]
pub(in crate::languages) struct Function {
    /// Such as `World::tick`, with the language's own separator.
    pub(in crate::languages) path: String,
    /// The most usual first. There are none if its types rule it out.
    pub(in crate::languages) ways: Vec<Way>,
}

/// One way in which the harness can call a function.
#[derive(Default, PartialEq)]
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
    /// - `call ID`: anything else that sets its call apart from the others.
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

    pub(super) fn takes_a_count(&self) -> bool {
        self.ways.iter().any(|way| way.is("count"))
    }

    pub(super) fn has_state(&self) -> bool {
        self.ways.iter().all(Way::has_state)
    }
}

impl Way {
    fn facts(&self) -> impl Iterator<Item = (&str, &str)> {
        let facts = self.facts.split(',').filter(|fact| !fact.is_empty());
        facts.map(|fact| fact.split_once(' ').unwrap_or((fact, "")))
    }

    /// What follows this word, if it is among the facts.
    pub(super) fn fact(&self, wanted: &str) -> Option<&str> {
        Some(self.facts().find(|(word, _)| *word == wanted)?.1)
    }

    pub(super) fn is(&self, wanted: &str) -> bool {
        self.fact(wanted).is_some()
    }

    pub(super) fn has_state(&self) -> bool {
        self.is("in") || self.is("result")
    }

    /// Whether the two make one call of an object, and only look for its cells in other places.
    pub(super) fn is_the_same_call(&self, other: &Self) -> bool {
        let is_alike = |word| self.fact(word) == other.fact(word);
        self.has_state() && other.has_state() && ["count", "with", "call"].into_iter().all(is_alike)
    }
}

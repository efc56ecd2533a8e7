//! What a language says of the functions in a file.

use judge::{Parameter, Reading};

use super::{Rank, Role};

#[derive(PartialEq)]
pub(in crate::languages) struct Function {
    /// Such as `World::tick`, with the language's own separator.
    pub(in crate::languages) path: String,
    /// Whether it is written for a grid. That serves only to explain a refusal.
    pub(in crate::languages) takes_a_grid: bool,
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
    /// - `doubtful`: the cells are given in a form that could mean something else, such as a grid.
    /// - `in FIELD`: an object is made from the cells, and has the next ones there.
    /// - `result`: that object returns them. With `anew`, another is made from them.
    /// - `with WORDS`: anything else that a verdict should say of it.
    pub(in crate::languages) facts: String,
}

impl Function {
    /// Reads `function PATH`, perhaps followed by `grid`, and after each of those any
    /// number of `way NAME`, a tab and its facts.
    pub(in crate::languages) fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut functions: Vec<Self> = Vec::new();
        for line in lines {
            match (line.split_once(' '), functions.last_mut()) {
                (Some(("function", path)), _) => functions.push(Self {
                    path: path.trim_end_matches(" grid").into(),
                    takes_a_grid: path.ends_with(" grid"),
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

    pub(super) fn rank(&self) -> Rank {
        Rank::of(self.name())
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
        let has_state = |way: &Way| way.is("in") || way.is("result") || way.is("anew");
        self.ways.iter().all(has_state)
    }
}

impl Way {
    fn facts(&self) -> impl Iterator<Item = (&str, &str)> {
        let facts = self.facts.split(',');
        facts.map(|fact| fact.split_once(' ').unwrap_or((fact, "")))
    }

    pub(super) fn is(&self, wanted: &str) -> bool {
        self.facts().any(|(word, _)| word == wanted)
    }

    pub(super) fn reading(&self, numbers: Vec<Parameter>) -> Reading {
        let way = self.name.clone();
        Reading { way, numbers }
    }

    pub(super) fn in_words(&self) -> Vec<String> {
        let words = |fact: (&str, &str)| match fact {
            ("in", field) => Some(format!("its cells read from `{field}`")),
            ("result", _) => Some("its result as the next cells".into()),
            ("anew", _) => Some("a new object for each generation".into()),
            ("with", words) => Some(words.into()),
            _ => None,
        };
        self.facts().filter_map(words).collect()
    }
}

//! The catalogue of rungs. Their lessons are embedded from their own folders.

use anyhow::{Context, Result, anyhow};
use judge::Contract;

use super::lesson::Lesson;
use crate::text::kata;

pub(crate) struct Rung {
    pub(crate) name: &'static str,
    /// The follow-up, in a few words.
    pub(crate) asks: &'static str,
    /// As in "in place takes you 19 minutes".
    pub(crate) skill: &'static str,
    /// None for a rung that is read, and not practised.
    pub(crate) contract: Option<Contract>,
    /// The minutes in which a prepared candidate writes it.
    pub(crate) target: u64,
    readme: &'static str,
}

pub(crate) static LADDER: [&Rung; 6] = [&COPY, &SENTINEL, &BIT, &WRAPAROUND, &SPARSE, &INFINITE];
/// The rungs beyond the ladder that a mock interview may ask for.
pub(crate) static TWISTS: [&Rung; 3] = [&ROLLING, &RULES, &SETTLE];
static FURTHER: [&Rung; 4] = [&PARALLEL, &STREAM, &PACKED, &HASHLIFE];

pub(crate) fn beyond() -> impl Iterator<Item = &'static Rung> {
    TWISTS.into_iter().chain(FURTHER)
}

pub(crate) fn all() -> impl Iterator<Item = &'static Rung> {
    LADDER.into_iter().chain(beyond())
}

pub(crate) fn find(name: &str) -> Option<&'static Rung> {
    all().find(|rung| rung.name == name)
}

pub(crate) static COPY: Rung = Rung {
    name: "copy",
    asks: "Compute the next generation",
    skill: "the plain question",
    contract: Some(Contract::Plain),
    target: 8,
    readme: include_str!("../../../copy/README.md"),
};

pub(crate) static SENTINEL: Rung = Rung {
    name: "sentinel",
    asks: "No second board",
    skill: "in place",
    contract: Some(Contract::InPlace),
    target: 10,
    readme: include_str!("../../../sentinel/README.md"),
};

pub(crate) static BIT: Rung = Rung {
    name: "bit",
    asks: "Can bits do it?",
    skill: "the bit trick",
    contract: Some(Contract::InPlace),
    target: 10,
    readme: include_str!("../../../bit/README.md"),
};

pub(crate) static WRAPAROUND: Rung = Rung {
    name: "wraparound",
    asks: "The edges wrap",
    skill: "wrapping",
    contract: Some(Contract::Torus),
    target: 10,
    readme: include_str!("../../../wraparound/README.md"),
};

pub(crate) static SPARSE: Rung = Rung {
    name: "sparse",
    asks: "Most cells are dead",
    skill: "the sparse board",
    contract: Some(Contract::Sparse),
    target: 12,
    readme: include_str!("../../../sparse/README.md"),
};

pub(crate) static INFINITE: Rung = Rung {
    name: "infinite",
    asks: "The board is infinite",
    skill: "the infinite board",
    contract: Some(Contract::Infinite),
    target: 12,
    readme: include_str!("../../../infinite/README.md"),
};

pub(crate) static ROLLING: Rung = Rung {
    name: "rolling",
    asks: "The cells are booleans",
    skill: "rolling rows",
    contract: Some(Contract::Rolling),
    target: 12,
    readme: include_str!("../../../beyond/rolling/README.md"),
};

pub(crate) static RULES: Rung = Rung {
    name: "rules",
    asks: "The rule is an input",
    skill: "any rule",
    contract: Some(Contract::Rules),
    target: 10,
    readme: include_str!("../../../beyond/rules/README.md"),
};

pub(crate) static SETTLE: Rung = Rung {
    name: "settle",
    asks: "Run 10^18 generations",
    skill: "finding the cycle",
    contract: Some(Contract::Settle),
    target: 15,
    readme: include_str!("../../../beyond/settle/README.md"),
};

static PARALLEL: Rung = Rung {
    name: "parallel",
    asks: "Use several threads",
    skill: "threads",
    contract: Some(Contract::Parallel),
    target: 25,
    readme: include_str!("../../../beyond/parallel/README.md"),
};

static STREAM: Rung = Rung {
    name: "stream",
    asks: "It is too big for memory",
    skill: "streaming",
    contract: Some(Contract::Stream),
    target: 25,
    readme: include_str!("../../../beyond/stream/README.md"),
};

static PACKED: Rung = Rung {
    name: "packed",
    asks: "How fast can it go?",
    skill: "packing",
    contract: None,
    target: 0,
    readme: include_str!("../../../beyond/packed/README.md"),
};

static HASHLIFE: Rung = Rung {
    name: "hashlife",
    asks: "A billion generations",
    skill: "hashlife",
    contract: None,
    target: 0,
    readme: include_str!("../../../beyond/hashlife/README.md"),
};

impl Rung {
    /// The contract, or an error that says what to do with this rung instead.
    pub(crate) fn practised(&self) -> Result<Contract> {
        let (name, kata) = (self.name, kata());
        self.contract.ok_or_else(|| {
            anyhow!("{name} is for reading, not practising: try `{kata} explain {name}`")
        })
    }

    pub(crate) fn lesson(&self) -> Result<Lesson> {
        Lesson::parse(self.readme).with_context(|| format!("the {} lesson", self.name))
    }

    /// The next rung up the ladder.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        LADDER.into_iter().skip_while(|&rung| rung != self).nth(1)
    }
}

impl PartialEq for Rung {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[cfg(test)]
mod tests {
    use crate::coach::lesson::{prose, section};

    #[test]
    fn every_lesson_is_complete() {
        for rung in super::all() {
            let (name, lesson) = (rung.name, rung.lesson().unwrap());
            for heading in [
                "The question",
                "The idea",
                "Why it is right",
                "The cost",
                "The usual mistakes",
                "What comes next",
            ] {
                assert!(
                    section(rung.readme, heading).unwrap().len() > 40,
                    "{name}: {heading}"
                );
            }
            let spoken_words = prose(section(rung.readme, "Say it in a minute").unwrap())
                .split(' ')
                .count();
            assert!(
                (120..=165).contains(&spoken_words),
                "{name}: {spoken_words} words"
            );
            assert_eq!(lesson.hints.len(), rung.contract.map_or(0, |_| 3), "{name}");
            assert!(lesson.talking_points.len() >= 2, "{name}");
        }
    }
}

//! The table of rungs. Everything that `kata` knows about one starts here, and
//! its words and code are embedded from the rung's own folder.

use anyhow::{Result, anyhow};
use fixtures::Edges;
use judge::Contract;

use crate::console;
use crate::engine::{self, Load};
use crate::explain::{self, Explain};
use crate::lesson::Lesson;

pub(crate) struct Rung {
    pub(crate) name: &'static str,
    /// The follow-up, in a few words.
    pub(crate) asks: &'static str,
    /// Time and extra memory.
    pub(crate) complexity: [&'static str; 2],
    /// The edges that it can have, its usual ones first.
    pub(crate) edges: &'static [Edges],
    /// None for a rung that is read, and not practised.
    pub(crate) contract: Option<Contract>,
    pub(crate) lesson: Lesson,
    pub(crate) solution: &'static str,
    pub(crate) load: Load,
    pub(crate) explain: Explain,
}

/// How many of [`RUNGS`] make the ladder. The rest lie beyond it.
pub(crate) const LADDER: usize = 6;

pub(crate) static RUNGS: &[Rung] = &[
    Rung {
        name: "copy",
        asks: "Compute the next generation",
        complexity: ["O(mn)", "O(mn)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::Plain),
        lesson: Lesson(include_str!("../../copy/README.md")),
        solution: include_str!("../../copy/src/reference.rs"),
        load: |board, _| engine::grid(board, copy::reference::game_of_life),
        explain: explain::copy,
    },
    Rung {
        name: "sentinel",
        asks: "No second board",
        complexity: ["O(mn)", "O(1)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::InPlace),
        lesson: Lesson(include_str!("../../sentinel/README.md")),
        solution: include_str!("../../sentinel/src/reference.rs"),
        load: |board, _| engine::grid(board, sentinel::reference::game_of_life),
        explain: explain::sentinel,
    },
    Rung {
        name: "bit",
        asks: "Can bits do it?",
        complexity: ["O(mn)", "O(1)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::InPlace),
        lesson: Lesson(include_str!("../../bit/README.md")),
        solution: include_str!("../../bit/src/reference.rs"),
        load: |board, _| engine::grid(board, bit::reference::game_of_life),
        explain: explain::bit,
    },
    Rung {
        name: "wraparound",
        asks: "The edges wrap",
        complexity: ["O(mn)", "O(1)"],
        edges: &[Edges::Wrap],
        contract: Some(Contract::Torus),
        lesson: Lesson(include_str!("../../wraparound/README.md")),
        solution: include_str!("../../wraparound/src/reference.rs"),
        load: |board, _| engine::grid(board, wraparound::reference::game_of_life),
        explain: explain::wraparound,
    },
    Rung {
        name: "sparse",
        asks: "Most cells are dead",
        complexity: ["O(L)", "O(L)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::Sparse),
        lesson: Lesson(include_str!("../../sparse/README.md")),
        solution: include_str!("../../sparse/src/reference.rs"),
        load: engine::sparse,
        explain: explain::sparse,
    },
    Rung {
        name: "infinite",
        asks: "The board is infinite",
        complexity: ["O(L)", "O(L)"],
        edges: &[Edges::Infinite],
        contract: Some(Contract::Infinite),
        lesson: Lesson(include_str!("../../infinite/README.md")),
        solution: include_str!("../../infinite/src/reference.rs"),
        load: engine::infinite,
        explain: explain::infinite,
    },
    Rung {
        name: "parallel",
        asks: "Use several threads",
        complexity: ["O(mn/t)", "O(tn)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::Parallel),
        lesson: Lesson(include_str!("../../beyond/parallel/README.md")),
        solution: include_str!("../../beyond/parallel/src/reference.rs"),
        load: |board, threads| {
            engine::grid(board, move |rows| {
                parallel::reference::game_of_life(rows, threads)
            })
        },
        explain: explain::parallel,
    },
    Rung {
        name: "stream",
        asks: "It is too big for memory",
        complexity: ["O(mn)", "O(n)"],
        edges: &[Edges::Dead],
        contract: Some(Contract::Stream),
        lesson: Lesson(include_str!("../../beyond/stream/README.md")),
        solution: include_str!("../../beyond/stream/src/reference.rs"),
        load: engine::stream,
        explain: explain::stream,
    },
    Rung {
        name: "packed",
        asks: "How fast can it go?",
        complexity: ["O(mn/w)", "O(n/w)"],
        edges: &[Edges::Dead, Edges::Wrap],
        contract: None,
        lesson: Lesson(include_str!("../../beyond/packed/README.md")),
        solution: include_str!("../../beyond/packed/src/adder.rs"),
        load: engine::packed,
        explain: explain::packed,
    },
    Rung {
        name: "hashlife",
        asks: "A billion generations",
        complexity: ["varies", "varies"],
        edges: &[Edges::Infinite],
        contract: None,
        lesson: Lesson(include_str!("../../beyond/hashlife/README.md")),
        solution: include_str!("../../beyond/hashlife/src/future.rs"),
        load: engine::hashlife,
        explain: explain::hashlife,
    },
];

/// The rung that the program itself calls `name`.
pub(crate) fn rung(name: &str) -> &'static Rung {
    find(name).expect("the name is in the table")
}

/// The rung called `name`, if there is one.
pub(crate) fn find(name: &str) -> Option<&'static Rung> {
    RUNGS.iter().find(|rung| rung.name == name)
}

impl Rung {
    /// The contract, or an error that says what to do with this rung instead.
    pub(crate) fn practised(&self) -> Result<Contract> {
        let (name, kata) = (self.name, console::kata());
        self.contract.ok_or_else(|| {
            anyhow!("{name} is for reading, not practising: try `{kata} explain {name}`")
        })
    }

    /// The `wanted` edges if it can have them, and otherwise its usual ones.
    pub(crate) fn edges_for(&self, wanted: Edges) -> Edges {
        if self.edges.contains(&wanted) {
            wanted
        } else {
            self.edges[0]
        }
    }

    /// The next rung up that can be practised.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        let mut later = RUNGS
            .iter()
            .skip_while(|rung| rung.name != self.name)
            .skip(1);
        later.find(|rung| rung.contract.is_some())
    }
}

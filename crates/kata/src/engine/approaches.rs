//! The table of references that can step a board.

use fixtures::Edges;
use stepper::{Load, grids, sets};

use super::explain::{self, Explain};

pub(crate) struct Approach {
    /// The rung's name.
    pub(crate) name: &'static str,
    /// Time and extra memory.
    pub(crate) complexity: [&'static str; 2],
    /// The edges that it can have, its usual ones first.
    pub(crate) edges: &'static [Edges],
    pub(crate) load: Load,
    pub(crate) explain: Explain,
}

pub(crate) static LADDER: [&Approach; 6] =
    [&COPY, &SENTINEL, &BIT, &WRAPAROUND, &SPARSE, &INFINITE];
pub(crate) static BEYOND: [&Approach; 4] = [&PARALLEL, &STREAM, &PACKED, &HASHLIFE];

pub(crate) fn all() -> impl Iterator<Item = &'static Approach> {
    LADDER.into_iter().chain(BEYOND)
}

pub(crate) static COPY: Approach = Approach {
    name: "copy",
    complexity: ["O(mn)", "O(mn)"],
    edges: &[Edges::Dead],
    load: grids::copy,
    explain: explain::copy,
};

pub(crate) static SENTINEL: Approach = Approach {
    name: "sentinel",
    complexity: ["O(mn)", "O(1)"],
    edges: &[Edges::Dead],
    load: grids::sentinel,
    explain: explain::sentinel,
};

pub(crate) static BIT: Approach = Approach {
    name: "bit",
    complexity: ["O(mn)", "O(1)"],
    edges: &[Edges::Dead],
    load: grids::bit,
    explain: explain::bit,
};

pub(crate) static WRAPAROUND: Approach = Approach {
    name: "wraparound",
    complexity: ["O(mn)", "O(1)"],
    edges: &[Edges::Wrap],
    load: grids::wraparound,
    explain: explain::wraparound,
};

pub(crate) static SPARSE: Approach = Approach {
    name: "sparse",
    complexity: ["O(L)", "O(L)"],
    edges: &[Edges::Dead],
    load: sets::sparse,
    explain: explain::sparse,
};

pub(crate) static INFINITE: Approach = Approach {
    name: "infinite",
    complexity: ["O(L)", "O(L)"],
    edges: &[Edges::Infinite],
    load: sets::infinite,
    explain: explain::infinite,
};

pub(crate) static PARALLEL: Approach = Approach {
    name: "parallel",
    complexity: ["O(mn/t+tn)", "O(tn)"],
    edges: &[Edges::Dead],
    load: grids::parallel,
    explain: explain::parallel,
};

pub(crate) static STREAM: Approach = Approach {
    name: "stream",
    complexity: ["O(mn)", "O(n)"],
    edges: &[Edges::Dead],
    load: grids::stream,
    explain: explain::stream,
};

pub(crate) static PACKED: Approach = Approach {
    name: "packed",
    complexity: ["O(mn/w)", "O(n/w)"],
    edges: &[Edges::Dead, Edges::Wrap],
    load: grids::packed,
    explain: explain::packed,
};

pub(crate) static HASHLIFE: Approach = Approach {
    name: "hashlife",
    complexity: ["varies", "varies"],
    edges: &[Edges::Infinite],
    load: sets::hashlife,
    explain: explain::hashlife,
};

impl Approach {
    /// The `wanted` edges if it can have them, and otherwise its usual ones.
    pub(crate) fn edges_for(&self, wanted: Edges) -> Edges {
        if self.edges.contains(&wanted) {
            wanted
        } else {
            self.edges[0]
        }
    }
}

impl PartialEq for Approach {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

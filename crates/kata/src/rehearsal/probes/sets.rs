//! Probes for the rungs that step a set of live cells.

use fixtures::draw::{Panel, side_by_side};
use fixtures::{Cell, Edges, Pattern, Random, Window, oracle};

use super::{Drill, Expected, Probe, numbered, numbered_entries, one_of};

/// The live cells beside their tally. A dot is a cell with no entry.
fn with_tally(live: &Pattern, window: Window) -> String {
    let entry = |cell| match oracle::live_neighbours(live, cell) {
        0 => ".".into(),
        count => count.to_string(),
    };
    side_by_side(&[
        Panel::new("    live", numbered(live, window, None)),
        Panel::new("    tally", numbered_entries(window, None, entry)),
    ])
}

/// Three or four cells of `window`, whose next generation is short to type,
/// and is worth asking for.
fn small_pattern(
    window: Window,
    random: &mut Random,
    is_telling: impl Fn(&Pattern) -> bool,
) -> Pattern {
    let mut cells: Vec<Cell> = window.cells().collect();
    loop {
        random.shuffle(&mut cells);
        let live = cells[..3 + random.below(2)].iter().copied().collect();
        let next = oracle::infinite(&live);
        if next != live && (1..=6).contains(&next.cells().len()) && is_telling(&next) {
            return live;
        }
    }
}

fn as_a_set(live: &Pattern) -> String {
    Expected::Cells(live.clone()).shown()
}

pub(super) fn live_set(random: &mut Random) -> Drill {
    let centre = (10 + random.below(80) as i64, 10 + random.below(80) as i64);
    let alone = (
        one_of(&[5_000, 70_000, 900_000], random),
        random.below(9) as i64,
    );
    let window = Window::at(centre).grown(1);
    let near = small_pattern(window, random, |_| true);
    let live: Pattern = near.cells().iter().copied().chain([alone]).collect();
    let question = format!(
        "All that you store is {}, and the picture has all but the last. What do you store one generation later?",
        as_a_set(&live)
    );
    let smaller =
        format!("Take {alone:?} alone. It is live, with nothing near it. Is it in the next set?");
    Drill {
        probe: Probe::new(question, Expected::Cells(oracle::infinite(&live))).below(numbered(&near, window, None)),
        smaller: Probe::new(smaller, Expected::yes_if(false)),
        picture: with_tally(&near, window.grown(1)),
        why: "The set holds the live cells and nothing else, however far apart they are. A cell is in the next set on a tally of 3, or of 2 if it is live, so the lone cell dies.".into(),
    }
}

pub(super) fn tally(random: &mut Random) -> Drill {
    let live = small_pattern(Window::at((2, 2)).grown(1), random, |_| true);
    let window = Window::of_size(5, 5);
    let own = one_of(live.cells(), random);
    let dead: Vec<Cell> = Window::at(own)
        .grown(1)
        .cells()
        .filter(|&cell| !live.contains(cell))
        .collect();
    let other = one_of(&dead, random);
    let counts = [own, other].map(|cell| oracle::live_neighbours(&live, cell) as i64);
    let question = format!(
        "These cells are live. What is the tally at {own:?}, and at {other:?}? Give 0 for no entry."
    );
    let smaller =
        "One live cell is far from any edge. To how many entries of the tally does it add 1?";
    Drill {
        probe: Probe::new(question, Expected::Numbers(counts.into())).below(numbered(&live, window, None)),
        smaller: Probe::new(smaller, Expected::number(8)),
        picture: with_tally(&live, window),
        why: "Each live cell adds 1 to each of its eight neighbours, and nothing to itself. So an entry is that cell's count of live neighbours.".into(),
    }
}

/// Cells along row 0 or column 0, which spill over only if there is no edge there.
pub(super) fn at_zero(edges: Edges, random: &mut Random) -> Drill {
    let along = 4 + random.below(40) as i64;
    let on_the_edge = one_of(&[(0, along), (along, 0)], random);
    let clipped = |window: Window| Window {
        top: window.top.max(0),
        left: window.left.max(0),
        ..window
    };
    let window = clipped(Window::at(on_the_edge).grown(2));
    let around = window.grown(1);
    let is_negative = |&(row, col): &Cell| row < 0 || col < 0;
    let live = small_pattern(window, random, |next| next.cells().iter().any(is_negative));
    let is_infinite = edges == Edges::Infinite;
    let exists = |cell: &Cell| is_infinite || !is_negative(cell);
    let next = oracle::infinite(&live)
        .cells()
        .iter()
        .copied()
        .filter(exists)
        .collect();
    let (fact, why) = match is_infinite {
        true => (
            "The board is infinite.",
            "There is no edge at 0, so coordinates must be signed, and nothing is checked.",
        ),
        false => (
            "The board is 100 x 100, with dead edges.",
            "Nothing off the board is tallied, so nothing is born there.",
        ),
    };
    let question = format!(
        "{fact} The live cells are {}. Which are live next?",
        as_a_set(&live)
    );
    let smaller =
        format!("To how many entries of the tally would a live cell at {on_the_edge:?} add 1?");
    Drill {
        probe: Probe::new(question, Expected::Cells(next)).below(numbered(&live, window, None)),
        smaller: Probe::new(smaller, Expected::number(if is_infinite { 8 } else { 5 })),
        picture: with_tally(&live, if is_infinite { around } else { clipped(around) }),
        why: why.into(),
    }
}

//! The six rungs' phases.

use anyhow::Result;
use fixtures::draw::{cells, table};
use fixtures::{Board, Pattern, Window, oracle};

use super::{Scene, page, phases, references};

pub(crate) fn copy(scene: &Scene) -> Result<String> {
    let count = |row, col| references::copy::live_neighbours(&scene.old.0, row, col);
    let mut new = scene.old.clone();
    references::copy::game_of_life(&mut new.0);
    let (row, col) = scene.subject(&new);
    Ok(page(
        &phases([
            ("old, copied", scene.old.to_string()),
            ("neighbours", cells(scene.size(), count)),
            ("new", new.to_string()),
        ]),
        "Every count is read from the copy, and every new state is written to the board.",
        &format!(
            "{} The board gets {}, and the copy keeps its {}.",
            scene.reasoning((row, col), count(row, col)),
            new.0[row][col],
            scene.old.0[row][col]
        ),
    ))
}

/// What tells the in-place rungs apart.
struct TwoPasses {
    count: fn(&[Vec<i32>], usize, usize) -> usize,
    passes: [fn(&mut [Vec<i32>]); 2],
    title: &'static str,
    spell: fn(i32) -> String,
    legend: &'static str,
}

const BITS: TwoPasses = TwoPasses {
    count: |board, row, col| references::bit::live_neighbours(board, row, col) as usize,
    passes: [references::bit::encode, references::bit::shift],
    title: "encoded",
    spell: |code| format!("{code:02b}"),
    legend: "The left bit is the next state and the right bit the present one: 01 dies, 10 is born, 11 lives on, 00 stays dead.",
};

pub(crate) fn sentinel(scene: &Scene) -> Result<String> {
    let markers = TwoPasses {
        count: references::sentinel::live_neighbours,
        passes: [
            references::sentinel::mark_changes,
            references::sentinel::finalise,
        ],
        title: "marked",
        spell: |marker| marker.to_string(),
        legend: "2 is dying and -1 is being born, so > 0 always means \"was live\".",
    };
    Ok(markers.explain(scene))
}

pub(crate) fn bit(scene: &Scene) -> Result<String> {
    Ok(BITS.explain(scene))
}

pub(crate) fn wraparound(scene: &Scene) -> Result<String> {
    let wrapped = TwoPasses {
        count: |board, row, col| references::wraparound::live_neighbours(board, row, col) as usize,
        passes: [
            references::wraparound::encode,
            references::wraparound::shift,
        ],
        legend: "Counts reach across the edges to the opposite side. The left bit is the next state and the right bit the present one.",
        ..BITS
    };
    Ok(wrapped.explain(scene))
}

impl TwoPasses {
    fn explain(&self, scene: &Scene) -> String {
        let count = |row, col| (self.count)(&scene.old.0, row, col);
        let mut between = scene.old.0.clone();
        self.passes[0](&mut between);
        let mut new = Board(between.clone());
        self.passes[1](&mut new.0);

        let spelt = table(
            between
                .iter()
                .map(|row| row.iter().copied().map(self.spell)),
        );
        let (row, col) = scene.subject(&new);
        let reasoning = scene.reasoning((row, col), count(row, col));
        let held = (self.spell)(between[row][col]);
        page(
            &phases([
                ("old", scene.old.to_string()),
                ("neighbours", cells(scene.size(), count)),
                (self.title, spelt),
                ("new", new.to_string()),
            ]),
            self.legend,
            &format!(
                "{reasoning} The first pass leaves {held} in it, which its neighbours still read as {}. The second pass leaves {}.",
                scene.old.0[row][col], new.0[row][col]
            ),
        )
    }
}

const TALLY: &str = "Each live cell adds 1 to the tally of each neighbour. A dot in the tally is a cell with no entry, which is never looked at.";

fn entry(count: Option<&u8>) -> String {
    count.map_or(".".into(), u8::to_string)
}

pub(crate) fn sparse(scene: &Scene) -> Result<String> {
    let (rows, cols) = scene.size();
    let live = scene.old.live_set();
    let counts = references::sparse::tally(&live, rows, cols);
    let selected = references::sparse::select(&live, counts.clone());
    let new = Board::from_fn(rows, cols, |row, col| selected.contains(&(row, col)));
    let subject = scene.subject(&new);
    let count = counts.get(&subject).copied().unwrap_or(0);
    let tally = cells(scene.size(), |row, col| entry(counts.get(&(row, col))));
    Ok(page(
        &phases([
            ("live", scene.old.to_string()),
            ("tally", tally),
            ("selected", new.to_string()),
        ]),
        &format!("{TALLY} Nothing off the board is tallied."),
        &format!(
            "{} {}",
            scene.reasoning(subject, count.into()),
            selection(selected.contains(&subject))
        ),
    ))
}

pub(crate) fn infinite(scene: &Scene) -> Result<String> {
    let old = scene.old.pattern().shifted(scene.corner.0, scene.corner.1);
    let counts = references::infinite::tally(&old.live_set());
    let new: Pattern = references::infinite::select(&old.live_set(), counts.clone())
        .into_iter()
        .collect();
    let window = Window::around(counts.keys().copied()).unwrap_or(Window::at(scene.corner));
    let place = |(row, col): (usize, usize)| (window.top + row as i64, window.left + col as i64);

    let framed = Scene {
        old: old.view(window),
        corner: (window.top, window.left),
    };
    let subject = place(framed.subject(&new.view(window)));
    let count = counts.get(&subject).copied().unwrap_or(0);
    let tally = cells(framed.size(), |row, col| {
        entry(counts.get(&place((row, col))))
    });
    Ok(page(
        &phases([
            ("live", framed.old.to_string()),
            ("tally", tally),
            ("selected", new.view(window).to_string()),
        ]),
        &format!("{TALLY} The pictures start at {:?}.", framed.corner),
        &format!(
            "{} {}",
            oracle::reasoning(subject, old.contains(subject), count.into()),
            selection(new.contains(subject))
        ),
    ))
}

fn selection(selected: bool) -> &'static str {
    if selected {
        "It goes into the new set."
    } else {
        "It is simply left out of the new set."
    }
}

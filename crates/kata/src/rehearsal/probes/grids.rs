//! Probes for the rungs that step a grid.

use fixtures::draw::{Panel, side_by_side};
use fixtures::{Board, Cell, Edges, Pattern, Random, Window, oracle};

use super::{Drill, Expected, Probe, numbered, numbered_entries, one_of};
use crate::rehearsal::markers::Scheme;

pub(super) const ROWS: usize = 3;
pub(super) const COLS: usize = 4;
/// The cell that a first pass has reached. It has all eight neighbours.
pub(super) const REACHED: Cell = (1, 2);

pub(super) fn window() -> Window {
    Window::of_size(ROWS, COLS)
}

/// A random board for which the question is worth asking.
pub(super) fn board_where(random: &mut Random, is_telling: impl Fn(&Board) -> bool) -> Board {
    loop {
        let board = Board::random(ROWS, COLS, 45, random.bits());
        if is_telling(&board) {
            return board;
        }
    }
}

pub(super) fn at(board: &Board, (row, col): Cell) -> i32 {
    board.0[row as usize][col as usize]
}

pub(super) fn neighbours(board: &Board, cell: Cell) -> usize {
    oracle::live_neighbours(&board.pattern(), cell)
}

pub(super) fn counts(board: &Board) -> Panel {
    let count = |cell| neighbours(board, cell).to_string();
    Panel::new("    neighbours", numbered_entries(window(), None, count))
}

pub(super) fn picture(board: &Board, focus: Option<Cell>) -> String {
    numbered(&board.pattern(), window(), focus)
}

pub(super) fn panel(title: &str, board: &Board, focus: Option<Cell>) -> Panel {
    Panel::new(format!("    {title}"), picture(board, focus))
}

impl Scheme {
    /// What `board` holds when the first pass is about to do [`REACHED`].
    pub(super) fn midway(self, board: &Board) -> Board {
        let mut marked = self.mark(board, &oracle::dead(board));
        let cells = marked.0.iter_mut().flatten().zip(window().cells());
        for (value, cell) in cells.filter(|&(_, cell)| cell >= REACHED) {
            *value = at(board, cell);
        }
        marked
    }
}

pub(super) fn copy(random: &mut Random) -> Drill {
    // With a copy to count in, the board holds only the new states.
    let half_written = |board: &Board| Scheme::of([0, 0, 1, 1]).midway(board);
    let board = board_where(random, |board| {
        neighbours(&half_written(board), REACHED) != neighbours(board, REACHED)
    });
    let both = side_by_side(&[
        panel("the board", &half_written(&board), Some(REACHED)),
        panel("the copy", &board, Some(REACHED)),
    ]);
    let question = "You took a copy, and are writing the new states into the board. You have reached the cell in brackets. What is its count?";
    Drill {
        probe: Probe::new(question, Expected::number(neighbours(&board, REACHED))).below(both),
        smaller: Probe::new(
            "Which of the two still has every old state?",
            Expected::Either(["board", "copy"], 1),
        ),
        picture: side_by_side(&[panel("the copy", &board, Some(REACHED)), counts(&board)]),
        why: "Every count is read from the copy, which never changes.".into(),
    }
}

pub(super) fn edges(edges: Edges, random: &mut Random) -> Drill {
    let cell = (
        one_of(&[0, ROWS as i64 - 1], random),
        random.below(COLS) as i64,
    );
    let around = Window::at(cell).grown(1);
    // The live cells that it can see, where it sees them.
    let seen = |board: &Board, edges| -> Pattern {
        let is_live = |&(row, col): &Cell| {
            let wrapped = (row.rem_euclid(ROWS as i64), col.rem_euclid(COLS as i64));
            (edges == Edges::Wrap || wrapped == (row, col)) && at(board, wrapped) == 1
        };
        around.cells().filter(is_live).collect()
    };
    let count = |board: &Board, edges| oracle::live_neighbours(&seen(board, edges), cell);
    let board = board_where(random, |board| {
        count(board, Edges::Dead) != count(board, Edges::Wrap)
    });
    let (fact, smaller, why) = if edges == Edges::Wrap {
        let row = format!("There are {ROWS} rows. Which one is above row 0?");
        (
            "The edges wrap.",
            Probe::new(row, Expected::number(ROWS - 1)),
            "Each index is taken modulo the size, so every cell has eight neighbours.",
        )
    } else {
        let on_board = oracle::live_neighbours(&window().cells().collect(), cell);
        let all = "How many neighbours does it have on the board, live or dead?";
        (
            "The edges are dead.",
            Probe::new(all, Expected::number(on_board)),
            "A neighbour that is off the board counts as dead.",
        )
    };
    let question = format!("{fact} How many live neighbours has the cell in brackets?");
    Drill {
        probe: Probe::new(question, Expected::number(count(&board, edges)))
            .below(picture(&board, Some(cell))),
        smaller,
        picture: numbered(&seen(&board, edges), around, Some(cell)),
        why: why.into(),
    }
}

/// A whole generation of a small board, by hand.
pub(crate) fn dry_run(edges: Edges, random: &mut Random) -> Probe {
    let (fact, step): (_, fn(&Board) -> Board) = match edges {
        Edges::Wrap => ("The edges wrap.", oracle::wrap),
        _ => ("The edges are dead.", oracle::dead),
    };
    // It is worth the work only if something is born, and something dies.
    let board = board_where(random, |board| {
        let (old, new) = (board.live_set(), step(board).live_set());
        old.len() <= 4 && !old.is_subset(&new) && !new.is_subset(&old)
    });
    let question = format!("{fact} Without running your code, what should come of this board?");
    Probe::new(question, Expected::Board(step(&board))).below(picture(&board, None))
}

//! Where nothing has a name, what the failures have in common still helps.

use fixtures::Cell;

use super::{Evidence, Finding};
use crate::contract::Trial;

type OfABoard = fn(&Trial) -> bool;
type OfACell = fn(&Trial, Cell) -> bool;

const BOARDS: [(OfABoard, &str); 6] = [
    (
        |trial| trial.case.is_vast(),
        "It went wrong only on vast boards, as it would if a key such as `row * cols + col` overflowed.",
    ),
    (
        |trial| trial.case.is_large(),
        "It was right up to 25 x 25, LeetCode's limit, but not on every larger board.",
    ),
    (
        |trial| trial.case.workers != 1,
        "It was right with one worker.",
    ),
    (
        |trial| trial.case.generations != 1,
        "It was right for a single generation.",
    ),
    (
        |trial| trial.case.size.is_some_and(|(rows, cols)| rows < cols),
        "It went wrong only on boards that are wider than tall.",
    ),
    (
        |trial| trial.case.size.is_some_and(|(rows, cols)| rows > cols),
        "It went wrong only on boards that are taller than wide.",
    ),
];

const CELLS: [(OfACell, &str); 6] = [
    (
        |trial, (row, _)| row == trial.case.extent().top,
        "Only the first row was wrong, on the boards that were tried.",
    ),
    (
        |trial, (row, _)| row == trial.case.extent().bottom,
        "Only the last row was wrong, on the boards that were tried.",
    ),
    (
        |trial, (_, col)| col == trial.case.extent().left,
        "Only the first column was wrong, on the boards that were tried.",
    ),
    (
        |trial, (_, col)| col == trial.case.extent().right,
        "Only the last column was wrong, on the boards that were tried.",
    ),
    (
        |trial, cell| trial.case.live.contains(cell),
        "Only cells that were live came out wrong, on the boards that were tried.",
    ),
    (
        |trial, cell| !trial.case.live.contains(cell),
        "Only cells that were dead came out wrong, on the boards that were tried.",
    ),
];

pub(super) fn unnamed(evidence: &Evidence<'_>) -> Finding {
    let shapes = BOARDS.iter().find(|(holds, _)| evidence.fails_only(holds));
    let finding = Finding::new(
        None,
        "The next generation is wrong, and no known mistake explains it.",
        "Trace your code by hand on this board.",
    );
    finding
        .and(shapes.map_or("", |fact| fact.1))
        .and(wrong_cells(evidence))
}

/// What all the wrong cells have in common, or nothing.
pub(super) fn wrong_cells(evidence: &Evidence<'_>) -> &'static str {
    // A handful of failures would have something in common by chance.
    let holds =
        |(holds, _): &&(OfACell, &str)| evidence.failures.len() >= 20 && evidence.wrong_only(holds);
    CELLS.iter().find(holds).map_or("", |fact| fact.1)
}

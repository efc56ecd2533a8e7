//! One question put to an answer, and what the oracle says to it.

use std::collections::HashMap;

use fixtures::{Board, Cell, Edges, Pattern, Window, oracle};

use super::Rule;

/// The most cells that the judge lays out as a grid.
const LARGEST_FRAME: u128 = 1 << 20;
/// From this many generations on, only a cycle makes a result reachable.
pub(crate) const ENDLESS: u64 = 1 << 20;

/// A board, and how to step it.
#[derive(Clone, Debug)]
pub struct Case {
    /// `(rows, cols)`, or none on the plane.
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) live: Pattern,
    pub(crate) generations: u64,
    pub(crate) workers: usize,
    pub(crate) rule: Rule,
    /// The row at which a stream gives a read error.
    pub(crate) broken_row: Option<usize>,
    /// Which of the program's readings it is put to.
    pub(crate) reading: usize,
}

impl Case {
    /// One generation of `live`, on a board of `(rows, cols)` that holds those
    /// cells, or on the plane.
    pub fn new(size: Option<(usize, usize)>, live: Pattern) -> Self {
        Self {
            size,
            live,
            generations: 1,
            workers: 1,
            rule: Rule::LIFE,
            broken_row: None,
            reading: 0,
        }
    }

    /// The same board, stepped this many times.
    pub fn for_generations(self, generations: u64) -> Self {
        Self {
            generations,
            ..self
        }
    }

    /// The same board, for a parallel answer with this many workers.
    pub fn with_workers(self, workers: usize) -> Self {
        Self { workers, ..self }
    }

    /// The same question about other live cells, if they are all on the board.
    pub fn with_live(&self, live: Pattern) -> Option<Self> {
        let fits = live.iter().all(|cell| self.is_on_board(cell));
        fits.then_some(Self { live, ..*self })
    }

    /// The `(rows, cols)` of the board, or none on the plane.
    pub fn size(&self) -> Option<(usize, usize)> {
        self.size
    }

    /// How many generations are asked for.
    pub fn generations(&self) -> u64 {
        self.generations
    }

    /// The cells that are live at the start.
    pub fn live(&self) -> &Pattern {
        &self.live
    }

    pub(crate) fn of(board: &Board, edges: Edges) -> Self {
        let size = (edges != Edges::Infinite).then(|| (board.rows(), board.cols()));
        Self::new(size, board.pattern())
    }

    /// The board, or on the plane the bounding box.
    pub(crate) fn extent(&self) -> Window {
        match self.size {
            Some((rows, cols)) => Window::of_size(rows, cols),
            None => Window::around(self.live.iter()).unwrap_or(Window::at((0, 0))),
        }
    }

    pub(crate) fn area(&self) -> u128 {
        self.extent().area()
    }

    /// Orders cases from the easiest to read to the hardest.
    pub(crate) fn bulk(&self) -> impl Ord + use<> {
        let cells = self.live.cells();
        let reach = cells
            .last()
            .map(|(row, col)| (row.unsigned_abs(), col.unsigned_abs()));
        (self.area(), cells.len(), reach)
    }

    /// Whether a side is longer than LeetCode's 25.
    pub(crate) fn is_large(&self) -> bool {
        self.extent().rows().max(self.extent().cols()) > 25
    }

    pub(crate) fn is_one_line(&self) -> bool {
        self.size.is_some_and(|(rows, cols)| rows.min(cols) == 1)
    }

    /// Whether each cell, and a few on every side of it, has 32-bit coordinates.
    pub(crate) fn fits_32_bits(&self) -> bool {
        let fits = |coordinate: i64| coordinate.unsigned_abs() < i32::MAX as u64 - 8;
        self.live.iter().all(|(row, col)| fits(row) && fits(col))
    }

    /// Whether the case is too big to lay out as a grid.
    pub(crate) fn is_vast(&self) -> bool {
        self.area() > LARGEST_FRAME
    }

    /// The result if each generation is made by `step`, unless this is vast.
    pub(crate) fn stepped_by(&self, step: impl Fn(&Board) -> Board) -> Option<Pattern> {
        if self.is_vast() {
            return None;
        }
        let room_to_grow = if self.size.is_some() {
            0
        } else {
            self.generations
        };
        let frame = self.extent().grown(room_to_grow as i64);
        let start = self.live.view(frame);
        let last = match self.generations {
            ..ENDLESS => (0..self.generations).fold(start, |board, _| step(&board)),
            _ => Orbit::of(start, step).at(self.generations).clone(),
        };
        Some(last.pattern().shifted(frame.top, frame.left))
    }

    pub(crate) fn expected(&self, edges: Edges) -> Pattern {
        let step = |board: &Board| match edges {
            _ if self.rule != Rule::LIFE => self.rule.step(board),
            Edges::Wrap => oracle::wrap(board),
            _ => oracle::dead(board),
        };
        // A few cells on a large board are quicker to step as a set.
        let is_mostly_dead = self.area() > 4096 + 50 * self.live.cells().len() as u128
            && (self.generations, self.rule) == (1, Rule::LIFE)
            && edges != Edges::Wrap;
        let as_a_grid = (!is_mostly_dead).then(|| self.stepped_by(step));
        as_a_grid.flatten().unwrap_or_else(|| {
            (0..self.generations).fold(self.live.clone(), |live, _| {
                oracle::infinite(&live).filtered(|cell| self.is_on_board(cell))
            })
        })
    }

    /// The eight places around `cell`. On a small torus, some are the same.
    pub(crate) fn around(&self, cell: Cell, edges: Edges) -> impl Iterator<Item = Cell> {
        let wrapped = move |(row, col): Cell| match (edges, self.size) {
            (Edges::Wrap, Some((rows, cols))) => {
                (row.rem_euclid(rows as i64), col.rem_euclid(cols as i64))
            }
            _ => (row, col),
        };
        let block = Window::at(cell).grown(1).cells();
        block.filter(move |&other| other != cell).map(wrapped)
    }

    pub(crate) fn is_on_board(&self, cell: Cell) -> bool {
        self.size.is_none() || self.extent().contains(cell)
    }
}

/// Every generation of a bounded board, up to its first repeat.
pub(crate) struct Orbit {
    pub(crate) boards: Vec<Board>,
    /// The generation that the last one leads back to.
    began: usize,
}

impl Orbit {
    pub(crate) fn of(mut board: Board, step: impl Fn(&Board) -> Board) -> Self {
        let (mut boards, mut seen) = (Vec::new(), HashMap::new());
        loop {
            if let Some(began) = seen.insert(board.0.clone(), boards.len()) {
                return Self { boards, began };
            }
            let next = step(&board);
            boards.push(std::mem::replace(&mut board, next));
        }
    }

    pub(crate) fn period(&self) -> usize {
        self.boards.len() - self.began
    }

    fn at(&self, generation: u64) -> &Board {
        match generation.checked_sub(self.began as u64) {
            Some(in_cycle) => &self.boards[self.began + (in_cycle % self.period() as u64) as usize],
            None => &self.boards[generation as usize],
        }
    }
}

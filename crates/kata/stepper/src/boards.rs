//! Changing a board's edges or its shape in memory. Each conversion checks its
//! limit first, so that a vast board is refused before anything is allocated.

use anyhow::{Context, Result, ensure};
use fixtures::draw::dimensions;
use fixtures::{Cell, Edges, Pattern, Window};
use formats::{Board, Bounds, MAX_AREA, check_live};
use hashlife::Universe;

use crate::Engine;

/// The dead cells that a bounded rung puts round an infinite pattern.
pub const MARGIN: u64 = 10;

/// The board's rectangle, unless it is on the plane.
pub fn bounds(board: &Board) -> Option<Bounds> {
    match *board {
        Board::Dense { bounds, .. } => Some(bounds),
        Board::Sparse { bounds, .. } => bounds,
        Board::Tree { .. } => None,
    }
}

pub(crate) fn grid_bounds(board: &Board) -> Result<Bounds> {
    bounds(board).context("this rung needs edges")
}

/// What lies beyond the board's rectangle.
pub fn edges(board: &Board) -> Edges {
    match bounds(board) {
        Some(Bounds { wraps: true, .. }) => Edges::Wrap,
        Some(_) => Edges::Dead,
        None => Edges::Infinite,
    }
}

/// `dead edges`, and so on.
pub fn edges_in_words(edges: Edges) -> &'static str {
    match edges {
        Edges::Dead => "dead edges",
        Edges::Wrap => "wrapped edges",
        Edges::Infinite => "no edges",
    }
}

/// How many cells are live.
pub fn population(board: &Board) -> Result<u128> {
    Ok(match board {
        Board::Dense { bits, .. } => bits.population().into(),
        Board::Sparse { live, .. } => live.len() as u128,
        Board::Tree { .. } => universe(board)?.population(),
    })
}

/// The board's rectangle, or on the plane its bounding box if it has cells.
pub fn extent(board: &Board) -> Result<Option<Window>> {
    Ok(match (bounds(board), board) {
        (Some(bounds), _) => Some(window(bounds)),
        (None, Board::Sparse { live, .. }) => Window::around(live.iter().copied()),
        (None, _) => universe(board)?.extent()?,
    })
}

/// The cells that the bounds cover.
pub fn window(bounds: Bounds) -> Window {
    let last = |first: i64, length: usize| first.saturating_add_unsigned(length as u64 - 1);
    Window {
        top: bounds.top,
        left: bounds.left,
        bottom: last(bounds.top, bounds.rows),
        right: last(bounds.left, bounds.cols),
    }
}

/// Whether a pattern within `window` could get to the end of `i64` in so many
/// generations. None grows by more than one cell in each.
pub fn may_reach_the_end(window: Window, generations: u64) -> bool {
    let reach = window.grown(generations.try_into().unwrap_or(i64::MAX));
    reach.top.min(reach.left) == i64::MIN || reach.bottom.max(reach.right) == i64::MAX
}

/// `4 x 3`.
pub fn size(window: Window) -> String {
    dimensions((window.rows(), window.cols()))
}

/// The same cells with other edges. A pattern that had none is given its
/// bounding box and `margin` more on each side.
pub fn with_edges(board: Board, edges: Edges, margin: u64) -> Result<Board> {
    if self::edges(&board) == edges {
        return Ok(board);
    }
    let bounds = match (edges, bounds(&board)) {
        (Edges::Infinite, _) => None,
        (_, Some(bounds)) => Some(bounds),
        (_, None) => Some(frame(&board, margin)?),
    };
    let bounds = bounds.map(|bounds| Bounds {
        wraps: edges == Edges::Wrap,
        ..bounds
    });
    Ok(match (board, bounds) {
        (Board::Dense { bits, .. }, Some(bounds)) => Board::Dense { bounds, bits },
        (Board::Sparse { live, .. }, _) => Board::Sparse { bounds, live },
        (other, _) => Board::Sparse {
            bounds,
            live: list(&other)?,
        },
    })
}

fn frame(board: &Board, margin: u64) -> Result<Bounds> {
    let extent = extent(board)?.unwrap_or(Window::at((0, 0)));
    let window = extent.grown(margin.try_into().unwrap_or(i64::MAX));
    let (rows, cols) = (window.rows(), window.cols());
    ensure!(
        isize::try_from(rows.max(cols)).is_ok(),
        "the cells are too far apart for a board with edges"
    );
    Ok(Bounds {
        top: window.top,
        left: window.left,
        rows,
        cols,
        wraps: false,
    })
}

/// Whether a grid of this size is within the limit. A row takes a whole word
/// however short it is.
pub fn fits_a_grid(window: Window) -> bool {
    window.rows() as u128 * window.cols().max(64) as u128 <= MAX_AREA.into()
}

/// The live cells, in reading order.
pub fn list(board: &Board) -> Result<Vec<Cell>> {
    match board {
        Board::Sparse { live, .. } => Ok(live.clone()),
        Board::Dense { bounds, bits } => {
            check_live(bits.population().into())?;
            Ok(bits.live().map(|cell| absolute(*bounds, cell)).collect())
        }
        Board::Tree { .. } => list_universe(&universe(board)?),
    }
}

/// Whether the same cells are live, however each board holds them.
pub fn same_cells(one: &Board, other: &Board) -> bool {
    one == other || list(one).ok() == list(other).ok()
}

/// The live cells, moved so that the top-left corner of the board is at (0, 0).
pub fn from_the_corner(board: &Board) -> Result<Pattern> {
    let (top, left) = bounds(board).map_or((0, 0), |bounds| (bounds.top, bounds.left));
    let cells = list(board)?.into_iter();
    Ok(cells.map(|(row, col)| (row - top, col - left)).collect())
}

/// The reverse of [`from_the_corner`].
pub fn placed(live: &Pattern, bounds: Option<Bounds>) -> Board {
    let (top, left) = bounds.map_or((0, 0), |bounds| (bounds.top, bounds.left));
    let place = |&(row, col): &Cell| (row.wrapping_add(top), col.wrapping_add(left));
    let live = live.cells().iter().map(place).collect();
    Board::Sparse { bounds, live }
}

pub(crate) fn list_universe(universe: &Universe) -> Result<Vec<Cell>> {
    check_live(universe.population())?;
    Ok(universe.cells()?)
}

pub(crate) fn universe(board: &Board) -> Result<Universe> {
    let Board::Tree { nodes, corner } = board else {
        return Ok(Universe::from_cells(&list(board)?)?);
    };
    let node = |node: &formats::Node| match *node {
        formats::Node::Leaf(cells) => hashlife::Node::Leaf(cells),
        formats::Node::Branch { level, children } => hashlife::Node::Branch { level, children },
    };
    let nodes: Vec<_> = nodes.iter().map(node).collect();
    Ok(Universe::from_nodes(&nodes, *corner)?)
}

/// The live cells inside a small `window`.
pub fn within(board: &Board, window: Window) -> Result<Pattern> {
    Ok(match board {
        Board::Dense { bounds, bits } => {
            let is_live = |(row, col)| bits.get(row, col);
            window
                .cells()
                .filter(|&cell| {
                    self::window(*bounds).contains(cell) && is_live(relative(*bounds, cell))
                })
                .collect()
        }
        Board::Sparse { live, .. } => live
            .iter()
            .copied()
            .filter(|&cell| window.contains(cell))
            .collect(),
        Board::Tree { .. } => universe(board)?.within(window)?,
    })
}

/// A cell of the board, counted from its top-left corner.
pub(crate) fn relative(bounds: Bounds, (row, col): Cell) -> (usize, usize) {
    (
        row.abs_diff(bounds.top) as usize,
        col.abs_diff(bounds.left) as usize,
    )
}

pub(crate) fn absolute(bounds: Bounds, (row, col): (usize, usize)) -> Cell {
    (
        bounds.top.wrapping_add_unsigned(row as u64),
        bounds.left.wrapping_add_unsigned(col as u64),
    )
}

/// A matrix, with dead edges.
pub fn matrix(picture: &fixtures::Board) -> Board {
    let bounds = Bounds {
        rows: picture.rows(),
        cols: picture.cols(),
        ..Bounds::default()
    };
    placed(&picture.pattern(), Some(bounds))
}

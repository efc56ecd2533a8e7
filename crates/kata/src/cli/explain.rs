//! `kata explain`: one generation, phase by phase.

use std::ffi::OsStr;

use anyhow::{Result, ensure};
use fixtures::Window;

use super::input;
use crate::engine::approaches::Approach;
use crate::engine::boards;
use crate::engine::explain::{LONGEST_SIDE, Scene};
use crate::terminal::{self, bold};
use crate::text::kata;

pub(crate) fn explain(rung: &Approach, board: &OsStr) -> Result<()> {
    let board = input::read(board, None)?.board;
    let edges = rung.edges[0];
    let gains_edges = boards::bounds(&board).is_none() && edges != fixtures::Edges::Infinite;
    let board = boards::with_edges(board, edges, 1)?;
    let window = boards::extent(&board)?.unwrap_or(Window::at((0, 0)));
    ensure!(
        window.rows().max(window.cols()) <= LONGEST_SIDE,
        "explain draws up to {LONGEST_SIDE} x {LONGEST_SIDE}, and this board is {}; try `{} run`",
        boards::size(window),
        kata(),
    );
    let scene = Scene {
        old: boards::within(&board, window)?.view(window),
        corner: (window.top, window.left),
    };
    let margin = if gains_edges {
        ", 1 cell out from the pattern"
    } else {
        ""
    };
    terminal::print_line(format!(
        "{}, with {}{margin}\n",
        bold(rung.name),
        boards::edges_in_words(edges)
    ))?;
    terminal::print_line((rung.explain)(&scene)?)
}

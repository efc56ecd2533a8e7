//! Boards whose answers are known without asking any program.
//!
//! ```text
//!   . # .
//!   . . #      one cell down and one across every 4 generations,
//!   # # #      so home after 4n on a torus of side n
//! ```

use crate::{Board, Edges};
use fixtures::Board as Picture;
use fixtures::patterns::{EXAMPLE_2, GLIDER, R_PENTOMINO};
use pretty_assertions::{assert_eq, assert_ne};
use rstest::rstest;

use super::{after, assert_holds, pack};

#[rstest]
#[case::example_1(
    [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]],
    [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]],
)]
#[case::example_2([[1, 1], [1, 0]], [[1, 1], [1, 1]])]
fn leetcode<const ROWS: usize, const COLS: usize>(
    #[case] start: [[i32; COLS]; ROWS],
    #[case] next: [[i32; COLS]; ROWS],
) {
    let start = Picture(start.map(Vec::from).into());
    assert_eq!(after(1, &start, Edges::Dead).0, next);
}

#[rstest]
#[case::row_fills_the_torus("### / ... / ...", "### / ### / ###")]
#[case::across_a_corner("##..# / ..... / ..... / .....", "#.... / #.... / ..... / #....")]
#[case::its_own_eight_neighbours("#", ".")]
#[case::two_neighbours_counted_twice("## / ..", "## / ..")]
fn wrapped_edges(#[case] start: &str, #[case] next: &str) {
    let start = Picture::picture(start);
    assert_eq!(after(1, &start, Edges::Wrap), Picture::picture(next));
}

#[rstest]
fn a_glider_comes_home(#[values(5, 63, 64, 65, 255, 256, 257, 513)] side: usize) {
    let glider = GLIDER.board().live_set();
    let start = Picture::from_fn(side, side, |row, col| glider.contains(&(row, col)));
    let mut board = pack(&start, Edges::Wrap);
    let home = board.to_words();

    board.advance(4 * side as u64 - 4, 1);
    assert_ne!(board.to_words(), home);
    board.advance(4, 1);
    assert_holds(&board, &start);
}

#[test]
fn the_r_pentomino_settles_into_116_cells() {
    let mut board = pack(&R_PENTOMINO.board().padded(300), Edges::Dead);
    board.advance(1103, 1);
    assert_eq!(board.population(), 116);
}

#[test]
fn a_clone_goes_its_own_way() {
    let board = pack(&EXAMPLE_2.board(), Edges::Dead);
    let mut clone = board.clone();
    clone.advance(1, 1);
    assert_eq!((board.population(), clone.population()), (3, 4));
}

#[rstest]
#[case::nothing(0, 0)]
#[case::no_rows(0, 5)]
#[case::no_columns(5, 0)]
fn an_empty_board_stays_empty(
    #[case] rows: usize,
    #[case] cols: usize,
    #[values(Edges::Dead, Edges::Wrap)] edges: Edges,
) {
    let mut board = Board::from_words(rows, cols, edges, &[]);
    board.advance(u64::MAX, 2);
    assert_eq!((board.to_words(), board.population()), (vec![], 0));
}

#[rstest]
#[should_panic(expected = "3 words do not make a board of 2 x 65")]
#[case::too_few_words(65, &[0, 0, 0])]
#[should_panic(expected = "3 words do not make a board of 2 x 64")]
#[case::too_many_words(64, &[0, 0, 0])]
#[should_panic(expected = "row 1 has a bit past its last column")]
#[case::spare_bit(3, &[0b0111, 0b1000])]
fn words_of_the_wrong_shape_are_refused(#[case] cols: usize, #[case] words: &[u64]) {
    Board::from_words(2, cols, Edges::Dead, words);
}

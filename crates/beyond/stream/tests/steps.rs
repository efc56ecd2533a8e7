//! Pins each generation, through the entry point alone.

use std::io;

use fixtures::patterns::*;
use fixtures::{Board, TEST_TIMEOUT, draw, history, oracle};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Row = io::Result<Vec<u8>>;

fn read(board: &Board) -> std::vec::IntoIter<Row> {
    let row = |cells: &Vec<i32>| Ok(cells.iter().map(|&cell| cell as u8).collect());
    board.0.iter().map(row).collect::<Vec<_>>().into_iter()
}

fn gather(rows: impl Iterator<Item = Row>) -> Board {
    Board(
        rows.map(|row| row.unwrap().into_iter().map(i32::from).collect())
            .collect(),
    )
}

fn step(board: &Board) -> Board {
    gather(stream::step(read(board)))
}

#[rstest]
#[case::example_1(EXAMPLE_1, "... / #.# / .## / .#.")]
#[case::example_2(EXAMPLE_2, "## / ##")]
#[case::blinker(BLINKER, ".#. / .#. / .#.")]
#[timeout(TEST_TIMEOUT)]
fn next_generation(#[case] start: Named, #[case] next: &'static str) {
    assert_eq!(step(&start.board()), Board::picture(next));
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn blinker_oscillates() {
    assert_eq!(step(&step(&BLINKER.board())), BLINKER.board());
}

#[rstest]
#[case::example_1(EXAMPLE_1, 0, 4)]
#[case::example_2(EXAMPLE_2, 0, 2)]
#[case::blinker(BLINKER, 0, 2)]
#[case::glider_ends_as_a_block_in_the_corner(GLIDER, 2, 12)]
#[timeout(TEST_TIMEOUT)]
fn every_generation(#[case] named: Named, #[case] margin: usize, #[case] generations: usize) {
    let start = named.board().padded(margin);
    let boards = history(start.clone(), generations, step);
    assert_eq!(boards, history(start, generations, oracle::dead));
    insta::assert_snapshot!(named.name, draw::generations(boards));
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn steps_chain() {
    let twice = stream::step(stream::step(read(&BLINKER.board())));
    assert_eq!(gather(twice), BLINKER.board());
}

#[rstest]
#[timeout(TEST_TIMEOUT)]
fn a_read_error_is_passed_on() {
    let rows = read(&BLINKER.board()).chain([Err(io::Error::other("unplugged"))]);
    assert!(stream::step(rows).any(|row| row.is_err()));
}

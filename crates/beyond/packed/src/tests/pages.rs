//! Snapshots to read like a textbook. Each is checked against the oracle
//! before it is drawn, so a wrong page cannot be accepted by mistake.
//!
//! ```text
//!   board  ->  sums of three  ->  neighbour counts  ->  next board
//! ```

use crate::Edges;
use crate::adder::{Count, Sum, count_neighbours, next_cells, sum_of_three, sum_of_two};
use fixtures::Board as Picture;
use fixtures::draw::{Panel, generations, side_by_side};
use fixtures::oracle;
use fixtures::patterns::EXAMPLE_1;
use pretty_assertions::assert_eq;
use rstest::rstest;

use super::{after, oracle_after, picture_of, words_of};

#[rstest]
#[case::dead("a_glider_becomes_a_block_at_dead_edges", Edges::Dead, 5)]
#[case::wrap("a_glider_crosses_wrapped_edges", Edges::Wrap, 12)]
fn a_glider_reaches_the_corner(#[case] name: &str, #[case] edges: Edges, #[case] frames: u64) {
    let start = Picture::picture("..... / ..... / ...#. / ....# / ..###");
    let film: Vec<_> = (0..frames)
        .map(|count| after(count, &start, edges))
        .collect();
    for (count, frame) in (0..).zip(&film) {
        assert_eq!(frame, &oracle_after(count, &start, edges));
    }
    insta::assert_snapshot!(name, generations(film));
}

#[test]
fn the_adder_works_through_example_1() {
    let start = EXAMPLE_1.board();
    let (rows, cols) = (start.rows(), start.cols());
    let words = words_of(&start);

    let triple = |&row: &u64| sum_of_three(row << 1, row, row >> 1);
    let framed = [&[0], &words[..], &[0]].concat();
    let triples: Vec<Sum<u64>> = framed.iter().map(triple).collect();
    let pair = |row: usize| sum_of_two(words[row] << 1, words[row] >> 1);
    let count = |row: usize| count_neighbours(triples[row], pair(row), triples[row + 2]);
    let counts: Vec<Count<u64>> = (0..rows).map(count).collect();

    let plane = |word: &dyn Fn(usize) -> u64| {
        picture_of(rows, cols, &(0..rows).map(word).collect::<Vec<_>>())
    };
    let next = plane(&|row| next_cells(words[row], counts[row]));
    assert_eq!(next, oracle::dead(&start));

    let neighbours = |row, col| oracle::live_neighbours(&start.pattern(), (row as i64, col as i64));
    let page = [
        "1. Add each cell to its left and right neighbours.\n".into(),
        side_by_side(&[
            Panel::new("board", &start),
            Panel::new("ones", plane(&|row| triples[row + 1].ones)),
            Panel::new("twos", plane(&|row| triples[row + 1].twos)),
        ]),
        "2. Add the sums above and below to the two cells beside.\n".into(),
        side_by_side(&[
            Panel::of_cells("count", (rows, cols), neighbours),
            Panel::new("ones", plane(&|row| counts[row].ones)),
            Panel::new("twos", plane(&|row| counts[row].twos)),
            Panel::new("crowded", plane(&|row| counts[row].crowded)),
        ]),
        "3. Keep twos, if not crowded, where ones or the board is set.\n".into(),
        side_by_side(&[Panel::new("next", next)]),
    ];
    insta::assert_snapshot!(page.join("\n"));
}

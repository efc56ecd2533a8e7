//! Every listed mistake on a grid gets its name and its smallest board, and
//! no unlisted one gets a name that it has not earned.

use judge::Contract::{self, InPlace, Plain, Torus};
use rstest::rstest;

use crate::parts::*;
use crate::{Grid, assert_fails, judge_grid};

const OVERWRITES: Assembled = Assembled {
    marks: [0, 0, 1, 1],
    ..SENTINEL
};

#[rstest]
#[case::overwrites(|b: &mut Grid| OVERWRITES.step(b), "overwrites", "[[1,1,1]]")]
#[case::overwrites_backwards(|b: &mut Grid| Assembled { backwards: true, ..OVERWRITES }.step(b), "overwrites", "[[1,1,1]]")]
#[case::abs_is_one(|b: &mut Grid| Assembled { read: |c| (c.abs() == 1).into(), ..SENTINEL }.step(b), "overwrites", "[[1,1,1]]")]
#[case::equals_one(|b: &mut Grid| Assembled { read: |c| (c == 1).into(), ..SENTINEL }.step(b), "misses-dying", "[[1,1,1]]")]
#[case::not_zero(|b: &mut Grid| Assembled { read: |c| (c != 0).into(), ..SENTINEL }.step(b), "counts-newborn", "[[1,1,1],[0,0,0]]")]
#[case::not_zero_with_bits(|b: &mut Grid| Assembled { read: |c| (c != 0).into(), ..BITS }.step(b), "counts-newborn", "[[1,1,1],[0,0,0]]")]
#[case::sums_markers(|b: &mut Grid| Assembled { read: |c| c, ..SENTINEL }.step(b), "adds-markers", "marker's value")]
#[case::sums_bits(|b: &mut Grid| Assembled { read: |c| c, ..BITS }.step(b), "missing-mask", "[[1,1,1]]")]
#[case::bits_equal_one(|b: &mut Grid| Assembled { read: |c| (c == 1).into(), ..BITS }.step(b), "missing-mask", "[[1,1],[1,0]]")]
#[case::keeps_the_old_bit(|b: &mut Grid| Assembled { finish: |c| c & 1, ..BITS }.step(b), "unchanged", "[[1]]")]
#[case::never_written_back(|b: &mut Grid| SENTINEL.step(&mut b.clone()), "unchanged", "[[1]]")]
#[case::no_second_pass(|b: &mut Grid| Assembled { finish: |c| c, ..SENTINEL }.step(b), "markers-left", "holds 2")]
#[case::half_a_second_pass(|b: &mut Grid| Assembled { finish: |c| c % 2, ..SENTINEL }.step(b), "markers-left", "holds -1")]
fn mistakes_of_order(#[case] answer: fn(&mut Grid), #[case] name: &str, #[case] words: &str) {
    assert_fails(&judge_grid(InPlace, answer), name, words);
}

const RIGHT_FOR_BELOW: Offsets = &[
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (1, 0),
    (1, -1),
    (1, 0),
    (1, 1),
];

#[rstest]
#[case::nine_cells(|b: &mut Grid| Assembled { offsets: NINE, ..BITS }.step(b), "counts-self", "[[1,1]]")]
#[case::one_offset_missing(|b: &mut Grid| Assembled { offsets: &EIGHT[1..], ..BITS }.step(b), "wrong-neighbours", "leaves out the upper-left neighbour.")]
#[case::one_offset_twice(|b: &mut Grid| Assembled { offsets: RIGHT_FOR_BELOW, ..BITS }.step(b), "wrong-neighbours", "right-hand neighbour, and it takes in twice the neighbour below")]
#[case::birth_on_two(|b: &mut Grid| Assembled { rule: |_, n| n == 2 || n == 3, ..BITS }.step(b), "wrong-rule", "B23/S23")]
#[case::no_over_population(|b: &mut Grid| Assembled { rule: |live, n| n == 3 || live && n >= 2, ..BITS }.step(b), "wrong-rule", "B3/S2345678")]
#[case::birth_on_eight(|b: &mut Grid| Assembled { rule: |live, n| life(live, n) || !live && n == 8, ..BITS }.step(b), "wrong-rule", "[[1,1,1],[1,0,1],[1,1,1]]")]
#[case::everything_dies(|b: &mut Grid| b.iter_mut().for_each(|row| row.fill(0)), "all-die", "[[1,1,1]]")]
#[case::nothing_dies(|b: &mut Grid| Assembled { rule: |live, n| live || n == 3, ..BITS }.step(b), "wrong-rule", "In yours, no count kills a live cell.")]
#[case::count_carries(|b: &mut Grid| from_a_copy(b, |old, row, col, count| count + around(old, row, col)), "count-carries", "does not go back")]
#[case::column_from_the_row(|b: &mut Grid| from_a_copy(b, |old, row, _, _| around(old, row, row)), "mixed-axes", "(row, row)")]
#[case::one_offset_for_both(|b: &mut Grid| from_a_copy(b, |old, row, col, _| sum(old, EIGHT.iter().map(|&(d, _)| (row + d, col + d)))), "mixed-axes", "one diagonal")]
#[case::half_the_rows(|b: &mut Grid| landing(|i, d, n| DEAD(i, d, n).filter(|&at| at + i < n), b), "blind-spot", "no cell in rows 4, 5 and 6 or in columns 4, 5 and 6")]
#[case::single_rows_only(|b: &mut Grid| if b.len() > 1 { BITS.step(b) }, "one-line", "boards of one row.")]
#[case::crowded_dead_cells_are_marked(marks_the_dead, "marks-dead", "marker for dying")]
#[case::keeps_state(keeps_its_frame, "keeps-state", "right in a fresh process")]
fn mistakes_of_counting(#[case] answer: fn(&mut Grid), #[case] name: &str, #[case] words: &str) {
    assert_fails(&judge_grid(Plain, answer), name, words);
}

/// Steps from a copy. `count` also gets the count of the cell before.
fn from_a_copy(board: &mut Grid, count: fn(&Grid, i64, i64, i32) -> i32) {
    let (old, mut last) = (board.clone(), 0);
    for (row, cells) in (0..).zip(board) {
        for (col, cell) in (0..).zip(cells) {
            last = count(&old, row, col, last);
            *cell = life(*cell == 1, last).into();
        }
    }
}

fn sum(board: &Grid, cells: impl Iterator<Item = (i64, i64)>) -> i32 {
    let value = |(row, col): (i64, i64)| board.get(row as usize)?.get(col as usize);
    cells
        .filter_map(value)
        .map(|&cell| i32::from(cell > 0))
        .sum()
}

fn around(board: &Grid, row: i64, col: i64) -> i32 {
    sum(
        board,
        EIGHT.iter().map(|(down, right)| (row + down, col + right)),
    )
}

fn marks_the_dead(board: &mut Grid) {
    for row in 0..board.len() {
        for col in 0..board[0].len() {
            let (live, count) = (board[row][col] == 1, around(board, row as i64, col as i64));
            if live && count < 2 || count > 3 {
                board[row][col] = 2;
            } else if !live && count == 3 {
                board[row][col] = -1;
            }
        }
    }
    board
        .iter_mut()
        .flatten()
        .for_each(|cell| *cell = (cell.abs() == 1).into());
}

/// Copies the board into a frame that still holds the last, larger one.
fn keeps_its_frame(board: &mut Grid) {
    static FRAME: std::sync::Mutex<Grid> = std::sync::Mutex::new(Vec::new());
    let mut frame = FRAME.lock().unwrap();
    frame.resize(30, vec![0; 30]);
    for (kept, cells) in frame.iter_mut().zip(&*board) {
        kept[..cells.len()].copy_from_slice(cells);
    }
    for (row, cells) in (0..).zip(board) {
        for (col, cell) in (0..).zip(cells) {
            *cell = life(*cell == 1, around(&frame, row, col)).into();
        }
    }
}

const BELOW_ZERO_WRAPS: Land = |i, d, n| if d < 0 { WRAP(i, d, n) } else { DEAD(i, d, n) };

#[rstest]
#[case(|b: &mut Grid| Assembled { offsets: NINE, ..OVERWRITES }.step(b), "overwrites and counts-self")]
#[case(|b: &mut Grid| Assembled { land: BELOW_ZERO_WRAPS, ..OVERWRITES }.step(b), "overwrites and border")]
#[case(|b: &mut Grid| Assembled { read: |c| (c == 1).into(), offsets: &EIGHT[1..], ..SENTINEL }.step(b), "misses-dying and wrong-neighbours")]
#[case(|b: &mut Grid| Assembled { read: |c| (c != 0).into(), rule: |_, n| n == 2 || n == 3, ..SENTINEL }.step(b), "counts-newborn and wrong-rule")]
#[case(|b: &mut Grid| Assembled { rule: |live, n| n == 3 || live && n >= 2, ..TORUS }.step(b), "wrong-rule and border")]
fn two_mistakes_get_both_names(#[case] answer: fn(&mut Grid), #[case] names: &str) {
    assert_fails(&judge_grid(Plain, answer), names, "Smallest failing board");
}

fn kill_the_rim(board: &mut Grid) {
    let last = board.len() - 1;
    for (row, cells) in board.iter_mut().enumerate() {
        if row == 0 || row == last {
            cells.fill(0);
        }
        cells[0] = 0;
        *cells.last_mut().unwrap() = 0;
    }
}

fn landing(land: Land, board: &mut Grid) {
    Assembled { land, ..BITS }.step(board);
}

/// Steps only the square in the corner, as one `n` for both sides would.
fn one_size(board: &mut Grid) {
    let side = board.len();
    let mut square: Grid = board.iter().map(|row| row[..side].to_vec()).collect();
    BITS.step(&mut square);
    board
        .iter_mut()
        .zip(square)
        .for_each(|(row, new)| row[..side].copy_from_slice(&new));
}

#[rstest]
#[case::forced_dead(InPlace, |b: &mut Grid| right_then(b, kill_the_rim), "border", "came out dead on every board that was tried")]
#[case::saturating(InPlace, |b: &mut Grid| landing(|i, d, n| Some(i.saturating_add_signed(d as isize)).filter(|&i| i < n), b), "border", "counted twice")]
#[case::wraps(Plain, |b: &mut Grid| TORUS.step(b), "border", "it wraps")]
#[case::ignores_index_zero(Plain, |b: &mut Grid| landing(|i, d, n| DEAD(i, d, n).filter(|&i| i > 0), b), "border", "wrong at the edge.")]
#[case::does_not_wrap(Torus, |b: &mut Grid| BITS.step(b), "border", "does not wrap")]
#[case::counts_across_the_edge(Torus, |b: &mut Grid| BITS.step(b), "border", "Cell (0, 0) is live with 2 live neighbours")]
#[case::wrapping_sub(Torus, |b: &mut Grid| landing(|i, d, n| Some(i.wrapping_add_signed(d as isize) % n), b), "border", "power of two")]
#[case::overwrites_on_a_torus(Torus, |b: &mut Grid| Assembled { land: WRAP, ..OVERWRITES }.step(b), "overwrites", "new states")]
#[case::one_size(Plain, one_size, "square-only", "rows and columns")]
#[case::minus_one(Plain, |b: &mut Grid| landing(|i, d, n| Some(i + (d + 1) as usize - 1).filter(|&i| i < n), b), "underflow", "[[0]]")]
#[case::negative_remainder(Torus, |b: &mut Grid| landing(|i, d, n| Some(((i as i64 + d) % n as i64) as usize), b), "underflow", "below zero")]
#[case::keeps_its_padding(Plain, |b: &mut Grid| right_then(b, |b| b[0].push(0)), "wrong-shape", "[[0]]")]
fn mistakes_at_the_edge(
    #[case] contract: Contract,
    #[case] answer: fn(&mut Grid),
    #[case] name: &str,
    #[case] words: &str,
) {
    assert_fails(&judge_grid(contract, answer), name, words);
}

/// Keeps each new state in a stack frame until all have been worked out.
fn recursive(board: &mut Grid, index: usize) {
    let (rows, cols) = (board.len(), board[0].len());
    if index < rows * cols {
        let (row, col) = (index / cols, index % cols);
        let value = |&(down, right): &(i64, i64)| {
            Some(board[DEAD(row, down, rows)?][DEAD(col, right, cols)?])
        };
        let next = life(board[row][col] == 1, EIGHT.iter().filter_map(value).sum());
        recursive(board, index + 1);
        board[row][col] = next.into();
    }
}

#[inline(never)]
fn array_on_the_stack(board: &mut Grid) {
    holding([0_u8; 100_000], board);
}

fn kept_between_calls(board: &mut Grid) {
    static SCRATCH: std::sync::Mutex<Vec<u8>> = std::sync::Mutex::new(Vec::new());
    SCRATCH
        .lock()
        .unwrap()
        .resize(board.len() * board[0].len(), 0);
    SENTINEL.step(board);
}

#[rstest]
#[case::a_copy(|b: &mut Grid| holding(b.clone(), b), "Correct, and O(mn); this rung asks for O(1)")]
#[case::a_row(|b: &mut Grid| holding(b[0].clone(), b), "Correct, and O(n); this rung asks for O(1)")]
#[case::the_hint_is_about_the_row(|b: &mut Grid| holding(b[0].clone(), b), "Where is a whole row made?")]
#[case::a_row_of_bits(|b: &mut Grid| holding(vec![0_u8; b[0].len() / 8], b), "grows by a row:")]
#[case::a_column(|b: &mut Grid| holding(vec![0_u8; b.len()], b), "grows by a column")]
#[case::both(|b: &mut Grid| holding(vec![0_u8; b.len() + b[0].len()], b), "a row and a column")]
#[case::rows_of_bits(|b: &mut Grid| holding(vec![vec![0_u8; b[0].len().div_ceil(8)]; b.len()], b), "Correct, and O(mn)")]
#[case::kept_between_calls(kept_between_calls, "the whole area")]
#[case::reserved_ahead(|b: &mut Grid| holding(Vec::<u8>::with_capacity(1 << 20), b), "reserves 1,048,576 bytes")]
#[case::an_array_on_the_stack(array_on_the_stack, "a large array on the stack")]
#[case::on_the_stack(|b: &mut Grid| recursive(b, 0), "recursion is memory too")]
fn memory_that_grows(#[case] answer: fn(&mut Grid), #[case] words: &str) {
    assert_fails(&judge_grid(InPlace, answer), "extra-memory", words);
}

#[rstest]
#[case::reaches_too_far(|b: &mut Grid| Assembled { offsets: &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 2), (1, -1), (1, 0), (1, 1)], ..BITS }.step(b), "[[1,1,1]]")]
#[case::two_generations(|b: &mut Grid| right_then(b, |b| BITS.step(b)), "[[1,1,1]]")]
#[case::upside_down(|b: &mut Grid| right_then(b, |b| b.reverse()), "live neighbours")]
#[case::one_board_only(|b: &mut Grid| if *b != [[1, 0, 1, 1], [0, 0, 1, 0], [1, 0, 0, 1]] { BITS.step(b) }, "[[1,0,1,1],[0,0,1,0],[1,0,0,1]]")]
#[case::what_a_cell_depends_on(|b: &mut Grid| Assembled { offsets: &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 2), (1, -1), (1, 0), (1, 1)], ..BITS }.step(b), "which is no neighbour")]
#[case::past_sixteen_bits(|b: &mut Grid| if b[0].len() <= 65_536 { BITS.step(b) }, "right up to 25 x 25")]
#[case::wide_boards_only(|b: &mut Grid| if b[0].len() <= 64 { BITS.step(b) }, "1 x 65 with (0,")]
fn unlisted_mistakes_get_the_facts_and_no_name(#[case] answer: fn(&mut Grid), #[case] words: &str) {
    assert_fails(&judge_grid(Plain, answer), "unnamed", words);
}

#[test]
fn a_report_in_full() {
    let verdict = judge_grid(InPlace, |board| {
        println!("stepping {board:?}");
        Assembled {
            read: |cell| (cell != 0).into(),
            ..SENTINEL
        }
        .step(board);
    });
    assert_fails(
        &verdict,
        "counts-newborn",
        "Cell (1, 2) is dead with 2 live neighbours",
    );
    insta::assert_snapshot!(verdict);
}

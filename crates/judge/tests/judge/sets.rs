//! The mistakes of the sparse and infinite rungs.

use std::collections::{HashMap, HashSet};

use fixtures::{Cell, Window};
use judge::{Contract, Limits, harness};
use rstest::rstest;

use crate::parts::{EIGHT, NINE, Offsets, life};
use crate::{MOMENT, PATIENT, assert_fails, assert_passes, judged};

type Plane = HashSet<Cell>;
type Bounded = HashSet<(usize, usize)>;

fn tally(live: &Plane, offsets: Offsets) -> Plane {
    let mut counts = HashMap::new();
    for (row, col) in live {
        for (down, right) in offsets {
            *counts.entry((row + down, col + right)).or_insert(0) += 1;
        }
    }
    counts.retain(|cell, count| life(live.contains(cell), *count));
    counts.into_keys().collect()
}

fn count(live: &Plane, (row, col): Cell) -> i32 {
    EIGHT
        .iter()
        .filter(|(down, right)| live.contains(&(row + down, col + right)))
        .count() as i32
}

fn keeping(live: &Plane, keep: impl Fn(Cell) -> bool) -> Plane {
    tally(live, EIGHT)
        .into_iter()
        .filter(|&cell| keep(cell))
        .collect()
}

fn keeps_loners(live: &Plane) -> Plane {
    let loners = live.iter().filter(|&&cell| count(live, cell) == 0);
    loners.copied().chain(tally(live, EIGHT)).collect()
}

fn overwrites(live: &Plane) -> Plane {
    let around = |&(row, col): &Cell| {
        NINE.iter()
            .map(move |(down, right)| (row + down, col + right))
    };
    let mut next = live.clone();
    for cell in live.iter().flat_map(around).collect::<Plane>() {
        match life(next.contains(&cell), count(&next, cell)) {
            true => next.insert(cell),
            false => next.remove(&cell),
        };
    }
    next
}

fn bounding_box(live: &Plane) -> Window {
    Window::around(live.iter().copied()).unwrap_or(Window::at((0, 0)))
}

fn scan(live: &Plane, window: Window) -> Plane {
    let cells = (window.top..=window.bottom)
        .flat_map(|row| (window.left..=window.right).map(move |col| (row, col)));
    cells
        .filter(|&cell| life(live.contains(&cell), count(live, cell)))
        .collect()
}

fn searches_a_list(live: &Plane) -> Plane {
    let list: Vec<Cell> = live.iter().copied().collect();
    assert!(live.iter().all(|cell| list.contains(cell)));
    tally(live, EIGHT)
}

fn rows_times_columns(live: &Plane) -> Plane {
    let (rows, cols): (HashSet<_>, HashSet<_>) = live.iter().copied().unzip();
    for row in rows {
        cols.iter()
            .for_each(|col| _ = std::hint::black_box((row, col)));
    }
    tally(live, EIGHT)
}

fn searches_each_row(live: &Plane) -> Plane {
    let mut rows: HashMap<i64, Vec<i64>> = HashMap::new();
    for &(row, col) in live {
        let cols = rows.entry(row).or_default();
        assert!(cols.iter().all(|other| std::hint::black_box(*other) != col));
        cols.push(col);
    }
    tally(live, EIGHT)
}

fn in_32_bits(live: &Plane) -> Plane {
    let narrow = |&(row, col): &Cell| (i64::from(row as i32), i64::from(col as i32));
    tally(&live.iter().map(narrow).collect(), EIGHT)
}

#[rstest]
#[case::keeps_loners(keeps_loners, "wrong-rule", "B3/S023")]
#[case::nothing_is_born(|live: &Plane| keeping(live, |cell| live.contains(&cell)), "wrong-rule", "B/S23")]
#[case::nine_cells(|live: &Plane| tally(live, NINE), "counts-self", "(0,0), (0,1)")]
#[case::offset_missing(|live: &Plane| tally(live, &EIGHT[1..]), "wrong-neighbours", "lower-right")]
#[case::exclusive_range(|live: &Plane| &tally(live, &[(1, 1), (1, 0), (0, 1)]) & live, "wrong-neighbours", "the lower-right neighbour. If each live cell adds to its neighbours' counts, the offsets at fault are the opposite ones")]
#[case::overwrites_in_any_order(overwrites, "overwrites", "new states")]
#[case::a_cell_at_the_very_end(|_: &Plane| [(i64::MIN, i64::MAX)].into(), "unnamed", "is dead with 0 live neighbours")]
#[case::a_picture_has_every_wrong_cell(|live: &Plane| tally(live, EIGHT).into_iter().chain(live.iter().flat_map(|&(row, col)| [(row - 1, col), (row + 2, col)])).collect(), "unnamed", "[#]  #         .            .  .         .            .  .         .            # ")]
#[case::or_says_that_it_is_cut(|live: &Plane| tally(live, EIGHT).into_iter().chain([(50, 50), (90, 90)]).collect(), "unnamed", "The pictures are cut, and leave out 1 wrong cell.")]
#[case::unchanged(Plane::clone, "unchanged", "(0,0)")]
#[case::no_negatives(|live: &Plane| keeping(live, |(row, col)| row >= 0 && col >= 0), "clipped", "negative")]
#[case::never_grows(|live: &Plane| keeping(live, |cell| bounding_box(live).contains(cell)), "clipped", "outside the area")]
#[case::in_32_bits(in_32_bits, "clipped", "32 bits")]
#[case::an_edge_far_out(|live: &Plane| keeping(live, |(row, col)| row.abs().max(col.abs()) < 1024), "clipped", "1024)")]
#[case::rows_times_columns(rows_times_columns, "quadratic", "along a diagonal")]
#[case::searches_each_row(searches_each_row, "quadratic", "in one row")]
#[case::searches_a_list(searches_a_list, "quadratic", "live cells took")]
fn on_the_plane(#[case] answer: fn(&Plane) -> Plane, #[case] name: &str, #[case] words: &str) {
    assert_fails(
        &judged(Contract::Infinite, || harness::serve_infinite(answer)),
        name,
        words,
    );
}

#[test]
fn overflow_at_the_end_of_the_range_is_a_remark_and_no_failure() {
    let verdict = judged(Contract::Infinite, || {
        harness::serve_infinite(|live| tally(live, EIGHT))
    });
    assert_passes(&verdict);
    assert!(
        verdict.to_string().contains("edge of the i64 range"),
        "{verdict}"
    );
}

fn signed(live: &Bounded, step: impl Fn(&Plane) -> Plane) -> Bounded {
    let live = live
        .iter()
        .map(|&(row, col)| (row as i64, col as i64))
        .collect();
    step(&live)
        .into_iter()
        .map(|(row, col)| (row as usize, col as usize))
        .collect()
}

fn clipped_to(live: &Bounded, rows: usize, cols: usize) -> Bounded {
    signed(live, |live| {
        keeping(live, |cell| Window::of_size(rows, cols).contains(cell))
    })
}

#[rstest]
#[case::never_clips(|live: &Bounded, _, _| signed(live, |live| tally(live, EIGHT)), "unclipped", "Cell (-1, 1) is off the board")]
#[case::clips_two_sides(|live: &Bounded, _, _| clipped_to(live, 1 << 31, 1 << 31), "unclipped", "Cell (1, 1) is off the board")]
#[case::sizes_as_last_indices(|live: &Bounded, rows, cols| clipped_to(live, rows + 1, cols + 1), "unclipped", "one row and one column too far. The sizes are counts")]
#[case::sides_swapped(|live: &Bounded, rows, cols| clipped_to(live, cols, rows), "square-only", "[[1,1,1]]")]
#[case::unclipped_with_nine_cells(|live: &Bounded, _, _| signed(live, |live| tally(live, NINE)), "counts-self and unclipped", "outside the board")]
#[case::a_key_overflows(|live: &Bounded, rows: usize, cols: usize| { let mut next = clipped_to(live, rows, cols); next.retain(|(row, col)| row * cols + col < 1 << 31); next }, "unnamed", "wrong only on vast boards")]
#[case::builds_the_board(|live: &Bounded, rows, cols| { std::hint::black_box(vec![0_u8; rows * cols]); clipped_to(live, rows, cols) }, "scans-area", "400 MiB")]
fn on_a_board(
    #[case] answer: fn(&Bounded, usize, usize) -> Bounded,
    #[case] name: &str,
    #[case] words: &str,
) {
    assert_fails(
        &judged(Contract::Sparse, || harness::serve_sparse(answer)),
        name,
        words,
    );
}

const HASTY: Limits = Limits {
    glance: MOMENT,
    ..PATIENT
};

#[test]
fn scanning_the_bounding_box_never_ends() {
    let answer = |live: &Plane| scan(live, bounding_box(live).grown(1));
    let verdict = judge::test_within(HASTY, Contract::Infinite, || {
        harness::serve_infinite(answer)
    });
    assert_fails(&verdict, "scans-area", "1000000000");
}

#[test]
fn walking_the_board_never_ends() {
    let answer =
        |live: &Bounded, rows, cols| signed(live, |live| scan(live, Window::of_size(rows, cols)));
    let verdict = judge::test_within(HASTY, Contract::Sparse, || harness::serve_sparse(answer));
    assert_fails(&verdict, "scans-area", "1,000,000,000 x 1,000,000,000");
}

#[test]
fn a_logarithm_is_not_quadratic() {
    let sorted =
        |live: &Plane| fixtures::oracle::infinite(&live.iter().copied().collect()).live_set();
    assert_passes(&judged(Contract::Infinite, || {
        harness::serve_infinite(sorted)
    }));
}

//! Where memory or integers run out: the same answer, or a clear error.

use fixtures::patterns::*;
use fixtures::{Board, Pattern};
use hashlife::{Error, Node, Universe};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::building::tiled;
use crate::{advanced, oracle_after, pattern, universe};

const KIB: usize = 1024;

fn soup() -> Pattern {
    Board::random(100, 100, 40, 7).pattern()
}

/// A power of two is a single leap, so those collections interrupt it.
#[rstest]
#[case::acorn_in_one_leap(ACORN.pattern(), 4096, 128 * KIB)]
#[case::acorn_in_several(ACORN.pattern(), 5206, 128 * KIB)]
#[case::soup_in_one_leap(soup(), 512, 40 * KIB)]
#[case::soup_with_little_to_spare(soup(), 63, 28 * KIB)]
fn collection_changes_no_answer(
    #[case] start: Pattern,
    #[case] generations: u64,
    #[case] cap: usize,
) {
    let mut capped = universe(&start);
    capped.set_memory_cap(cap);
    capped.advance(generations).unwrap();
    assert_eq!(pattern(&capped), pattern(&advanced(&start, generations)));
}

#[test]
fn the_gun_reaches_a_billion_under_a_small_cap() {
    let mut gun = universe(&GOSPER_GUN.pattern());
    gun.set_memory_cap(192 * KIB);
    gun.advance(1_000_000_000).unwrap();
    assert_eq!(gun.population(), 166_666_713);
}

#[test]
fn the_cap_may_be_lowered_below_what_is_in_use() {
    let mut acorn = advanced(&ACORN.pattern(), 5000);
    acorn.set_memory_cap(128 * KIB);
    acorn.advance(206).unwrap();
    assert_eq!(acorn.population(), 633);
}

#[rstest]
#[case::no_memory(soup(), 0, Error::OutOfMemory { cap: 0 })]
#[case::no_room_to_work(soup(), 8 * KIB, Error::OutOfMemory { cap: 8 * KIB })]
#[case::no_room_to_remember(GOSPER_GUN.pattern(), 64 * KIB, Error::Thrashing { cap: 64 * KIB })]
fn work_that_cannot_fit_changes_nothing(
    #[case] start: Pattern,
    #[case] cap: usize,
    #[case] error: Error,
) {
    let mut capped = universe(&start);
    capped.set_memory_cap(cap);
    // Where the short leaps fit, they must be undone too.
    assert_eq!(capped.advance((1 << 60) + 3), Err(error));
    assert_eq!(pattern(&capped), start);

    capped.set_memory_cap(usize::MAX);
    capped.advance(5).unwrap();
    assert_eq!(pattern(&capped), oracle_after(&start, 5));
}

#[test]
fn cells_beyond_the_i64_range_live_on_but_cannot_be_named() {
    let along_the_top: Pattern = (0..3).map(|col| (i64::MIN, col)).collect();
    let mut blinker = advanced(&along_the_top, 1);
    assert_eq!(blinker.population(), 3);
    assert_eq!(blinker.bounding_box(), Err(Error::OutOfRange));
    assert_eq!(blinker.cells(), Err(Error::OutOfRange));
    let in_range = blinker.cells_within((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(in_range, [(i64::MIN, 1), (i64::MIN + 1, 1)]);

    blinker.advance(1).unwrap();
    assert_eq!(pattern(&blinker), along_the_top);
}

#[test]
fn a_population_may_pass_the_u64_range() {
    let mut gun = universe(&GOSPER_GUN.pattern());
    let periods = u64::MAX / 30;
    for _ in 0..7 {
        gun.advance(periods * 30).unwrap();
    }
    assert_eq!(gun.population(), 36 + 7 * 5 * u128::from(periods));
    assert!(gun.population() > u64::MAX.into());
}

#[test]
fn a_population_must_fit_a_u128_at_the_start() {
    let solid = |level| Universe::from_nodes(&tiled(Node::Leaf(u64::MAX), level), (0, 0));
    assert_eq!(solid(63).unwrap().population(), 1 << 126);
    assert_eq!(solid(64).err(), Some(Error::TooManyCells));
}

#[test]
fn a_population_must_fit_a_u128_at_the_end() {
    // 2^126 copies of LeetCode's second example, whose three cells become four.
    let nodes = tiled(Node::Leaf(0x01_03), 66);
    let mut crowd = Universe::from_nodes(&nodes, (0, 0)).unwrap();
    assert_eq!(crowd.advance(1), Err(Error::TooManyCells));
    assert_eq!(crowd.population(), 3 << 126);
}

#[test]
fn the_tallest_tree_has_room_to_leap() {
    let block = Node::Leaf(0x03_03);
    let mut nodes = vec![block];
    nodes.extend((4..=120).map(|level| {
        let children = [u32::from(level) - 3, 0, 0, 0];
        Node::Branch { level, children }
    }));
    let mut tall = Universe::from_nodes(&nodes, (0, 0)).unwrap();
    tall.advance(u64::MAX).unwrap();
    assert_eq!(pattern(&tall), BLOCK.pattern());
}

#[test]
fn a_list_too_long_to_allocate_is_refused() {
    let solid = Universe::from_nodes(&tiled(Node::Leaf(u64::MAX), 40), (0, 0)).unwrap();
    let population = 1 << 80;
    assert_eq!(solid.cells(), Err(Error::TooManyToList { population }));
}

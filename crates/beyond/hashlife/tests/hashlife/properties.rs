//! Laws that hold for any pattern. The seed is fixed, so a failure repeats.

use fixtures::{Board, Pattern, Window};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{advanced, oracle_after, pattern, universe};

fn soups(longest_side: usize) -> impl Strategy<Value = Pattern> {
    let size = (1..=longest_side, 1..=longest_side);
    let corner = (-50..50_i64, -50..50_i64);
    let soup = |((rows, cols), (top, left), percent, seed)| {
        Board::random(rows, cols, percent, seed)
            .pattern()
            .shifted(top, left)
    };
    (size, corner, 10..70_usize, any::<u64>()).prop_map(soup)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(289),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_soup_follows_the_oracle(soup in soups(36), generations in 0..40_u64) {
        prop_assert_eq!(pattern(&advanced(&soup, generations)), oracle_after(&soup, generations));
    }

    #[test]
    fn two_advances_add_up(soup in soups(16), first in 0..1_u64 << 40, second in 0..1_u64 << 40) {
        let mut in_two = advanced(&soup, first);
        in_two.advance(second).unwrap();
        prop_assert_eq!(pattern(&in_two), pattern(&advanced(&soup, first + second)));
    }

    #[test]
    fn any_cap_gives_the_answer_or_changes_nothing(
        soup in soups(48),
        generations in 0..400_u64,
        cap in 0..40_000_usize,
    ) {
        let mut capped = universe(&soup);
        capped.set_memory_cap(cap);
        let expected = match capped.advance(generations) {
            Ok(()) => pattern(&advanced(&soup, generations)),
            Err(_) => soup,
        };
        prop_assert_eq!(pattern(&capped), expected);
    }

    #[test]
    fn the_bounding_box_is_tight(soup in soups(40), generations in 0..300_u64) {
        let end = advanced(&soup, generations);
        let corners = |window: Window| ((window.top, window.left), (window.bottom, window.right));
        let expected = Window::around(end.cells().unwrap()).map(corners);
        prop_assert_eq!(end.bounding_box(), Ok(expected));
    }

    #[test]
    fn a_window_shows_exactly_the_cells_inside(
        soup in soups(80),
        (top, left) in (-50..50_i64, -50..50_i64),
        (bottom, right) in (-10..90_i64, -10..90_i64),
    ) {
        let window = Window { top, left, bottom, right };
        let mut inside = soup.cells().to_vec();
        inside.retain(|&cell| window.contains(cell));
        prop_assert_eq!(universe(&soup).cells_within((top, left), (bottom, right)), inside);
    }
}

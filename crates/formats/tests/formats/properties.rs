//! What holds for any board and any text. The seed is fixed, so a failure
//! comes back on every run.

use formats::{Board, Format, Hints};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{dense, infinite, read, written};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Wide enough to cross from one word to the next, twice.
fn soups() -> impl Strategy<Value = fixtures::Board> {
    let cols = prop_oneof![1..140_usize, select(&[1, 2, 63, 64, 65, 128][..])];
    (
        1..6_usize,
        cols,
        select(&[0, 5, 50, 95, 100][..]),
        any::<u64>(),
    )
        .prop_map(|(rows, cols, percent, seed)| fixtures::Board::random(rows, cols, percent, seed))
}

fn coordinates() -> impl Strategy<Value = i64> {
    prop_oneof![
        -3..3_i64,
        any::<i64>(),
        i64::MIN..i64::MIN + 2,
        i64::MAX - 1..=i64::MAX
    ]
}

/// Scraps of every format, which get further into the readers than noise does.
fn scraps() -> impl Strategy<Value = String> {
    let scraps = "[[~]]~[~]~{~(~)~,~ ~\n~\n~0~1~1~-~.~*~#~O~/~//~!~$~b~o~é~9223372036854775807~\
        x = 2, y = 2~, rule = ~Life:T4,4~#CXRLE Pos=~#Life 1.05\n~#Life 1.06\n~#P ~[M2]\n~4 1 0 0 1";
    let scrap = select(scraps.split('~').collect::<Vec<_>>());
    prop::collection::vec(scrap, 0..14).prop_map(|scraps| scraps.concat())
}

/// Text is either refused in printable words, or is a board that can be saved.
fn check_outcome(text: &[u8], format: Option<Format>) {
    match crate::read_from(text, Hints { path: None, format }) {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(document) if matches!(document.board, Board::Tree { .. }) => {}
        Ok(document) => {
            let saved = written(&document.board, Format::Rle);
            assert_eq!(written(&read(&saved).unwrap().board, Format::Rle), saved);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_matrix_reads_back(soup in soups(), format in select(&[Format::Leetcode, Format::Grid][..])) {
        let board = dense(&soup, (0, 0), false);
        let document = read(written(&board, format)).unwrap();
        prop_assert_eq!((document.format, document.board), (format, board));
    }

    #[test]
    fn a_grid_reads_back_with_its_edges(soup in soups(), wraps: bool) {
        let corner = (-(soup.rows() as i64 / 2), -(soup.cols() as i64 / 2));
        let board = dense(&soup, corner, wraps);
        let text = written(&board, Format::Rle);
        prop_assert!(text.lines().all(|line| line.len() <= 70));
        prop_assert_eq!(read(text).unwrap().board, board);
    }

    #[test]
    fn a_cells_file_reads_back(soup in soups()) {
        let text = written(&dense(&soup, (0, 0), false), Format::Cells);
        prop_assert_eq!(read(text).unwrap().board, infinite(soup.pattern().cells()));
    }

    #[test]
    fn a_pattern_reads_back_anywhere_on_the_plane(
        cells in prop::collection::vec((coordinates(), coordinates()), 0..20),
        format in select(&[Format::Rle, Format::Life106][..]),
    ) {
        let board = infinite(&cells);
        prop_assert_eq!(read(written(&board, format)).unwrap().board, board);
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn scraps_never_panic(text in scraps(), format in prop::option::of(select(&Format::ALL[..]))) {
        check_outcome(text.as_bytes(), format);
    }

    #[test]
    fn noise_never_panics(bytes in prop::collection::vec(any::<u8>(), 0..24)) {
        check_outcome(&bytes, None);
    }
}

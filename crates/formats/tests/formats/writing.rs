//! The exact text of each format, and what cannot be written.

use std::io::{self, ErrorKind, Write};

use formats::{Bitmap, Board, Format};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{EXAMPLE, GLIDER, infinite, matrix, read, written};

#[rstest]
#[case(Format::Leetcode, "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]\n")]
#[case(Format::Grid, "010\n001\n111\n000\n")]
#[case(Format::Cells, "!Name: board\n.O.\n..O\nOOO\n...\n")]
#[case(Format::Rle, "x = 3, y = 4, rule = B3/S23:P3,4\nbo$2bo$3o!\n")]
#[case(Format::Life106, "#Life 1.06\n0 2\n1 0\n1 2\n2 1\n2 2\n")]
fn a_matrix(#[case] format: Format, #[case] text: &str) {
    assert_eq!(written(&matrix(EXAMPLE), format), text);
}

#[rstest]
#[case(Format::Grid, "100\n000\n001\n")]
#[case(
    Format::Rle,
    "#CXRLE Pos=-10,5\nx = 3, y = 3, rule = B3/S23\no2$2bo!\n"
)]
#[case(Format::Life106, "#Life 1.06\n-10 5\n-8 7\n")]
fn a_pattern_away_from_the_origin(#[case] format: Format, #[case] text: &str) {
    assert_eq!(written(&infinite(&[(5, -10), (7, -8)]), format), text);
}

#[rstest]
#[case(Format::Leetcode, "[[0]]\n")]
#[case(Format::Life106, "#Life 1.06\n")]
fn an_empty_plane(#[case] format: Format, #[case] text: &str) {
    assert_eq!(written(&infinite(&[]), format), text);
}

#[rstest]
#[case::vast(infinite(&[(0, 0), (210_514, 183_738)]), Format::Grid, "210,515 x 183,739")]
#[case::tree(read("[M2]\n*$").unwrap().board, Format::Rle, "must be expanded")]
#[case::unwritable(infinite(&GLIDER), Format::Pairs, "pairs can be read but not written")]
fn a_refusal_writes_nothing(#[case] board: Board, #[case] format: Format, #[case] cause: &str) {
    let mut out = Vec::new();
    let error = formats::write(&mut out, &board, format).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!((error.io_kind(), out), (None, vec![]));
}

#[test]
fn a_closed_pipe_can_be_told_from_bad_input() {
    struct Closed;
    impl Write for Closed {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let error = formats::write(&mut Closed, &matrix(EXAMPLE), Format::Grid).unwrap_err();
    assert_eq!(error.io_kind(), Some(ErrorKind::BrokenPipe));
}

#[test]
fn a_bitmap_clears_the_spare_bits_that_it_is_given() {
    let bits = Bitmap::from_words(2, 65, vec![0, u64::MAX, 0b10, 0]);
    assert_eq!(bits.words(), [0, 1, 0b10, 0]);
    assert_eq!(bits.live().collect::<Vec<_>>(), [(0, 64), (1, 1)]);
    assert_eq!(
        (bits.population(), bits.get(0, 64), bits.get(1, 64)),
        (2, true, false)
    );
}

#[test]
fn every_format_answers_to_its_name() {
    for format in Format::ALL {
        let file = format!("board.{}", format.name().to_uppercase());
        assert_eq!(Format::from_extension(file.as_ref()), Some(format));
    }
}

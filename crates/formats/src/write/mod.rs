//! Every refusal comes before the first byte, so a board that cannot be written
//! leaves no half-made file. What is written reads back the same, as far as the
//! format can say it:
//!
//! | Format             | Keeps the edges | Keeps the position    |
//! |--------------------|-----------------|-----------------------|
//! | `leetcode`, `grid` | dead only       | no                    |
//! | `cells`            | infinite only   | no                    |
//! | `rle`              | all             | on the infinite plane |
//! | `life106`          | infinite only   | yes                   |

mod frame;
mod plain;
mod rle;

use std::io::{self, BufWriter, Write};

use crate::{Board, Error, Format};
use frame::Frame;

type Out<'a> = BufWriter<&'a mut dyn Write>;

/// Writes `board` and flushes. The output need not be buffered.
///
/// A format that draws every cell shows an infinite board's bounding box, or one
/// dead cell if it is empty. Life 1.06 is sorted by x, then by y.
///
/// Refused are a [`Board::Tree`], a format outside [`Format::WRITABLE`], a
/// picture past [`crate::MAX_AREA`], and a list past [`crate::MAX_LIVE`].
pub fn write(out: &mut dyn Write, board: &Board, format: Format) -> Result<(), Error> {
    let out = &mut BufWriter::with_capacity(64 * 1024, out);
    let frame = Frame::of(board)?;
    let advise = |error| Error::new(format!("{error}; rle and life106 can hold it"));
    let bits = || frame.bitmap().map_err(advise);
    match format {
        Format::Leetcode => plain::leetcode(out, &*bits()?)?,
        Format::Grid => plain::picture(out, &*bits()?, "", *b"01")?,
        Format::Cells => plain::picture(out, &*bits()?, "!Name: board\n", *b".O")?,
        Format::Life106 => plain::life106(out, frame.list()?)?,
        Format::Rle => rle::write(out, &frame)?,
        Format::Life105 | Format::Picture | Format::Pairs | Format::Macrocell => {
            let choices = Format::WRITABLE.map(Format::name).join(", ");
            return Err(Error::new(format!(
                "{} can be read but not written; choose from {choices}",
                format.name()
            )));
        }
    }
    Ok(out.flush()?)
}

/// Writes one row of [`Format::Grid`], from cells that are 0 or 1.
pub fn write_row(out: &mut impl Write, cells: &[u8]) -> io::Result<()> {
    let mut line = Vec::with_capacity(cells.len() + 1);
    line.extend(cells.iter().map(|&cell| b'0' + u8::from(cell != 0)));
    line.push(b'\n');
    out.write_all(&line)
}

//! The formats that spell out every cell, or every live one.

use std::io::{self, Write};

use super::Out;
use crate::{Bitmap, Cell};

/// `[[0,1],[1,0]]`, on one line as LeetCode prints it.
pub(super) fn leetcode(out: &mut Out, bits: &Bitmap) -> io::Result<()> {
    let mut line = vec![b','; (2 * bits.cols).saturating_sub(1)];
    out.write_all(b"[")?;
    for row in 0..bits.rows {
        for (place, cell) in line.chunks_mut(2).zip(cells(bits.row(row))) {
            place[0] = b'0' + cell;
        }
        out.write_all(if row == 0 { b"[" } else { b",[" })?;
        out.write_all(&line)?;
        out.write_all(b"]")?;
    }
    out.write_all(b"]\n")
}

/// A line for each row. `glyphs` draw a dead cell and a live one.
pub(super) fn picture(
    out: &mut Out,
    bits: &Bitmap,
    header: &str,
    glyphs: [u8; 2],
) -> io::Result<()> {
    let mut line = vec![0; bits.cols];
    out.write_all(header.as_bytes())?;
    for row in 0..bits.rows {
        for (place, cell) in line.iter_mut().zip(cells(bits.row(row))) {
            *place = glyphs[usize::from(cell)];
        }
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// `x y` for each live cell, sorted as the lines read: by x, then by y.
pub(super) fn life106(out: &mut Out, mut live: Vec<Cell>) -> io::Result<()> {
    live.sort_unstable_by_key(|&(y, x)| (x, y));
    writeln!(out, "#Life 1.06")?;
    live.iter().try_for_each(|(y, x)| writeln!(out, "{x} {y}"))
}

fn cells(words: &[u64]) -> impl Iterator<Item = u8> {
    (0..64 * words.len()).map(|col| (words[col / 64] >> (col % 64) & 1) as u8)
}

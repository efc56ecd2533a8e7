//! A few bytes can describe more cells than any machine holds, and a few
//! kilobytes of gzip can unpack into gigabytes. These limits sit well above
//! real use, and each is checked before the memory is asked for.

use crate::error::{Error, grouped};

/// The most cells in a [`crate::Board::Dense`]: 20,000 x 20,000. A row takes a
/// whole word however short it is, so it counts as at least 64 cells.
pub const MAX_AREA: u64 = 400_000_000;

/// The most live cells in a list.
pub const MAX_LIVE: u64 = 30_000_000;

/// The most nodes in a macrocell file.
pub(crate) const MAX_NODES: u64 = 5_000_000;

pub(crate) const MIB: usize = 1 << 20;

/// A board must begin within this many bytes.
pub(crate) const MAX_PREAMBLE: usize = MIB;

/// The most bytes in one row, or from one cell to the next. This is what ends
/// an endless supply of spaces or comments.
pub(crate) const MAX_STRETCH: usize = 16 * MIB;

/// The first [`GZIP_SAMPLE`] bytes of gzip data may unpack to this many. A
/// ratio alone will not do: a nearly empty board has a very high ratio too.
pub(crate) const MAX_GZIP_EXPANSION: u64 = 300 * MIB as u64;
pub(crate) const GZIP_SAMPLE: u64 = 3 * MIB as u64;

/// What a row of `cols` cells counts for against [`MAX_AREA`].
pub(crate) fn row_area(cols: u128) -> u128 {
    cols.max(64)
}

pub(crate) fn check_area(rows: u128, cols: u128) -> Result<(), Error> {
    if rows.saturating_mul(row_area(cols)) <= MAX_AREA.into() {
        return Ok(());
    }
    let limit = if cols < 64 {
        format!("{} rows", grouped(MAX_AREA / 64))
    } else {
        format!("{} cells", grouped(MAX_AREA))
    };
    let (rows, cols) = (grouped(rows), grouped(cols));
    Err(Error::new(format!(
        "a board of {rows} x {cols} is past the limit of {limit}"
    )))
}

/// Refuses a list of more than [`MAX_LIVE`] cells.
pub fn check_live(count: u128) -> Result<(), Error> {
    if count <= MAX_LIVE.into() {
        return Ok(());
    }
    let (count, limit) = (grouped(count), grouped(MAX_LIVE));
    Err(Error::new(format!(
        "a list of {count} live cells is past the limit of {limit}"
    )))
}

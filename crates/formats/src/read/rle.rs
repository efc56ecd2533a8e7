//! Run-length encoding moves a pen over the board: `b` is a dead cell, `o` a
//! live one, `$` the end of a row and `!` the end of all. A count repeats
//! whichever comes next.
//!
//! ```text
//!                    .#.      bo$
//!   bo$2bo$3o!       ..#      2bo$
//!                    ###      3o!
//! ```
//!
//! Dead cells cost nothing, so a few cells may lie any distance apart.

use std::mem;
use std::ops::{ControlFlow, Range};

use super::cell_list::CellList;
use super::code;
use super::rle_header::Header;
use crate::error::{Error, grouped, quoted};
use crate::limits::check_area;
use crate::text::Source;
use crate::{Bitmap, Board, Bounds};

/// Whether `line` begins runs that have no header. `onward` is the text from
/// that line on. A `$` or `!` is needed, so that `bob` is not a board.
pub(super) fn looks_like_runs(line: &str, onward: &str) -> bool {
    let is_run = |c: char| c.is_ascii_digit() || "bo.A \t\n".contains(c);
    let onward = code::prefix(onward, 256);
    let rest = onward.trim_start_matches(is_run);
    let has_cells = line.contains(['b', 'o', 'A', '$']);
    let very_wide = rest.is_empty() && onward.len() > 200 && line.contains(char::is_numeric);
    let with_a_slip = line.contains("o$") || line.contains("$b");
    (has_cells && (rest.starts_with(['$', '!']) || very_wide))
        || (with_a_slip && code::margin(line).is_empty())
}

pub(super) fn read(source: &mut Source) -> Result<Board, Error> {
    let mut pen = Pen::new(&Header::read(source)?);
    loop {
        let text = source.ahead()?;
        let (taken, outcome) = pen.follow(text);
        source.advance(taken);
        if mem::take(&mut pen.has_drawn) {
            source.found_cells();
        }
        match outcome.map_err(|error| error.at(source.place()))? {
            Some(b'#') => _ = source.line()?,
            None if taken > 0 => {}
            // Golly does without the final `!`, but a count at the end means a cut file.
            _ if pen.count.is_some() => {
                return Err(source.error("the pattern ends in the middle of a run"));
            }
            _ => return Ok(pen.canvas.finish()),
        }
    }
}

struct Pen {
    canvas: Canvas,
    last_state: Option<u8>,
    /// Whether the last run was drawn with one of `p` to `y`.
    is_after_a_letter: bool,
    /// Wider than a coordinate, so that no count can make them overflow.
    row: i128,
    col: i128,
    left: i128,
    /// The digits so far. A line end may fall among them.
    count: Option<u64>,
    has_drawn: bool,
}

impl Pen {
    fn new(header: &Header) -> Self {
        let (top, left) = header.corner();
        Self {
            canvas: Canvas::new(header.rule.grid),
            last_state: header.rule.last_state,
            is_after_a_letter: false,
            row: top.into(),
            col: left.into(),
            left: left.into(),
            count: None,
            has_drawn: false,
        }
    }

    /// Follows `text` until it ends, or up to a `!`, a `#` or a fault. Gives how
    /// far that was, and which of the two marks it met.
    fn follow(&mut self, text: &str) -> (usize, Result<Option<u8>, Error>) {
        for (at, byte) in text.bytes().enumerate() {
            match self.obey(byte) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return (at, self.explain_stop(&text[at..])),
                Err(error) => return (at, Err(error)),
            }
        }
        (text.len(), Ok(None))
    }

    #[inline]
    fn obey(&mut self, byte: u8) -> Result<ControlFlow<()>, Error> {
        // In a rule with many states, `pA` is one state and not two cells.
        if mem::take(&mut self.is_after_a_letter) && byte.is_ascii_uppercase() {
            return Ok(ControlFlow::Break(()));
        }
        match byte {
            b'0'..=b'9' => {
                let tens = self.count.unwrap_or(0).checked_mul(10);
                match tens.and_then(|tens| tens.checked_add((byte - b'0').into())) {
                    None => return Ok(ControlFlow::Break(())),
                    count => self.count = count,
                }
            }
            b'b' | b'.' => self.skip()?,
            b'o' | b'A' => self.draw()?,
            // State F is a wall, which Life does not have.
            b'B'..=b'X' if Some(byte) <= self.last_state && byte != b'F' => match byte % 2 {
                0 => self.skip()?,
                _ => self.draw()?,
            },
            // This adds 24 to the state, which leaves it odd or even.
            b'p' if self.last_state == Some(b'X') => {}
            // Old files mark special cells with other letters, and Golly takes them as live.
            b'p'..=b'y' => {
                self.draw()?;
                self.is_after_a_letter = true;
            }
            b'$' => {
                self.row += i128::from(self.take_count()?);
                self.col = self.left;
            }
            b' ' | b'\t' | b'\n' => {}
            _ => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    #[cold]
    fn explain_stop(&self, text: &str) -> Result<Option<u8>, Error> {
        let cause = match text.as_bytes()[0] {
            mark @ (b'!' | b'#') => return Ok(Some(mark)),
            b'0'..=b'9' => {
                let mut count = self.count.unwrap_or(0).to_string();
                count.extend(text.chars().take_while(char::is_ascii_digit));
                let count = quoted(&count);
                let limit = grouped(u64::MAX);
                format!("the count {count} is past the limit of {limit}")
            }
            _ => format!(
                "{} is not part of a Life pattern: `b` is dead, `o` is live and `$` ends a row",
                quoted(&text.chars().take(1).collect::<String>())
            ),
        };
        Err(Error::new(cause))
    }

    #[inline]
    fn take_count(&mut self) -> Result<u64, Error> {
        match self.count.take().unwrap_or(1) {
            0 => Err(Error::new("a run cannot have a count of 0")),
            count => Ok(count),
        }
    }

    #[inline]
    fn skip(&mut self) -> Result<(), Error> {
        self.col += i128::from(self.take_count()?);
        Ok(())
    }

    #[inline]
    fn draw(&mut self) -> Result<(), Error> {
        let first = self.col;
        self.skip()?;
        self.has_drawn = true;
        self.canvas.draw(self.row, first..self.col)
    }
}

/// Where live runs go: into bits if the grid is small enough, or into a list.
struct Canvas {
    grid: Option<Bounds>,
    rows: Range<i128>,
    cols: Range<i128>,
    bits: Option<Bitmap>,
    list: CellList,
}

impl Canvas {
    fn new(grid: Option<Bounds>) -> Self {
        let span = |first: i64, length: usize| first.into()..i128::from(first) + length as i128;
        let plane = || i64::MIN.into()..i128::from(i64::MAX) + 1;
        let small = grid.filter(|it| check_area(it.rows as u128, it.cols as u128).is_ok());
        Self {
            grid,
            rows: grid.map_or_else(plane, |grid| span(grid.top, grid.rows)),
            cols: grid.map_or_else(plane, |grid| span(grid.left, grid.cols)),
            bits: small.map(|grid| Bitmap::new(grid.rows, grid.cols)),
            list: CellList::default(),
        }
    }

    #[inline]
    fn draw(&mut self, row: i128, cols: Range<i128>) -> Result<(), Error> {
        let length = (cols.end - cols.start) as u64;
        if !self.rows.contains(&row) || cols.start < self.cols.start || cols.end > self.cols.end {
            return Err(self.outside(length));
        }
        let Some(bits) = &mut self.bits else {
            return self.list.push((row as i64, cols.start as i64), length);
        };
        let first = (cols.start - self.cols.start) as usize;
        bits.set_run(
            (row - self.rows.start) as usize,
            first..first + length as usize,
        );
        Ok(())
    }

    #[cold]
    fn outside(&self, length: u64) -> Error {
        let room = match self.grid {
            Some(Bounds { rows, cols, .. }) => format!("the grid, {cols} wide and {rows} high"),
            None => "the limit of 64-bit coordinates".into(),
        };
        Error::new(format!("this run of {} goes past {room}", grouped(length)))
    }

    fn finish(self) -> Board {
        match (self.grid, self.bits) {
            (Some(bounds), Some(bits)) => Board::Dense { bounds, bits },
            _ => self.list.finish(self.grid),
        }
    }
}

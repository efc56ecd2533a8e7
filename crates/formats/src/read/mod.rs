//! Find out what the text is and where the board starts, then hand over to that
//! format's reader. Each reader's file also knows what its format looks like.

mod brackets;
mod cell_list;
mod code;
mod detect;
mod grid;
mod life;
mod macrocell;
mod matrix;
mod pairs;
mod picture;
mod rle;
mod rle_header;
mod rows;
mod rule;
mod symbols;
mod title;

use std::io::Read;
use std::path::Path;

use crate::text::Source;
use crate::{Board, Error, Format};
use detect::Start;
use rows::RowReader;
pub use rows::Rows;

/// A board, and the format that it came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The format that was found or asked for.
    pub format: Format,
    /// What the text held.
    pub board: Board,
}

/// What is known about the input, apart from its content.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// The file's name. Its extension settles what the content leaves open.
    pub path: Option<&'a Path>,
    /// A format to read it as, whatever it looks like.
    pub format: Option<Format>,
}

/// What [`Reader::read_rows`] found.
pub enum Opened {
    /// Bare rows of 0 and 1, still to be read.
    Rows(Rows<'static>),
    /// Any other format, which had to be read whole.
    Whole(Document),
}

/// A board that has been found in its text, and is still to be read.
pub struct Reader<'a> {
    source: Source<'a>,
    start: Start,
}

impl<'a> Reader<'a> {
    /// Works out the format, and passes over any title. The input need not be
    /// buffered.
    pub fn new(input: impl Read + 'a, hints: Hints) -> Result<Self, Error> {
        let mut source = Source::new(Box::new(input))?;
        let start = detect::seek_board(&mut source, hints)?;
        Ok(Self { source, start })
    }

    /// Whether this is a table with a blank first or last column, which is left
    /// out. Every row must have as many cells as the first, so that one tells.
    pub fn has_blank_column(&mut self) -> Result<bool, Error> {
        Ok(self.start.format == Format::Grid && grid::has_blank_field(self.source.peek_line()?))
    }

    /// Reads the whole board.
    pub fn read(self) -> Result<Document, Error> {
        let Self { mut source, start } = self;
        source.input.check_expansion()?;
        let Start { format, margin, .. } = start;
        let board = match format {
            Format::Leetcode => brackets::read(&mut source, margin),
            Format::Grid | Format::Picture => RowReader::new(start).read_all(&mut source),
            Format::Pairs => pairs::read(&mut source, margin),
            Format::Cells => life::read_cells(&mut source),
            Format::Life105 => life::read_105(&mut source),
            Format::Life106 => life::read_106(&mut source),
            Format::Rle => rle::read(&mut source),
            Format::Macrocell => macrocell::read(&mut source),
        }?;
        source.input.verify()?;
        Ok(Document { format, board })
    }
}

impl Reader<'static> {
    /// Like [`Self::read`], but leaves bare rows of 0 and 1 to be taken one at a time.
    pub fn read_rows(self) -> Result<Opened, Error> {
        Ok(match self.start.format {
            Format::Grid => Opened::Rows(RowReader::new(self.start).stream(self.source)),
            _ => Opened::Whole(self.read()?),
        })
    }
}

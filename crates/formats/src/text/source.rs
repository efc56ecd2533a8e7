//! A window that slides over the text. Readers take from it by the line, or by
//! the token where one line may hold a whole board.
//!
//! ```text
//!   dropped | taken      | still to take | not yet decoded
//!           ^ origin     ^ cursor
//!           '--------- window -----------'
//! ```
//!
//! Only the place of the window's origin is kept up to date. Any other is
//! worked out when an error needs it, so the readers' loops count nothing.

use std::io::Read;

use memchr::memchr;

use super::input::Input;
use crate::error::{Error, Place};
use crate::limits::{MAX_STRETCH, MIB};

/// Longer than any token.
const LOOKAHEAD: usize = 256;

pub(crate) struct Source<'a> {
    pub(crate) input: Input<'a>,
    window: String,
    origin: Place,
    cursor: usize,
    ended: bool,
    /// Bytes decoded since a reader last found cells.
    stretch: usize,
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: Box<dyn Read + 'a>) -> Result<Self, Error> {
        Ok(Self {
            input: Input::new(input)?,
            window: String::new(),
            origin: Place::START,
            cursor: 0,
            ended: false,
            stretch: 0,
        })
    }

    /// The text still to take: at least `length` bytes, unless it ends first.
    #[inline]
    pub(crate) fn peek(&mut self, length: usize) -> Result<&str, Error> {
        while self.window.len() - self.cursor < length && !self.ended {
            self.slide()?;
        }
        Ok(&self.window[self.cursor..])
    }

    /// Enough text to hold the next token. It is empty only at the end.
    #[inline]
    pub(crate) fn ahead(&mut self) -> Result<&str, Error> {
        self.peek(LOOKAHEAD)
    }

    /// Takes `length` bytes that have been peeked at.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize) {
        self.cursor += length;
    }

    /// Takes `token` if it comes next.
    pub(crate) fn take(&mut self, token: &str) -> Result<bool, Error> {
        let found = self.ahead()?.starts_with(token);
        if found {
            self.advance(token.len());
        }
        Ok(found)
    }

    /// The rest of the current line, with its line end.
    pub(crate) fn peek_line(&mut self) -> Result<&str, Error> {
        let mut searched = 0;
        let length = loop {
            let rest = &self.window[self.cursor..];
            match memchr(b'\n', &rest.as_bytes()[searched..]) {
                Some(end) => break searched + end + 1,
                None if self.ended => break rest.len(),
                None => searched = rest.len(),
            }
            self.slide()?;
        };
        Ok(&self.window[self.cursor..][..length])
    }

    /// Takes the rest of the current line.
    pub(crate) fn line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let length = self.peek_line()?.len();
        self.advance(length);
        Ok((length > 0).then(|| Line {
            text: self.window[self.cursor - length..self.cursor].trim_ascii(),
            window: &self.window,
            origin: self.origin,
        }))
    }

    /// Notes that the text is still yielding cells, and so is worth reading.
    #[inline]
    pub(crate) fn found_cells(&mut self) {
        self.stretch = 0;
    }

    /// The place of the cursor.
    pub(crate) fn place(&self) -> Place {
        self.origin.after(&self.window[..self.cursor])
    }

    /// An error at the cursor.
    pub(crate) fn error(&self, cause: impl Into<String>) -> Error {
        Error::new(cause).at(self.place())
    }

    #[cold]
    fn slide(&mut self) -> Result<(), Error> {
        if self.stretch > MAX_STRETCH {
            return Err(self.error(format!(
                "one row, or the text between cells, is past the limit of {} MiB",
                MAX_STRETCH / MIB
            )));
        }
        self.origin = self.place();
        self.window.drain(..self.cursor);
        self.cursor = 0;

        let count = self.input.read_into(&mut self.window)?;
        self.ended = count == 0;
        self.stretch += count;
        Ok(())
    }
}

/// One line, which can tell the place of any part of itself.
pub(crate) struct Line<'a> {
    /// Without its indentation and trailing space.
    pub(crate) text: &'a str,
    window: &'a str,
    origin: Place,
}

impl Line<'_> {
    /// The place where `part`, a slice of this line, begins.
    pub(crate) fn place_of(&self, part: &str) -> Place {
        let offset = part.as_ptr().addr() - self.window.as_ptr().addr();
        self.origin.after(&self.window[..offset])
    }

    /// An error at `part`, a slice of this line.
    pub(crate) fn error(&self, part: &str, cause: impl Into<String>) -> Error {
        Error::new(cause).at(self.place_of(part))
    }
}

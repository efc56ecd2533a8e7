//! An error is a cause, in words for whoever supplied the input, and the place
//! in the text where it lies.

use std::{fmt, io};

/// Why a board could not be read or written. It displays as
/// `line 3, column 7: cause`, or as the cause alone when no place is at fault.
#[derive(Debug)]
pub struct Error(Box<Details>); // Boxed, to keep the readers' results small.

#[derive(Debug)]
struct Details {
    place: Option<Place>,
    cause: String,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// The kind of input or output failure, if that is what this is.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    #[cold]
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            place: None,
            cause: cause.into(),
            io_kind: None,
        }))
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.0.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(failure: io::Error) -> Self {
        let mut error = Self::new(failure.to_string());
        error.0.io_kind = Some(failure.kind());
        error
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(error.io_kind().unwrap_or(io::ErrorKind::InvalidData), error)
    }
}

/// A place in the text, counted from 1 as an editor does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    line: u64,
    column: u64,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends, if it begins here.
    pub(crate) fn after(self, text: &str) -> Self {
        // Every byte of input is counted here. Sums that fit a `u8` let the
        // compiler do it with vector instructions.
        let breaks_in = |bytes: &[u8]| bytes.iter().map(|&b| u8::from(b == b'\n')).sum::<u8>();
        let chunks = text.as_bytes().chunks(128);
        let breaks: u64 = chunks.map(|chunk| u64::from(breaks_in(chunk))).sum();

        let (column, last_line) = match text.rsplit_once('\n') {
            Some((_, last_line)) => (1, last_line),
            None => (self.column, text),
        };
        Self {
            line: self.line + breaks,
            column: column + last_line.chars().count() as u64,
        }
    }
}

/// The user's text made fit for a message: short, and safe on a terminal.
pub(crate) fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown = String::new();
    for c in chars.by_ref().take(40) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    let more = if chars.next().is_some() { "..." } else { "" };
    format!("`{shown}{more}`")
}

/// A number of any width, with commas between its thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    fixtures::draw::grouped(number.into())
}

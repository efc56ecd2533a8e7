//! A board's text, a chunk at a time, unpacked and decoded.
//!
//! Gzip is known by its first two bytes, never by a file's name: browsers often
//! unpack a download and leave the `.gz` on it.

use std::io::{self, Cursor, ErrorKind, Read};
use std::mem;

use flate2::read::MultiGzDecoder;

use super::decode::{CHUNK, decoder, tidy_into};
use crate::Error;
use crate::limits::{GZIP_SAMPLE, MAX_GZIP_EXPANSION, MIB};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(crate) struct Input<'a> {
    text: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    /// Whether the last chunk ended in `\r`, which may be half of a line end.
    after_return: bool,
    is_gzip: bool,
    expands_too_far: bool,
}

impl<'a> Input<'a> {
    pub(super) fn new(bytes: Box<dyn Read + 'a>) -> Result<Self, Error> {
        // A chain never reads past its first part's end, where a terminal would wait.
        let mut bytes = bytes.chain(io::empty());
        let mut start = Vec::new();
        bytes.by_ref().take(2).read_to_end(&mut start)?;
        let is_gzip = start == GZIP_MAGIC;
        if is_gzip {
            bytes.by_ref().take(GZIP_SAMPLE).read_to_end(&mut start)?;
        }
        let expands_too_far = is_gzip && expands_too_far(&start);

        let bytes = Cursor::new(start).chain(bytes);
        let text: Box<dyn Read> = if is_gzip {
            Box::new(decoder(MultiGzDecoder::new(bytes))?)
        } else {
            Box::new(decoder(bytes)?)
        };
        Ok(Self {
            text,
            chunk: vec![0; CHUNK],
            after_return: false,
            is_gzip,
            expands_too_far,
        })
    }

    /// Adds the next chunk to `text`, and says how many bytes were read for it.
    /// That is 0 only at the end.
    pub(super) fn read_into(&mut self, text: &mut String) -> Result<usize, Error> {
        let count = loop {
            match self.text.read(&mut self.chunk) {
                Ok(count) => break count,
                Err(failure) if failure.kind() == ErrorKind::Interrupted => {}
                Err(failure) => return Err(self.explain(failure)),
            }
        };
        let mut raw = str::from_utf8(&self.chunk[..count]).map_err(io::Error::other)?;
        if mem::replace(&mut self.after_return, raw.ends_with('\r')) {
            raw = raw.strip_prefix('\n').unwrap_or(raw);
        }
        tidy_into(text, raw, ascii_form);
        Ok(count)
    }

    /// Refuses gzip data that expands enormously. A stream has no need to ask.
    pub(crate) fn check_expansion(&self) -> Result<(), Error> {
        if !self.expands_too_far {
            return Ok(());
        }
        Err(Error::new(format!(
            "the gzip data expands past the limit of {} MiB; \
             if it really is a board, unpack it first",
            MAX_GZIP_EXPANSION / MIB as u64
        )))
    }

    /// Gzip's checksum comes last, so damage may show only after the board.
    pub(crate) fn verify(&mut self) -> Result<(), Error> {
        if self.is_gzip {
            let mut rest = self.text.by_ref().take(MAX_GZIP_EXPANSION);
            io::copy(&mut rest, &mut io::sink()).map_err(|failure| self.explain(failure))?;
        }
        Ok(())
    }

    fn explain(&self, failure: io::Error) -> Error {
        use ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        if self.is_gzip && matches!(failure.kind(), InvalidInput | InvalidData | UnexpectedEof) {
            return Error::new(format!("the gzip data is damaged or cut short ({failure})"));
        }
        failure.into()
    }
}

/// Unpacking is far quicker than parsing, so a sample that is unpacked and
/// thrown away shows this at once, and in no memory.
fn expands_too_far(sample: &[u8]) -> bool {
    let mut unpacked = MultiGzDecoder::new(sample).take(MAX_GZIP_EXPANSION + 1);
    // A sample may well be cut short. Real damage is reported when it is read.
    io::copy(&mut unpacked, &mut io::sink()).is_ok_and(|size| size > MAX_GZIP_EXPANSION)
}

/// What `c` stands for in a board. This is no part of `tidy`, since in code
/// it could end a string or a comment.
fn ascii_form(c: char) -> char {
    match c {
        '\u{2212}' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The full-width forms, as a Chinese or Japanese keyboard types.
        '！'..='～' => char::from(b'!' + (u32::from(c) - u32::from('！')) as u8),
        _ => c,
    }
}

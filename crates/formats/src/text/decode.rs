//! From bytes to plain text, for boards and for answers alike.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr;

use crate::error::{Error, Place};

/// How many bytes are read at a time. Copying can be several times slower
/// between buffers that are a whole number of pages apart.
pub(super) const CHUNK: usize = 60_000;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// Bytes that make no character become U+FFFD. That is harmless in a comment,
/// where old files have names in Latin-1.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
    check_is_text(&text)?;
    Ok(text)
}

/// Like [`decode`], a piece at a time. Each piece is whole characters, if there
/// is room for four bytes.
pub(super) fn decoder(bytes: impl Read) -> io::Result<impl Read> {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(bytes, vec![0; CHUNK])
}

/// Refuses the start of a file if it has a zero byte, which no text has.
pub(crate) fn check_is_text(start: &str) -> Result<(), Error> {
    let Some((before, _)) = start.split_once('\0') else {
        return Ok(());
    };
    let cause = "this is not a text file, or is UTF-16 with no byte-order mark; save it as UTF-8";
    Err(Error::new(cause).at(Place::START.after(before)))
}

/// `raw` with `\n` for line ends, and without the invisible characters and wide
/// spaces that editors and web pages add.
pub fn tidy(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    tidy_into(&mut text, raw, |c| c);
    text
}

/// Adds [`tidy`] of `raw` to `text`. `respell` may change what is not ASCII.
pub(super) fn tidy_into(text: &mut String, mut raw: &str, respell: fn(char) -> char) {
    loop {
        let end = memchr(b'\r', raw.as_bytes()).unwrap_or(raw.len());
        let (piece, rest) = raw.split_at(end);
        if piece.is_ascii() {
            text.push_str(piece);
        } else {
            text.extend(piece.chars().filter_map(tidy_char).map(respell));
        }
        let Some(rest) = rest.strip_prefix('\r') else {
            return;
        };
        if !rest.starts_with('\n') {
            text.push('\n');
        }
        raw = rest;
    }
}

fn tidy_char(c: char) -> Option<char> {
    match c {
        // A byte-order mark or a zero-width space.
        '\u{feff}' | '\u{200b}' => None,
        // Spaces that do not break, or have another width.
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        _ => Some(c),
    }
}

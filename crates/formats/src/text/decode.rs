//! From bytes to plain text, for boards and for answers alike.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Place};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// Bytes that make no character become U+FFFD. That is harmless in a comment,
/// where old files have names in Latin-1.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    decoder(bytes).read_to_string(&mut text)?;
    check_is_text(&text)?;
    Ok(text)
}

/// Like [`decode`], a piece at a time. Each piece is whole characters, if there
/// is room for four bytes.
pub(super) fn decoder(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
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
    for (index, piece) in raw.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            text.push('\n');
        }
        if piece.is_ascii() {
            text.push_str(piece);
        } else {
            text.extend(piece.chars().filter_map(tidy_char));
        }
    }
    text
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

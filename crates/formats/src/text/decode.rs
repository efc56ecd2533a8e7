//! Whatever the encoding, out comes UTF-8 with `\n` line ends, and without the
//! invisible characters that web pages and Windows tools leave in text.
//!
//! Bytes that make no character become U+FFFD. That is harmless in a comment
//! (old Life files have Latin-1 names in them) and an error in a board.

use std::char::REPLACEMENT_CHARACTER;
use std::mem;

use super::unpack::Bytes;
use crate::Error;

const CHUNK: usize = 64 * 1024;

pub(super) struct Decoder<'a> {
    pub(super) bytes: Bytes<'a>,
    chunk: Vec<u8>,
    /// How many bytes, at the start of `chunk`, await the rest of a character.
    held: usize,
    encoding: Option<Encoding>,
    after_return: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// By the byte-order mark, or else by the zero half of an ASCII character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// How many bytes at the end may be part of an unfinished character.
    fn unfinished(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf16(_) => bytes.len() % 2,
            Self::Utf8 => {
                let mut last_three = bytes.iter().rev().take(3);
                match last_three.find(|byte| !matches!(byte, 0x80..0xc0)) {
                    Some(0xc0..) => bytes.len().min(3) - last_three.len(),
                    _ => 0,
                }
            }
        }
    }
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: Bytes<'a>) -> Self {
        Self {
            bytes,
            chunk: vec![0; CHUNK],
            held: 0,
            encoding: None,
            after_return: false,
        }
    }

    /// Adds the next chunk to `text`, and says how many bytes were read for it.
    /// That is 0 only at the end.
    pub(super) fn decode_into(&mut self, text: &mut String) -> Result<usize, Error> {
        let count = self.bytes.read(&mut self.chunk[self.held..])?;
        let (more, filled) = (count > 0, self.held + count);
        if more && filled < 2 && self.encoding.is_none() {
            self.held = filled;
            return Ok(count);
        }

        let bytes = &self.chunk[..filled];
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(bytes));
        self.held = if more { encoding.unfinished(bytes) } else { 0 };
        let bytes = &bytes[..filled - self.held];

        match (encoding, str::from_utf8(bytes)) {
            (Encoding::Utf8, Ok(valid)) => tidy(valid, &mut self.after_return, text),
            (Encoding::Utf8, Err(_)) => {
                let mended = String::from_utf8_lossy(bytes);
                tidy(&mended, &mut self.after_return, text);
            }
            (Encoding::Utf16(unit), _) => {
                // No cell is drawn with a surrogate pair, so they are not joined.
                let decode = |pair: &[u8]| char::from_u32(unit(pair.try_into().ok()?).into());
                let chars = bytes.chunks(2).map(decode);
                let decoded: String = chars.map(|c| c.unwrap_or(REPLACEMENT_CHARACTER)).collect();
                tidy(&decoded, &mut self.after_return, text);
            }
        }
        self.chunk.copy_within(filled - self.held..filled, 0);
        Ok(count)
    }
}

/// Adds `raw` to `text`. `after_return` remembers a `\r\n` cut between chunks.
fn tidy(raw: &str, after_return: &mut bool, text: &mut String) {
    for (index, piece) in raw.split('\r').enumerate() {
        if index > 0 {
            text.push('\n');
            *after_return = true;
        }
        let piece = if !piece.is_empty() && mem::take(after_return) {
            piece.strip_prefix('\n').unwrap_or(piece)
        } else {
            piece
        };
        if piece.is_ascii() {
            text.push_str(piece);
        } else {
            text.extend(piece.chars().filter_map(plain));
        }
    }
}

/// The character that a programmer would have typed, if any.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' => None, // A byte-order mark or a zero-width space.
        '\u{2212}' => Some('-'),
        // The full-width forms of ASCII, as a Chinese or Japanese keyboard types.
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if !c.is_ascii() && c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

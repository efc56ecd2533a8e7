//! However a text was saved, and however it arrives, it holds the same board.

use std::io::{self, Read};

use formats::Hints;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{gzip, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Gives one byte at a time, which cuts every character and line end in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

#[rstest]
#[case::byte_order_mark(|text: &str| format!("\u{feff}{text}").into())]
#[case::windows(|text: &str| text.replace('\n', "\r\n").into())]
#[case::old_mac(|text: &str| text.replace('\n', "\r").into())]
#[case::indented(|text: &str| text.replace('\n', " \n\t ").into())]
#[case::titled(|text: &str| format!("Zoë’s board\n\n{text}").into())]
#[case::latin_1_title(|text: &str| [b"Zo\xeb\n", text.as_bytes()].concat())]
#[case::utf16_little(|text: &str| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes))]
#[case::utf16_big(|text: &str| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes))]
#[case::utf16_unmarked(|text: &str| utf16(text, u16::to_le_bytes))]
#[case::gzipped(|text: &str| gzip(text))]
#[case::gzipped_in_parts(|text: &str| [gzip(&text[..5]), gzip(&text[5..])].concat())]
fn saving_changes_nothing(#[case] save: fn(&str) -> Vec<u8>) {
    for text in [
        "[[0,1],\n[1,1]]\n",
        "0 1\n1 1\n",
        "!Name: gap\n.O\n\nOO\n",
        "#Life 1.06\n0 1\n-5 2\n",
        "#CXRLE Pos=3,4\nx = 2, y = 2\nbo$\n2o!\n",
    ] {
        let (bytes, expected) = (save(text), read(text).unwrap());
        assert_eq!(read(&bytes).unwrap(), expected);
        let trickled = formats::read(Trickle(&bytes), Hints::default());
        assert_eq!(trickled.unwrap(), expected);
    }
}

#[test]
fn damage_to_gzip_is_noticed_even_after_the_board() {
    let mut bytes = gzip("3o!".to_owned() + &"\n".repeat(500_000));
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    let message = read(bytes).unwrap_err().to_string();
    assert!(message.starts_with("the gzip data is damaged"), "{message}");
}

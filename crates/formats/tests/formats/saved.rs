//! However a text was saved, and however it arrives, it holds the same board.

use std::io::{self, Read};

use formats::Hints;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{gzip, matrix, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Gives one byte at a time, which cuts every character and line end in two.
/// Like a terminal, it must not be asked for more once it has ended.
struct Trickle<'a>(Option<&'a [u8]>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.0.as_mut().expect("read past the end");
        let count = rest.take(1).read(buffer)?;
        if count == 0 {
            self.0 = None;
        }
        Ok(count)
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
#[case::gzipped(|text: &str| gzip(text))]
#[case::gzipped_in_parts(|text: &str| text.as_bytes().chunks(5).flat_map(gzip).collect())]
fn saving_changes_nothing(#[case] save: fn(&str) -> Vec<u8>) {
    for text in [
        "[[0,1],\n[1,1]]\n",
        "0 1\n1 1\n",
        "🟩🟩\n⬜🟩\n⬜⬜\n",
        "!Name: gap\n.O\n\nOO\n",
        "#Life 1.06\n0 1\n-5 2\n",
        "#CXRLE Pos=3,4\nx = 2, y = 2\nbo$\n2o!\n",
    ] {
        let (bytes, expected) = (save(text), read(text).unwrap());
        assert_eq!(read(&bytes).unwrap(), expected);
        let trickled = crate::read_from(Trickle(Some(&bytes)), Hints::default());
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

#[rstest]
#[case::zeros(&[0; 512])]
#[case::text(b"a line that was added later")]
fn nothing_may_follow_gzip(#[case] more: &[u8]) {
    let message = read([&gzip("01\n"), more].concat())
        .unwrap_err()
        .to_string();
    assert!(message.starts_with("the gzip data is damaged"), "{message}");
}

#[rstest]
fn utf16_needs_its_mark(#[values(u16::to_le_bytes, u16::to_be_bytes)] order: fn(u16) -> [u8; 2]) {
    let marked = utf16("\u{feff}🟩🟩\n⬜🟩\n", order);
    assert_eq!(read(&marked).unwrap().board, matrix("## / .#"));
    assert_eq!(formats::decode(&marked).unwrap(), "🟩🟩\n⬜🟩\n");

    let unmarked = &marked[2..];
    for error in [read(unmarked).err(), formats::decode(unmarked).err()] {
        let message = error.unwrap().to_string();
        assert!(
            message.contains("UTF-16 with no byte-order mark"),
            "{message}"
        );
    }
}

#[test]
fn tidying_leaves_what_could_end_a_string_or_a_comment() {
    let code = "a\u{a0}=\u{200b} \"＂\"\r\n# b\u{2028}c\rd";
    assert_eq!(formats::tidy(code), "a = \"＂\"\n# b\u{2028}c\nd");
}

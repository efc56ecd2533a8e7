//! Rows of 0 and 1 can be taken one at a time, however many there are.

use std::io::{Cursor, ErrorKind, Read};

use formats::{Hints, Opened, Rows};
use pretty_assertions::assert_eq;

use crate::{endless, gzip, read};

fn open(input: impl std::io::Read + 'static) -> Opened {
    let reader = formats::Reader::new(input, Hints::default());
    reader.unwrap().read_rows().unwrap()
}

fn rows(input: impl Read + 'static) -> Rows<'static> {
    match open(input) {
        Opened::Rows(rows) => rows,
        Opened::Whole(document) => panic!("read whole, as {:?}", document.format),
    }
}

#[test]
fn rows_are_as_forgiving_as_a_whole_read() {
    let input = Cursor::new(gzip("\u{feff}My board;\r\n0;1\r\n\r\n1;1/0;0\r\n"));
    let found: Vec<_> = rows(input).map(Result::unwrap).collect();
    assert_eq!(found, [[0, 1], [1, 1], [0, 0]]);
}

#[test]
fn the_rows_need_never_end() {
    let past_the_limit = formats::MAX_AREA as usize / 64 + 1;
    let row = rows(endless("", "01\n")).nth(past_the_limit).unwrap();
    assert_eq!(row.unwrap(), [0, 1]);
}

#[test]
fn gzip_may_expand_without_end() {
    let input = endless("", gzip("01\n".repeat(300_000)));
    assert_eq!(rows(input).next().unwrap().unwrap(), [0, 1]);
}

#[test]
fn an_error_is_the_last_item_and_the_same_as_for_a_whole_read() {
    let text = "01\n12\n11\n";
    let mut rows = rows(text.as_bytes());
    assert_eq!(rows.next().unwrap().unwrap(), [0, 1]);
    let error = rows.next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidData);
    assert_eq!(error.to_string(), read(text).unwrap_err().to_string());
    assert!(rows.next().is_none());
}

#[test]
fn other_formats_are_read_whole() {
    let opened = open("3o!".as_bytes());
    assert!(matches!(opened, Opened::Whole(document) if document == read("3o!").unwrap()));
}

#[test]
fn a_row_is_written_as_digits() {
    let mut out = Vec::new();
    formats::write_row(&mut out, &[0, 1, 1]).unwrap();
    assert_eq!(out, b"011\n");
}

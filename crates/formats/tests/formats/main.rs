//! Everything is tested through the public interface: text in, board out, and
//! back again.

mod life_files;
mod limits;
mod pasted;
mod properties;
mod refusals;
mod saved;
mod spellings;
mod streaming;
mod writing;

use std::io::{self, Read, Write};
use std::path::Path;

use fixtures::Cell;
use flate2::{Compression, write::GzEncoder};
use formats::{Bitmap, Board, Bounds, Document, Error, Format, Hints};

/// LeetCode's first example.
const EXAMPLE: &str = ".#. / ..# / ### / ...";
const GLIDER: [Cell; 5] = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

fn read_from(input: impl Read, hints: Hints) -> Result<Document, Error> {
    formats::Reader::new(input, hints)?.read()
}

fn read(text: impl AsRef<[u8]>) -> Result<Document, Error> {
    read_from(text.as_ref(), Hints::default())
}

fn read_as(text: &str, format: Format) -> Result<Document, Error> {
    let (path, format) = (None, Some(format));
    read_from(text.as_bytes(), Hints { path, format })
}

fn read_named(text: impl AsRef<[u8]>, name: &str) -> Result<Document, Error> {
    let (path, format) = (Some(Path::new(name)), None);
    read_from(text.as_ref(), Hints { path, format })
}

fn read_file(name: &str) -> Result<Document, Error> {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    read_named(std::fs::read(inputs.join(name)).unwrap(), name)
}

fn written(board: &Board, format: Format) -> String {
    let mut out = Vec::new();
    formats::write(&mut out, board, format).unwrap();
    String::from_utf8(out).unwrap()
}

/// A matrix, from a picture with `/` between its rows.
fn matrix(picture: &str) -> Board {
    dense(&fixtures::Board::picture(picture), (0, 0), false)
}

fn dense(board: &fixtures::Board, (top, left): Cell, wraps: bool) -> Board {
    let (rows, cols) = (board.rows(), board.cols());
    let word = |cells: &[i32]| cells.iter().rfold(0, |word, &cell| word << 1 | cell as u64);
    let words = board.0.iter().flat_map(|row| row.chunks(64).map(word));
    let bits = Bitmap::from_words(rows, cols, words.collect());
    let bounds = Bounds {
        top,
        left,
        rows,
        cols,
        wraps,
    };
    Board::Dense { bounds, bits }
}

fn infinite(cells: &[Cell]) -> Board {
    let mut live = cells.to_vec();
    live.sort_unstable();
    live.dedup();
    Board::Sparse { bounds: None, live }
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// Gives `start`, and then `unit` over and over.
fn endless(start: &str, unit: impl AsRef<[u8]>) -> impl Read + 'static {
    struct Cycle(io::Cursor<Vec<u8>>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.0.position() == self.0.get_ref().len() as u64 {
                self.0.set_position(0);
            }
            self.0.read(buffer)
        }
    }
    let block = unit.as_ref().repeat(4096);
    io::Cursor::new(start.to_owned()).chain(Cycle(io::Cursor::new(block)))
}

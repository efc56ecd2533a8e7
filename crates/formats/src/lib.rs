//! Boards as people really have them: pasted from LeetCode, printed by a
//! program, or saved by Golly. A [`Reader`] works out which, and [`write()`]
//! turns a board back into text.
//!
//! ```
//! use formats::{Format, Hints, Reader};
//!
//! let pasted = "Input: board = [[0,1,0],[0,0,1],[1,1,1]]";
//! let document = Reader::new(pasted.as_bytes(), Hints::default())?.read()?;
//! assert_eq!(document.format, Format::Leetcode);
//!
//! let mut rle = Vec::new();
//! formats::write(&mut rle, &document.board, Format::Rle)?;
//! assert_eq!(rle, b"x = 3, y = 3, rule = B3/S23:P3,3\nbo$2bo$3o!\n");
//! # Ok::<(), formats::Error>(())
//! ```
//!
//! Input passes through three stages, a chunk at a time, so the text of a
//! board is never all in memory:
//!
//! ```text
//!   bytes --> text/ -------------> read/detect.rs ---> read/rle.rs, ... --> Board
//!             gzip, UTF-16,        which format, and   one reader
//!             line ends, places    where it starts     for each format
//! ```

mod bitmap;
mod board;
mod error;
mod format;
mod limits;
mod read;
mod text;
mod write;

use fixtures::Cell;

pub use bitmap::Bitmap;
pub use board::{Board, Bounds, Node};
pub use error::Error;
pub use format::Format;
pub use limits::{MAX_AREA, MAX_LIVE, check_live};
pub use read::{Document, Hints, Opened, Reader, Rows};
pub use text::{decode, tidy};
pub use write::{write, write_row};

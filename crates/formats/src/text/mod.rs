//! From bytes to tidy text, so that no reader has to know how a file was saved.
//!
//! ```text
//!   unpack.rs --> decode.rs -----------------> source.rs
//!   gzip          UTF-8 or UTF-16, line ends   lines, lookahead, places
//! ```

mod decode;
mod source;
mod unpack;

pub(crate) use source::{Line, Source};

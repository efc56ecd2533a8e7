//! From bytes to tidy text, so that no reader has to know how a file was saved.
//!
//! ```text
//!   input.rs, with decode.rs ------------> source.rs
//!   gzip, UTF-8 or UTF-16, line ends       lines, lookahead, places
//! ```

mod decode;
mod input;
mod source;

pub(crate) use decode::check_is_text;
pub use decode::{decode, tidy};
pub(crate) use source::{Line, Source};

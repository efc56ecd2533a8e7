//! The verdict as data, and as text.

mod call;
mod sentences;
mod verdict;

pub use call::Call;
pub use verdict::Verdict;

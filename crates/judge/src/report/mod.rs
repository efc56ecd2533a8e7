//! The verdict as data, and as text.

mod call;
mod verdict;

pub use call::Call;
pub use verdict::Verdict;

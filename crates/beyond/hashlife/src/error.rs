//! The plane is infinite, but memory and integers are not. Where one runs out,
//! the answer is an error: never a rounded or wrapped number.
//!
//! ```text
//!   memory  ->  OutOfMemory, Thrashing       u128  ->  TooManyCells
//!   i64     ->  OutOfRange
//! ```

use std::fmt;

/// Why a [`Universe`](crate::Universe) could not do as it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The pattern leaves no room to work under the memory cap.
    OutOfMemory {
        /// The cap, in bytes.
        cap: usize,
    },
    /// The work keeps filling the memory cap, and is not getting done.
    Thrashing {
        /// The cap, in bytes.
        cap: usize,
    },
    /// A live cell has a row or column that does not fit an `i64`.
    OutOfRange,
    /// The population does not fit a `u128`.
    TooManyCells,
    /// A list of the live cells could not be allocated.
    TooManyToList {
        /// How long the list would be.
        population: u128,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfMemory { cap } => {
                write!(
                    f,
                    "the pattern needs more memory than the cap of {cap} bytes"
                )
            }
            Self::Thrashing { cap } => write!(
                f,
                "the work keeps filling the memory cap of {cap} bytes: \
                 it needs more memory, or fewer generations at a time"
            ),
            Self::OutOfRange => f.write_str("some live cells lie beyond 64-bit coordinates"),
            Self::TooManyCells => f.write_str("there are too many live cells to count in 128 bits"),
            Self::TooManyToList { population } => {
                write!(f, "{population} live cells are too many to list")
            }
        }
    }
}

impl std::error::Error for Error {}

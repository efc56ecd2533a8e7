//! What differs from one language to the next: limits, and a few words.

use std::time::Duration;

use crate::diagnosis::{Diagnosis, Wording};

/// How to judge the answers of one language.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// How long to wait, and how large to go.
    pub limits: Limits,
    /// How to speak of what went wrong.
    pub wording: Wording,
}

/// Times leave out any wait for a busy processor, where the system reports it.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one small board, which a right answer does in microseconds.
    pub small_board: Duration,
    /// For one large board. An answer that is slow all round gets more.
    pub large_board: Duration,
    /// For a few cells on a vast board, and for a second look at a failure.
    pub glance: Duration,
    /// For a whole list of small boards.
    pub list: Duration,
    /// Every board with at most this many cells is tried.
    pub exhaustive_area: usize,
    /// The long side of the largest thin boards.
    pub longest_side: usize,
    /// The side of the largest square board.
    pub square_side: usize,
    /// The `(rows, cols)` of the random board on which a set answer is timed.
    pub crowd: (usize, usize),
    /// The bytes by which an answer's memory may vary without growing.
    pub slack: usize,
    /// Whether the program is the answer's own executable, with its statics.
    pub is_native: bool,
}

impl Profile {
    /// For a program that is built on the [`harness`](crate::harness).
    pub const RUST: Self = Self {
        limits: Limits {
            small_board: Duration::from_secs(2),
            large_board: Duration::from_secs(4),
            glance: Duration::from_millis(400),
            list: Duration::from_secs(5),
            exhaustive_area: 12,
            longest_side: 70_000,
            square_side: 1000,
            crowd: (300, 300),
            slack: 256,
            is_native: true,
        },
        wording: Wording {
            fault: Diagnosis::Panic,
            faults: "panics",
            faulted: "panicked",
            placeholder: "a todo!()",
            stack_overflow: Some("overflowed its stack"),
            shallow_copy: "",
            lost_result: "",
            hidden_copy: "",
            negative_index: "",
            shared_rows: None,
            end_of_range: Some(
                "At the very edge of the i64 range, yours differs from the reference, which \
                 treats cells past it as dead. Say what you would do there.",
            ),
        },
    };
}

//! The rungs' answers, taken by path and not as crates. A learner's own answer
//! goes in a rung's `lib.rs`, and must neither rebuild nor break `kata`.

#![allow(
    dead_code,
    unreachable_pub,
    reason = "each file is public in its own crate"
)]

#[path = "../../../bit/src/reference.rs"]
pub(crate) mod bit;
#[path = "../../../copy/src/reference.rs"]
pub(crate) mod copy;
#[path = "../../../infinite/src/reference.rs"]
pub(crate) mod infinite;
#[path = "../../../beyond/parallel/src/reference.rs"]
pub(crate) mod parallel;
#[path = "../../../sentinel/src/reference.rs"]
pub(crate) mod sentinel;
#[path = "../../../sparse/src/reference.rs"]
pub(crate) mod sparse;
#[path = "../../../beyond/stream/src/reference.rs"]
pub(crate) mod stream;
#[path = "../../../wraparound/src/reference.rs"]
pub(crate) mod wraparound;

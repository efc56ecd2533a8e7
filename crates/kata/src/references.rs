//! The rungs' answers, taken by path and not as crates. A learner's own answer
//! goes in a rung's `lib.rs`, and must neither rebuild nor break `kata`.

#![allow(
    dead_code,
    unreachable_pub,
    reason = "each file is public in its own crate"
)]

// Defines `for_each_reference`, which calls a macro for each practised rung.
include!(concat!(env!("OUT_DIR"), "/references.rs"));

macro_rules! module {
    ($rung:ident, $path:literal, $contract:literal) => {
        #[path = $path]
        pub(crate) mod $rung;
    };
}

for_each_reference!(module);

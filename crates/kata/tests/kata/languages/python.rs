//! What only Python can get right or wrong.

//! What only Java can get right or wrong.

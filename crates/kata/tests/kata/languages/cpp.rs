//! What only C++ can get right or wrong.

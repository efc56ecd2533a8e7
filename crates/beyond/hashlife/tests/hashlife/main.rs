//! Literals and the oracle check the near future. Known facts check the far
//! future, where nothing else can follow.
//!
//! ```text
//!   generation  0 .. 100        .. 5206          .. 2^64 - 1
//!   judged by   the oracle      known facts      periods, and arithmetic
//! ```

mod advancing;
mod building;
mod limits;
mod pages;
mod properties;

use fixtures::{Pattern, oracle};
use hashlife::Universe;
use pretty_assertions::assert_eq;

fn universe(pattern: &Pattern) -> Universe {
    Universe::from_cells(pattern.cells()).unwrap()
}

fn advanced(pattern: &Pattern, generations: u64) -> Universe {
    let mut universe = universe(pattern);
    universe.advance(generations).unwrap();
    universe
}

/// The live cells, checked to be distinct, in order and as many as counted.
fn pattern(universe: &Universe) -> Pattern {
    let cells = universe.cells().unwrap();
    assert!(cells.is_sorted_by(|one, next| one < next));
    assert_eq!(universe.population(), cells.len() as u128);
    cells.into_iter().collect()
}

fn oracle_after(start: &Pattern, generations: u64) -> Pattern {
    (0..generations).fold(start.clone(), |pattern, _| oracle::infinite(&pattern))
}

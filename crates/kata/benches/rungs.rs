//! Every rung on the same soup, in cell updates a second. Each row is a peer
//! of the others in the same run, so read the figures as ratios.

use divan::Bencher;
use divan::counter::ItemsCount;
use fixtures::patterns::GOSPER_GUN;
use fixtures::{Board, Random};
use hashlife::Universe;
use stepper::{Load, boards, grids, sets};

const SIDE: usize = 512;

/// Each rung's name, its engine, and the threads that it is given.
const RUNGS: [(&str, Load, usize); 10] = [
    ("copy", grids::copy, 1),
    ("sentinel", grids::sentinel, 1),
    ("bit", grids::bit, 1),
    ("wraparound", grids::wraparound, 1),
    ("sparse", sets::sparse, 1),
    ("infinite", sets::infinite, 1),
    ("parallel", grids::parallel, 2),
    ("stream", grids::stream, 1),
    ("packed", grids::packed, 1),
    ("hashlife", sets::hashlife, 1),
];

fn main() {
    divan::main();
}

/// Times one step, each time on a fresh load of the same half-live soup.
#[divan::bench(args = RUNGS.map(|(name, ..)| name), sample_count = 20)]
fn one_generation(bencher: Bencher, rung: &str) {
    let (_, load, threads) = RUNGS.into_iter().find(|(name, ..)| *name == rung).unwrap();
    let soup = boards::matrix(&Board::random(SIDE, SIDE, 50, 289));
    bencher
        .counter(ItemsCount::new(SIDE * SIDE))
        .with_inputs(|| load(&soup, threads).unwrap())
        .bench_local_refs(|engine| engine.advance(1).unwrap());
}

/// What the two fastest rungs are for.
#[divan::bench_group(sample_count = 10)]
mod at_full_stretch {
    use super::*;

    #[divan::bench(args = [1, 2])]
    fn packed_torus_on_threads(bencher: Bencher, threads: usize) {
        let (side, generations, mut random) = (4096, 256, Random::new(289));
        let words: Vec<u64> = (0..side * side / 64).map(|_| random.bits()).collect();
        bencher
            .counter(ItemsCount::new(side * side * generations))
            .with_inputs(|| packed::Board::from_words(side, side, packed::Edges::Wrap, &words))
            .bench_local_refs(|board| board.advance(generations as u64, threads));
    }

    #[divan::bench]
    fn hashlife_gun_to_a_billion(bencher: Bencher) {
        bencher
            .with_inputs(|| Universe::from_cells(GOSPER_GUN.pattern().cells()).unwrap())
            .bench_local_refs(|universe| universe.advance(1_000_000_000).unwrap());
    }
}

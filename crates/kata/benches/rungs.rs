//! Every rung on the same soup, in cell updates a second. Each row is a peer
//! of the others in the same run, so read the figures as ratios.

use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use fixtures::patterns::GOSPER_GUN;
use fixtures::{Board, Random};
use hashlife::Universe;

#[macro_use]
#[path = "../src/references.rs"]
mod references;

const SIDE: usize = 512;

fn main() {
    divan::main();
}

/// Times `step`, each time on a fresh `hold` of the same half-live soup.
fn on_the_soup<T, R>(bencher: Bencher, hold: impl Fn(&Board) -> T, step: impl Fn(&mut T) -> R) {
    let soup = Board::random(SIDE, SIDE, 50, 289);
    let bencher = bencher.counter(ItemsCount::new(SIDE * SIDE));
    bencher.with_inputs(|| hold(&soup)).bench_local_refs(step);
}

fn on_a_grid(bencher: Bencher, step: fn(&mut [Vec<i32>])) {
    on_the_soup(bencher, |soup| soup.0.clone(), |board| step(board));
}

fn rows_of<T>(soup: &Board, cell: fn(&i32) -> T) -> Vec<Vec<T>> {
    let row = |cells: &Vec<i32>| cells.iter().map(cell).collect();
    soup.0.iter().map(row).collect()
}

/// Times a reference, calling it as its contract says.
macro_rules! time {
    ($bencher:ident, $rung:ident, "sparse") => {
        on_the_soup($bencher, Board::live_set, |live| {
            references::$rung::step(live, SIDE, SIDE)
        })
    };
    ($bencher:ident, $rung:ident, "infinite") => {
        on_the_soup(
            $bencher,
            |soup| soup.pattern().live_set(),
            |live| references::$rung::step(live),
        )
    };
    ($bencher:ident, $rung:ident, "rolling") => {
        on_the_soup(
            $bencher,
            |soup| rows_of(soup, |&cell| cell == 1),
            |board| references::$rung::game_of_life(board),
        )
    };
    ($bencher:ident, $rung:ident, "rules") => {
        on_a_grid($bencher, |board| {
            references::$rung::game_of_life(board, &[3], &[2, 3])
        })
    };
    ($bencher:ident, $rung:ident, "settle") => {
        on_a_grid($bencher, |board| references::$rung::advance(board, 1))
    };
    ($bencher:ident, $rung:ident, "parallel") => {
        on_a_grid($bencher, |board| references::$rung::game_of_life(board, 2))
    };
    ($bencher:ident, $rung:ident, "stream") => {
        on_the_soup(
            $bencher,
            |soup| rows_of(soup, |&cell| cell as u8),
            |rows| {
                let stepped = references::$rung::step(rows.drain(..).map(Ok));
                stepped.map(black_box).count()
            },
        )
    };
    // A contract with any other signature does not compile here.
    ($bencher:ident, $rung:ident, $contract:tt) => {
        on_a_grid($bencher, references::$rung::game_of_life)
    };
}

macro_rules! bench {
    ($rung:ident, $path:literal, $contract:tt) => {
        #[divan::bench]
        fn $rung(bencher: Bencher) {
            time!(bencher, $rung, $contract);
        }
    };
}

#[divan::bench_group(sample_count = 20)]
mod one_generation {
    use super::*;

    for_each_reference!(bench);

    #[divan::bench]
    fn packed(bencher: Bencher) {
        let word = |cells: &[i32]| cells.iter().rfold(0, |word, &cell| word << 1 | cell as u64);
        let words = |soup: &Board| -> Vec<u64> { soup.0.concat().chunks(64).map(word).collect() };
        on_the_soup(
            bencher,
            |soup| packed::Board::from_words(SIDE, SIDE, packed::Edges::Dead, &words(soup)),
            |board| board.advance(1, 1),
        );
    }

    #[divan::bench]
    fn hashlife(bencher: Bencher) {
        on_the_soup(
            bencher,
            |soup| Universe::from_cells(soup.pattern().cells()).unwrap(),
            |universe| universe.advance(1).unwrap(),
        );
    }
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

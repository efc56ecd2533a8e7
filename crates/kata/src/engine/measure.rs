//! What one answer takes to step a board.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fixtures::draw::{self, grouped};
use formats::Board;
use judge::{Case, Cost, Program};

use super::approaches::{Approach, INFINITE, SPARSE, STREAM};
use super::entrant::Entrant;
use super::{boards, chain, cores, for_each, stepping};

/// A rung that is on course to take longer is not waited for.
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// Past this, even one generation of a set is a long wait, and so is sending it to a program.
const LARGEST_SET: u128 = 2_000_000;
/// A quick run is repeated until this is spent, and its best time kept.
const REPEAT_FOR: Duration = Duration::from_millis(25);
/// A program is sent the board anew for each call, so it gets no more than these.
const MOST_CALLS: usize = 200;
/// A run that is longer evens out by itself, and is not repeated.
pub(super) const QUICK: Duration = Duration::from_millis(300);
/// The side of a board that any answer steps in a moment.
const SAMPLE: usize = 64;

/// What an answer made of a board.
pub(crate) struct Stepped {
    pub(crate) population: u128,
    pub(crate) cost: Cost,
    /// None if there are too many cells to list.
    pub(crate) board: Option<Board>,
    pub(super) reached_the_end: bool,
    /// What was asked, if it was asked of a program.
    pub(super) case: Option<Case>,
}

/// Steps each of the `starts`, which must have the rung's edges, with each of the `entrants`.
pub(super) fn measure(
    entrants: &[Entrant],
    starts: &[Board],
    generations: u64,
) -> Vec<Result<Vec<Stepped>>> {
    // Programs can be weighed together, but each must be timed alone.
    let weighed = for_each(entrants, |entrant| match entrant.program()? {
        Some(program) => weigh(program, starts, generations),
        None => Ok(Vec::new()),
    });
    let timed = |(entrant, weighed): (&Entrant, Result<Vec<Stepped>>)| {
        let Some(program) = entrant.program()? else {
            let stepped = |start| inside_kata(entrant.rung, start, generations);
            return starts.iter().map(stepped).collect();
        };
        let mut results = weighed?;
        time_again(program, &mut results)?;
        Ok(results)
    };
    entrants.iter().zip(weighed).map(timed).collect()
}

fn weigh(program: &Program, starts: &[Board], generations: u64) -> Result<Vec<Stepped>> {
    let asked = |start| {
        Ok(case(start)?
            .for_generations(generations)
            .with_workers(cores()))
    };
    let cases = starts.iter().map(asked).collect::<Result<Vec<_>>>()?;
    let weighed = program.weigh(&cases, LONGEST_RUN)?;
    let mut results = Vec::new();
    for ((start, case), (live, cost)) in starts.iter().zip(cases).zip(weighed) {
        results.push(Stepped {
            population: live.cells().len() as u128,
            cost,
            board: Some(boards::placed(&live, boards::bounds(start))),
            reached_the_end: false,
            case: Some(case),
        });
    }
    Ok(results)
}

/// Gives a program a fresh process in which to better its times.
pub(super) fn time_again(program: &Program, results: &mut [Stepped]) -> Result<()> {
    let with_its_calls = |result: &Stepped| {
        let calls_in = |time: Duration| time.div_duration_f64(result.cost.time) as usize;
        let fewest = calls_in(QUICK).clamp(1, 3);
        Some((
            result.case.clone()?,
            calls_in(REPEAT_FOR).clamp(fewest, MOST_CALLS),
        ))
    };
    let cases: Vec<_> = results.iter().filter_map(with_its_calls).collect();
    for (result, time) in results.iter_mut().zip(program.time(&cases, LONGEST_RUN)?) {
        result.cost.time = result.cost.time.min(time);
    }
    Ok(())
}

/// Refuses a job that is too large for a program, which tells nothing until it has finished.
pub(super) fn check_the_size(
    rung: &Approach,
    program: &Program,
    start: &Board,
    generations: u64,
) -> Result<()> {
    ensure!(
        *rung != STREAM || generations <= chain::LONGEST,
        "too many steps to chain"
    );
    let population = boards::population(start)?;
    ensure!(population <= LARGEST_SET, too_many_cells());
    let sample = soup(rung, SAMPLE)?;
    let (cells, in_the_sample) = match boards::bounds(start).filter(|_| !is_a_set(rung)) {
        Some(bounds) => (boards::window(bounds).area(), SAMPLE * SAMPLE),
        None => (population.max(1), sample.live().cells().len()),
    };
    let samples = cells as f64 * generations as f64 / in_the_sample as f64;
    if samples > 10.0 {
        let (_, cost) = program.weigh(&[sample], LONGEST_RUN)?.remove(0);
        let projected = cost.time.as_secs_f64() * samples;
        ensure!(projected < LONGEST_RUN.as_secs_f64(), too_slow());
    }
    Ok(())
}

/// Whether a set answer's memory for each live cell stays level on a board of 16 times the size.
pub(super) fn follows_the_live_cells(rung: &Approach, program: &Program) -> Result<bool> {
    let cases = [soup(rung, SAMPLE / 4)?, soup(rung, SAMPLE)?];
    let weighed = program.weigh(&cases, LONGEST_RUN)?;
    // A hash table may have just doubled, or be about to.
    Ok(weighed[1].1.extra_bytes <= 16 * 4 * weighed[0].1.extra_bytes)
}

fn soup(rung: &Approach, side: usize) -> Result<Case> {
    let board = boards::matrix(&fixtures::Board::random(side, side, 30, 289));
    case(&boards::with_edges(board, rung.edges[0], 0)?)
}

/// `board` as an answer is given it, with its top-left corner at (0, 0).
pub(crate) fn case(board: &Board) -> Result<Case> {
    let bounds = boards::bounds(board);
    // Answers may differ on these, and neither is wrong.
    ensure!(
        !bounds.is_some_and(|bounds| bounds.wraps && bounds.rows.min(bounds.cols) < 3),
        "wrapped boards are judged from 3 x 3 up"
    );
    Ok(Case::new(
        bounds.map(|bounds| (bounds.rows, bounds.cols)),
        boards::from_the_corner(board)?,
    ))
}

fn is_a_set(rung: &Approach) -> bool {
    [&SPARSE, &INFINITE].contains(&rung)
}

fn too_many_cells() -> String {
    format!("over {} live cells take too long", grouped(LARGEST_SET))
}

fn too_slow() -> String {
    format!("it would take over {}", draw::time(LONGEST_RUN))
}

fn inside_kata(rung: &Approach, board: &Board, generations: u64) -> Result<Stepped> {
    ensure!(
        !is_a_set(rung) || boards::population(board)? <= LARGEST_SET,
        too_many_cells()
    );
    let threads = cores();
    let mut engine = (rung.load)(board, threads)?;
    if engine.leaps() {
        // A leap cannot be cut short, so try shorter ones first.
        for halvings in (1..generations.checked_ilog2().unwrap_or(0)).rev() {
            let mut trial = (rung.load)(board, threads)?;
            let took = stepping::timed(&mut *trial, generations >> halvings)?;
            ensure!(took * halvings.min(5) < LONGEST_RUN / 2, too_slow());
        }
    }
    let started = Instant::now();
    let on_course = |done: u64| {
        let spent = started.elapsed();
        let projected = spent.as_secs_f64() * generations as f64 / done as f64;
        // The first moments are too noisy to project from.
        let is_too_slow =
            done < generations && spent > 8 * REPEAT_FOR && projected > LONGEST_RUN.as_secs_f64();
        ensure!(!is_too_slow, too_slow());
        Ok(())
    };
    let mut cost = stepping::measured(&mut *engine, generations, &on_course)?;

    // Counting slows the allocator, so the repeats go without it.
    while started.elapsed() < REPEAT_FOR {
        let mut again = (rung.load)(board, threads)?;
        cost.time = cost
            .time
            .min(stepping::advance(&mut *again, generations, |_| Ok(()))?);
    }
    Ok(Stepped {
        population: engine.population()?,
        cost,
        board: engine.board().ok(),
        reached_the_end: engine.reached_the_end(),
        case: None,
    })
}

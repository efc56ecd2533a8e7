//! One function for each signature that an answer can have.

use std::collections::HashSet;
use std::io;

use super::exchange::{Request, done, serve};
use super::meter::{Cost, measure, sees_threads_start};
use super::overlap::watching;

/// Serves an answer with LeetCode's signature. Like its siblings, it ends the
/// process when the requests run out.
pub fn serve_grid(answer: fn(&mut Vec<Vec<i32>>)) {
    serve(&|request| step_grid(request, request.generations, &answer));
}

/// Serves an answer whose cells are booleans.
pub fn serve_rolling(answer: fn(&mut Vec<Vec<bool>>)) {
    serve(&|request| step_grid(request, request.generations, &answer));
}

/// Serves an answer that also takes a number of workers.
pub fn serve_parallel(answer: fn(&mut Vec<Vec<i32>>, usize)) {
    serve(&|request| {
        let step = |board: &mut _| answer(board, request.workers);
        step_grid(request, request.generations, &step)
    });
}

type Counts = [usize];

/// Serves an answer that also takes the counts for birth and for survival.
pub fn serve_rules(answer: fn(&mut Vec<Vec<i32>>, &Counts, &Counts)) {
    serve(&|request| {
        let counts = |mask: u16| (0..=8).filter(|n| (mask >> n) & 1 == 1).collect();
        let [born, survives]: [Vec<usize>; 2] = request.rule.map(counts);
        let step = |board: &mut _| answer(board, &born, &survives);
        step_grid(request, request.generations, &step)
    });
}

/// Serves an answer that runs all the generations in one call.
pub fn serve_settle(answer: fn(&mut Vec<Vec<i32>>, u64)) {
    serve(&|request| step_grid(request, 1, &|board| answer(board, request.generations)));
}

type LiveSet<T> = HashSet<(T, T)>;

/// Serves an answer that steps the live cells of a bounded board.
pub fn serve_sparse(answer: fn(&LiveSet<usize>, usize, usize) -> LiveSet<usize>) {
    serve(&|request| {
        let cells = request.live.iter();
        let mut live = cells.map(|&(r, c)| (r as usize, c as usize)).collect();
        let step = &mut || live = answer(&live, request.rows, request.cols);
        let cost = repeat(request.generations, step);
        // A coordinate that wrapped below zero reads best as a negative one.
        let mut cells = live.iter().map(|&(r, c)| (r as i64, c as i64, 1));
        done(cost, &mut cells)
    });
}

/// Serves an answer that steps live cells on the plane.
pub fn serve_infinite(answer: fn(&LiveSet<i64>) -> LiveSet<i64>) {
    serve(&|request| {
        let mut live = request.live.iter().copied().collect();
        let cost = repeat(request.generations, &mut || live = answer(&live));
        done(cost, &mut live.iter().map(|&(row, col)| (row, col, 1)))
    });
}

/// Steps live cells inside the meter that it is given, with the rows, the columns and the
/// generations. It also says whether its coordinates have only 32 bits.
pub type Way = fn(&[(i64, i64)], [i64; 3], Meter<'_>) -> (Vec<(i64, i64)>, bool);
type Meter<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

/// Serves an answer of the learner's own design, in whichever of `ways` is asked for.
pub fn serve_ways(ways: &[Way]) {
    serve(&|request| {
        let (rows, cols) = (request.rows as i64, request.cols as i64);
        let (numbers, mut cost) = ([rows, cols, request.generations as i64], Cost::default());
        let meter: Meter<'_> = &mut |call| cost = measure(call);
        let (live, is_narrow) = ways[request.way](&request.live, numbers, meter);
        let narrow = if is_narrow { "narrow\n" } else { "" };
        narrow.to_owned() + &done(cost, &mut live.iter().map(|&(row, col)| (row, col, 1)))
    });
}

/// The rows that go into, and come out of, a streaming answer.
pub type Rows = Box<dyn Iterator<Item = io::Result<Vec<u8>>>>;

/// Serves an answer that maps a stream of rows to the next generation's.
pub fn serve_stream(answer: fn(Rows) -> Rows) {
    serve(&|request| {
        let (board, broken_row) = (request.board::<u8>(), request.broken_row);
        // Each row is allocated as it is read, so that hoarding them counts.
        let read = move |row: usize| match broken_row {
            Some(broken) if row == broken => Err(io::Error::other("the disk failed")),
            _ => Ok(board[row].clone()),
        };
        let mut source: Option<Rows> = Some(Box::new((0..request.rows).map(read)));
        let mut next = request.board::<u8>();
        let (mut received, mut even, mut failed) = (0, true, false);
        let cost = measure(&mut || {
            let Some(rows) = source.take() else { return };
            let rows = (0..request.generations).fold(rows, |rows, _| answer(rows));
            for row in rows.take(request.rows + 1) {
                let Ok(row) = row else { return failed = true };
                even &= row.len() == request.cols;
                for (cell, &value) in next.get_mut(received).into_iter().flatten().zip(&row) {
                    *cell = value;
                }
                received += 1;
            }
        });
        match (failed, even && received == request.rows) {
            (true, _) => format!("error {received}"),
            (false, false) => format!("reshaped {received}"),
            (false, true) => done_with_grid(cost, &next),
        }
    });
}

fn repeat(calls: u64, call: &mut dyn FnMut()) -> Cost {
    measure(&mut || (0..calls).for_each(|_| call()))
}

fn step_grid<T>(request: &Request, calls: u64, step: &dyn Fn(&mut Vec<Vec<T>>)) -> String
where
    T: Copy + From<bool> + Into<i32>,
{
    let mut board = request.board();
    let load = [request.rows * request.cols, request.workers];
    let cost = watching(load, sees_threads_start, &mut || {
        repeat(calls, &mut || step(&mut board))
    });
    if board.len() != request.rows || board.iter().any(|row| row.len() != request.cols) {
        return format!("reshaped {}", board.len());
    }
    done_with_grid(cost, &board)
}

fn done_with_grid<T: Copy + Into<i32>>(cost: Cost, board: &[Vec<T>]) -> String {
    let mut cells = Vec::new();
    for (row, values) in (0..).zip(board) {
        for (col, &value) in (0..).zip(values) {
            if value.into() != 0 {
                cells.push((row, col, value.into()));
            }
        }
    }
    done(cost, &mut cells.into_iter())
}

//! The child's side of the judge: read a request, call the answer, write what
//! happened. This file uses only `std`, so that `rustc` alone can build it.
//!
//! Requests and replies are lines of text in two files, which leaves standard
//! output to the answer's own prints. `docs/architecture.md` has the format.
//!
//! Linking this module installs its counting allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashSet;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write as _};
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, mem, panic, process, thread};

pub(crate) const REQUESTS: &str = "JUDGE_REQUESTS";
pub(crate) const REPLIES: &str = "JUDGE_REPLIES";
/// Printed first, to tell the answer's prints from a test runner's.
pub(crate) const PRINTS_BEGIN: char = '\u{2}';
pub(crate) const MEMORY_CAP: isize = 400 << 20;
pub(crate) const STACK_SIZE: usize = 2 << 20;

/// What one call took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Wall-clock time.
    pub time: Duration,
    /// The most heap memory held at once, beyond what was held before.
    pub extra_bytes: usize,
}

/// Runs `work` and counts what the whole process allocates meanwhile.
pub fn measure(work: &mut dyn FnMut()) -> Cost {
    let was_counting = COUNTING.swap(true, Relaxed);
    let before = BYTES.load(Relaxed);
    PEAK.store(before, Relaxed);
    let started = Instant::now();
    work();
    let time = started.elapsed();
    COUNTING.store(was_counting, Relaxed);
    let extra_bytes = (PEAK.load(Relaxed) - before) as usize;
    Cost { time, extra_bytes }
}

/// Serves an answer with LeetCode's signature. Like its siblings, it ends the
/// process when the requests run out.
pub fn serve_grid(answer: fn(&mut Vec<Vec<i32>>)) {
    serve(&|request| step_grid(request, &|board| answer(board)));
}

/// Serves an answer that also takes a number of workers.
pub fn serve_parallel(answer: fn(&mut Vec<Vec<i32>>, usize)) {
    serve(&|request| step_grid(request, &|board| answer(board, request.workers)));
}

type LiveSet<T> = HashSet<(T, T)>;

/// Serves an answer that steps the live cells of a bounded board.
pub fn serve_sparse(answer: fn(&LiveSet<usize>, usize, usize) -> LiveSet<usize>) {
    serve(&|request| {
        let cells = request.live.iter();
        let mut live = cells.map(|&(r, c)| (r as usize, c as usize)).collect();
        let cost = request.repeat(&mut || live = answer(&live, request.rows, request.cols));
        // A coordinate that wrapped below zero reads best as a negative one.
        done(
            cost,
            &mut live.iter().map(|&(r, c)| (r as i64, c as i64, 1)),
        )
    });
}

/// Serves an answer that steps live cells on the plane.
pub fn serve_infinite(answer: fn(&LiveSet<i64>) -> LiveSet<i64>) {
    serve(&|request| {
        let mut live = request.live.iter().copied().collect();
        let cost = request.repeat(&mut || live = answer(&live));
        done(cost, &mut live.iter().map(|&(row, col)| (row, col, 1)))
    });
}

/// The rows that go into, and come out of, a streaming answer.
pub type Rows = Box<dyn Iterator<Item = io::Result<Vec<u8>>>>;

/// Serves an answer that maps a stream of rows to the next generation's.
pub fn serve_stream(answer: fn(Rows) -> Rows) {
    serve(&|request| {
        let (board, broken_row) = (request.board(), request.broken_row);
        // Each row is allocated as it is read, so that hoarding them counts.
        let read = move |row: usize| match broken_row {
            Some(broken) if row == broken => Err(io::Error::other("the disk failed")),
            _ => Ok(board[row].iter().map(|&cell| cell as u8).collect()),
        };
        let mut source: Option<Rows> = Some(Box::new((0..request.rows).map(read)));
        let mut next = request.board();
        let (mut received, mut even, mut failed) = (0, true, false);
        let cost = measure(&mut || {
            let Some(rows) = source.take() else { return };
            let rows = (0..request.generations).fold(rows, |rows, _| answer(rows));
            for row in rows.take(request.rows + 1) {
                let Ok(row) = row else { return failed = true };
                even &= row.len() == request.cols;
                for (cell, &value) in next.get_mut(received).into_iter().flatten().zip(&row) {
                    *cell = value.into();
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

struct Request {
    generations: u64,
    workers: usize,
    broken_row: Option<usize>,
    rows: usize,
    cols: usize,
    live: Vec<(i64, i64)>,
}

impl Request {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let mut next = || words.next()?.parse::<i64>().ok();
        let mut request = Self {
            generations: next()? as u64,
            workers: next()? as usize,
            broken_row: next()?.try_into().ok(),
            rows: next()? as usize,
            cols: next()? as usize,
            live: Vec::new(),
        };
        while let Some(row) = next() {
            request.live.push((row, next()?));
        }
        Some(request)
    }

    fn board(&self) -> Vec<Vec<i32>> {
        let mut board = vec![vec![0; self.cols]; self.rows];
        for &(row, col) in &self.live {
            board[row as usize][col as usize] = 1;
        }
        board
    }

    fn repeat(&self, step: &mut dyn FnMut()) -> Cost {
        measure(&mut || (0..self.generations).for_each(|_| step()))
    }
}

fn step_grid(request: &Request, step: &dyn Fn(&mut Vec<Vec<i32>>)) -> String {
    let mut board = request.board();
    let cost = request.repeat(&mut || step(&mut board));
    if board.len() != request.rows || board.iter().any(|row| row.len() != request.cols) {
        return format!("reshaped {}", board.len());
    }
    done_with_grid(cost, &board)
}

fn done_with_grid(cost: Cost, board: &[Vec<i32>]) -> String {
    let mut cells = Vec::new();
    for (row, values) in (0..).zip(board) {
        for (col, &value) in (0..).zip(values) {
            if value != 0 {
                cells.push((row, col, value));
            }
        }
    }
    done(cost, &mut cells.into_iter())
}

fn done(cost: Cost, cells: &mut dyn Iterator<Item = (i64, i64, i32)>) -> String {
    let (nanos, threads) = (cost.time.as_nanos(), THREADS.swap(0, Relaxed));
    let mut reply = format!("done {nanos} {} {threads}", cost.extra_bytes);
    for (row, col, value) in cells {
        let _ = write!(reply, " {row} {col} {value}");
    }
    reply
}

static REPLY_FILE: OnceLock<File> = OnceLock::new();
static FIRST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Writes at once, so that the judge knows which request was the fatal one.
fn send(line: &str) {
    if let Some(mut file) = REPLY_FILE.get() {
        let _ = file.write_all(line.as_bytes());
    }
}

fn serve(call: &(dyn Fn(&Request) -> String + Sync)) -> ! {
    panic::set_hook(Box::new(record_panic));
    thread::scope(|scope| {
        // The same stack on every platform, so the same answers overflow it.
        let worker = thread::Builder::new().stack_size(STACK_SIZE);
        let answer_all = || process::exit(i32::from(answer_requests(call).is_none()));
        if worker.spawn_scoped(scope, answer_all).is_ok() {
            wait_for_the_judge_to_die();
        }
        process::exit(1)
    })
}

fn answer_requests(call: &dyn Fn(&Request) -> String) -> Option<()> {
    let requests = BufReader::new(File::open(env::var_os(REQUESTS)?).ok()?);
    let replies = File::options().append(true).open(env::var_os(REPLIES)?);
    REPLY_FILE.set(replies.ok()?).ok()?;
    // This also allocates standard output's buffer before counting starts.
    println!("{PRINTS_BEGIN}");
    SEEN.set(true);
    BYSTANDER.set(false);
    COUNTING.store(true, Relaxed);
    send("ready\n");
    for line in requests.lines() {
        let request = Request::parse(&line.ok()?)?;
        let result = panic::catch_unwind(panic::AssertUnwindSafe(|| call(&request)));
        let panic = mem::take(&mut *FIRST_PANIC.lock().ok()?);
        let _ = io::stdout().flush();
        send(&(result.unwrap_or_else(|_| format!("panic {panic}")) + "\n"));
    }
    Some(())
}

/// Keeps the first, since a worker's panic says more than the join's.
fn record_panic(info: &panic::PanicHookInfo<'_>) {
    let payload = info.payload();
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    let message = payload.downcast_ref::<&str>().copied().or_else(owned);
    let place = info.location().map(ToString::to_string).unwrap_or_default();
    if let Ok(mut first) = FIRST_PANIC.lock()
        && first.is_empty()
    {
        let message = message.unwrap_or("(no message)").chars().take(300);
        *first = place + "\t";
        first.extend(message.map(|c| if c.is_control() { ' ' } else { c }));
    }
}

/// Lets an endless loop end when a killed judge can no longer end it.
fn wait_for_the_judge_to_die() {
    #[cfg(unix)]
    let parent = std::os::unix::process::parent_id;
    #[cfg(not(unix))]
    let parent = || 0;
    let judge = parent();
    while parent() == judge {
        thread::sleep(Duration::from_millis(50));
    }
}

static COUNTING: AtomicBool = AtomicBool::new(false);
static BYTES: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static BLOCKS: AtomicIsize = AtomicIsize::new(0);
static THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SEEN: Cell<bool> = const { Cell::new(false) };
    /// Set on the threads that were already running when serving began.
    static BYSTANDER: Cell<bool> = const { Cell::new(false) };
}

fn count(bytes: isize, blocks: isize) {
    /// What the system allocator may add to each block, however small.
    const OVERHEAD: isize = 32;
    // A test runner's threads may still be busy while the answer is measured.
    let serving = REPLY_FILE.get().is_some();
    if !serving {
        BYSTANDER.set(true);
    }
    if !COUNTING.load(Relaxed) || (serving && BYSTANDER.get()) {
        return;
    }
    // A new thread frees its own start-up data, so every one passes here.
    if !SEEN.replace(true) {
        THREADS.fetch_add(1, Relaxed);
    }
    let held = BYTES.fetch_add(bytes, Relaxed).saturating_add(bytes);
    let blocks = BLOCKS.fetch_add(blocks, Relaxed) + blocks;
    PEAK.fetch_max(held, Relaxed);
    if held > MEMORY_CAP - blocks * OVERHEAD && serving {
        COUNTING.store(false, Relaxed);
        send("memory\n");
        process::exit(1);
    }
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[expect(
    unsafe_code,
    reason = "an allocator is the only way to see every allocation"
)]
// SAFETY: each method passes its arguments to `System` unchanged, and `count`
// neither allocates nor unwinds.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize, 1);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize, 1);
        // SAFETY: as above.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize, 0);
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize), -1);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

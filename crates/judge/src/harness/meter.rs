//! Time and heap memory, as an allocator sees them.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::channel::{self, MEMORY_CAP};
use super::overlap;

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
    let on_the_processor = || IS_TIMING.load(Relaxed).then(overlap::processor_time)?;
    let (used_before, started) = (on_the_processor(), Instant::now());
    work();
    let mut time = started.elapsed();
    if let Some((before, after)) = used_before.zip(on_the_processor()) {
        time = time.min(after - before);
    }
    COUNTING.store(was_counting, Relaxed);
    let extra_bytes = (PEAK.load(Relaxed) - before) as usize;
    Cost { time, extra_bytes }
}

/// From now on, this thread and every new one is the answer's. If it is being
/// timed, any wait for a busy processor is left out.
pub(super) fn start_counting(mode: &str) {
    IS_TIMING.store(mode == "time", Relaxed);
    SEEN.set(true);
    // Counting slows the allocator, which would spoil a comparison of times.
    BYSTANDER.set(mode == "plain" && channel::setting(channel::COMPARING).is_some());
    COUNTING.store(true, Relaxed);
}

/// Whether a new thread passes through the allocator before it does its work.
pub(super) fn sees_threads_start() -> bool {
    thread::spawn(|| SEEN.get()).join().unwrap_or(false)
}

static COUNTING: AtomicBool = AtomicBool::new(false);
static IS_TIMING: AtomicBool = AtomicBool::new(false);
static BYTES: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static BLOCKS: AtomicIsize = AtomicIsize::new(0);

thread_local! {
    static SEEN: Cell<bool> = const { Cell::new(false) };
    /// Set on the threads that were already running when serving began.
    static BYSTANDER: Cell<bool> = const { Cell::new(false) };
}

fn count(bytes: isize, blocks: isize) {
    /// What the system allocator may add to each block, however small.
    const OVERHEAD: isize = 32;
    // A test runner's threads may still be busy while the answer is measured.
    let serving = channel::is_serving();
    if !serving {
        BYSTANDER.set(true);
    }
    if !COUNTING.load(Relaxed) || (serving && BYSTANDER.get()) {
        return;
    }
    // A new thread frees its own start-up data, so every one passes here.
    if !SEEN.replace(true) {
        overlap::arrive(blocks < 0);
    }
    let held = BYTES.fetch_add(bytes, Relaxed).saturating_add(bytes);
    let blocks = BLOCKS.fetch_add(blocks, Relaxed) + blocks;
    PEAK.fetch_max(held, Relaxed);
    if held > MEMORY_CAP - blocks * OVERHEAD && serving {
        COUNTING.store(false, Relaxed);
        channel::send("memory\n");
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

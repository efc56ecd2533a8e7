//! Ctrl-C, and other requests to stop. By default the program clears up its
//! temporary files and exits; a command with more to do can [`defer`] that.
//! The judge's child process notices that we are gone, and ends by itself.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};

static RAISED: AtomicBool = AtomicBool::new(false);
static DEFERRED: AtomicBool = AtomicBool::new(false);
static LITTER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Whether the command should wind down.
pub(crate) fn raised() -> bool {
    RAISED.load(SeqCst)
}

pub(crate) fn raise() {
    RAISED.store(true, SeqCst);
}

/// Gives the handler a moment, when a child has seen Ctrl-C before we have.
pub(crate) fn wait_for_it() {
    thread::sleep(Duration::from_millis(100));
}

/// From now on the caller watches [`raised`], and stops in its own way.
pub(crate) fn defer() {
    DEFERRED.store(true, SeqCst);
    listen();
}

/// Removes a temporary file or folder, should an interrupt skip its `Drop`.
pub(crate) fn clear_up(path: &Path) {
    litter().push(path.into());
    listen();
}

fn litter() -> MutexGuard<'static, Vec<PathBuf>> {
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    static LISTENING: Once = Once::new();
    // Without a handler Ctrl-C still works; it only leaves the litter.
    LISTENING.call_once(|| _ = ctrlc::set_handler(handle));
}

fn handle() {
    let asked_before = RAISED.swap(true, SeqCst);
    if DEFERRED.load(SeqCst) && !asked_before {
        return;
    }
    for path in litter().iter() {
        // Twice, since a compiler may still be writing into the folder.
        let _ = fs::remove_file(path)
            .or_else(|_| fs::remove_dir_all(path))
            .or_else(|_| fs::remove_dir_all(path));
    }
    process::exit(130);
}

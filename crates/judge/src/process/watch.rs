//! Keeping a child process within bounds, and leaving nothing of it behind.

use std::fs::{self, File};
use std::io::{self, PipeReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::group::ProcessGroup;
use crate::contract::Fatal;
use crate::harness::channel::CANNOT_REPLY;

/// A virus scanner can hold up a new executable for a long time.
const START_UP: Duration = Duration::from_secs(30);
/// No way of printing takes longer than this for a byte.
const SLOWEST_BYTE: Duration = Duration::from_micros(2);

/// A running program: how long it has had, what it has printed, and whether it
/// has tried to read. Nothing of it is left once this is dropped.
pub struct Watch {
    group: ProcessGroup,
    /// The child shares this file's position, so any read of it shows.
    input: File,
    elapsed: Duration,
    prints: Arc<Mutex<Prints>>,
    closed: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Prints {
    /// The start, and the last few kilobytes.
    kept: Vec<u8>,
    total: usize,
}

impl Watch {
    /// A program that has printed this many bytes is not waited for.
    pub const FLOOD: usize = 8 << 20;

    /// Starts `command` in `folder`, and keeps the first `kept` bytes that it prints.
    pub fn start(mut command: Command, folder: &Path, kept: usize) -> io::Result<Self> {
        fs::write(folder.join("input"), "\n")?;
        let input = File::open(folder.join("input"))?;
        let (reader, writer) = io::pipe()?;
        command.current_dir(folder).stdin(input.try_clone()?);
        command.stdout(writer.try_clone()?).stderr(writer);
        let group = ProcessGroup::spawn(command)?;
        let prints = Arc::<Mutex<Prints>>::default();
        let (open, closed) = mpsc::channel();
        let shared = Arc::clone(&prints);
        thread::spawn(move || {
            let _open = open;
            drain(reader, &shared, kept);
        });
        Ok(Self {
            group,
            input,
            elapsed: Duration::ZERO,
            prints,
            closed,
        })
    }

    /// Waits for a moment, and gives the program's status if it has ended.
    pub fn tick(&mut self) -> io::Result<Option<ExitStatus>> {
        let asleep = Instant::now();
        thread::sleep(Duration::from_micros(500));
        // A stalled or suspended machine is not the program's fault.
        self.elapsed += asleep.elapsed().min(Duration::from_millis(50));
        self.group.child.try_wait()
    }

    /// Whether it has run for longer than `limit`, without the time spent in the
    /// queue for a processor. Only Linux tells us that.
    pub fn has_had(&self, limit: Duration) -> bool {
        let queued = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.group.child.id())).ok()?;
            let waits = threads.filter_map(|thread| {
                let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
                figures.split(' ').nth(1)?.parse().ok()
            });
            waits.max().map(Duration::from_nanos)
        };
        self.elapsed > limit && self.elapsed - limit > queued().unwrap_or_default()
    }

    /// The memory that it holds, which only Linux tells us.
    pub fn kilobytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.group.child.id())).ok()?;
        let (_, rest) = status.split_once("VmRSS:")?;
        rest.split_whitespace().next()?.parse().ok()
    }

    /// How many bytes it has printed.
    pub fn printed(&self) -> usize {
        lock(&self.prints).total
    }

    /// Whether it has read from standard input.
    pub fn has_read(&self) -> bool {
        (&self.input).stream_position().is_ok_and(|read| read > 0)
    }

    /// Ends it, and gives what was kept of its output and its errors together.
    pub fn end(self) -> String {
        drop(self.group);
        // A process that has left the group may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        String::from_utf8_lossy(&lock(&self.prints).kept).into()
    }

    /// Waits for a harness to stop, and says why an unanswered request would be
    /// its fault. One call may take `patience`. None means that `total` was spent.
    pub(super) fn wait_for_replies(
        &mut self,
        replies: &File,
        patience: Duration,
        total: Duration,
    ) -> io::Result<Option<Fatal>> {
        let (mut written, mut printed_before) = (0, 0);
        let (mut first_reply, mut last_reply) = (None, Duration::ZERO);
        loop {
            if let Some(status) = self.tick()? {
                return exited(status, replies).map(Some);
            }
            let length = replies.metadata()?.len();
            if length > written {
                (written, last_reply, printed_before) = (length, self.elapsed, self.printed());
                // Only between calls, so that a late endless loop is still caught.
                let began = first_reply.get_or_insert(last_reply);
                if self.has_had(began.saturating_add(total)) {
                    return Ok(None);
                }
            }
            let printed = self.printed() - printed_before;
            let limit = first_reply.map_or(START_UP, |_| patience);
            if printed > Self::FLOOD {
                return Ok(Some(Fatal::Flood));
            }
            if self.has_had(last_reply + limit) {
                let explained = SLOWEST_BYTE * printed as u32 >= limit / 2;
                return Ok(Some(if explained {
                    Fatal::Flood
                } else {
                    Fatal::Timeout(limit)
                }));
            }
        }
    }
}

fn drain(mut reader: PipeReader, prints: &Mutex<Prints>, start: usize) {
    const END: usize = 4096;
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = reader.read(&mut chunk) {
        let mut prints = lock(prints);
        prints.total += length;
        // A zero is the harness checking that we are still here.
        let printed = chunk[..length].iter().filter(|&&byte| byte != 0);
        prints.kept.extend(printed);
        let (held, total) = (prints.kept.len(), prints.total);
        if held > start + END {
            prints.kept.drain(start..held - END);
        }
        drop(prints);
        // Waking us for every line would slow the program down.
        if total > END && length < END {
            thread::sleep(Duration::from_micros(500));
        }
    }
}

fn lock(prints: &Mutex<Prints>) -> MutexGuard<'_, Prints> {
    prints.lock().unwrap_or_else(PoisonError::into_inner)
}

fn exited(status: ExitStatus, mut replies: &File) -> io::Result<Fatal> {
    // On Windows, Ctrl-C reaches the child too, and that is no crash of its own.
    if status.code() == Some(0xC000_013A_u32.cast_signed()) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    // Windows ends a program so when its stack overflows.
    if status.code() == Some(0xC000_00FD_u32.cast_signed()) {
        return Ok(Fatal::StackOverflow);
    }
    // An answer may exit with this status too, so see whether the disk is full.
    if status.code() == Some(CANNOT_REPLY)
        && let Err(cause) = replies.write_all(&[b' '; 1 << 16])
    {
        let message = format!("cannot write to the temporary folder: {cause}");
        return Err(io::Error::other(message));
    }
    Ok(Fatal::Exited(status.to_string()))
}

/// A new folder that is removed when dropped.
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(crate) fn inside(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        let mut number = 0;
        loop {
            let path = parent.join(format!("judge-{}-{number}", process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                result => return result.map(|()| Self(path)),
            }
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

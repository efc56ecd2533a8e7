//! The judge's side of the exchange: start the child, watch it, end it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, PipeReader, Read, Seek};
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use fixtures::{Edges, Pattern};

use crate::harness::{PRINTS_BEGIN, REPLIES, REQUESTS};
use crate::trial::{Fatal, Outcome, Trial};
use crate::{Case, Cost};

/// A virus scanner can hold up a new executable for a long time.
const START_UP: Duration = Duration::from_secs(30);

/// An executable that answers the harness's requests.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    scratch: PathBuf,
}

/// How long a run may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// One call that takes longer has timed out.
    pub(crate) call: Duration,
    /// After this, the remaining cases go unasked.
    pub(crate) total: Duration,
}

impl Limits {
    pub(crate) const fn each(call: Duration) -> Self {
        let total = Duration::MAX;
        Self { call, total }
    }
}

impl Program {
    /// The executable at the absolute `path`. Each run makes a folder inside
    /// `scratch`, and removes it afterwards.
    pub fn new(path: PathBuf, scratch: PathBuf) -> Self {
        let args = Vec::new();
        Self {
            path,
            args,
            scratch,
        }
    }

    /// The same executable, started with these arguments.
    pub fn with_args(self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let args = args.into_iter().map(Into::into).collect();
        Self { args, ..self }
    }

    /// The live cells that the answer makes of `case`, and its best cost over
    /// `repeats` calls. None if it gives no board, or none within `patience`.
    pub fn step(
        &self,
        case: &Case,
        repeats: usize,
        patience: Duration,
    ) -> io::Result<Option<(Pattern, Cost)>> {
        let (cases, limits) = (vec![case.clone(); repeats], Limits::each(patience));
        let (outcomes, ()) = self.exchange(&cases, limits, None, || ())?;
        let boards = outcomes.into_iter().filter_map(|outcome| match outcome {
            Outcome::Done(got) => Some((got.live, got.cost)),
            _ => None,
        });
        Ok(boards.min_by_key(|(_, cost)| cost.time))
    }

    /// Asks `cases` in order, until one is fatal or the time is spent.
    pub(crate) fn run(
        &self,
        cases: Vec<Case>,
        edges: Edges,
        limits: Limits,
    ) -> io::Result<Vec<Trial>> {
        let oracle = || cases.iter().map(|case| case.expected(edges)).collect();
        let (mut outcomes, expected): (_, Vec<_>) = self.exchange(&cases, limits, None, oracle)?;
        // Only the runtime's last words tell an overflow from another crash.
        if let [earlier @ .., Outcome::Fatal(cause @ Fatal::Exited(_))] = &mut outcomes[..]
            && self
                .prints(&cases[earlier.len()], limits.call)?
                .contains("overflowed its stack")
        {
            *cause = Fatal::StackOverflow;
        }
        let asked = cases.into_iter().zip(expected).zip(outcomes);
        let trial = |((case, expected), outcome)| Trial {
            case,
            expected,
            outcome,
        };
        Ok(asked.map(trial).collect())
    }

    /// The start and the end of what the answer prints for `case`.
    pub(crate) fn prints(&self, case: &Case, patience: Duration) -> io::Result<String> {
        let (reader, writer) = io::pipe()?;
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(both_ends(reader)));
        let output = Some([writer.try_clone()?.into(), writer.into()]);
        self.exchange(
            std::slice::from_ref(case),
            Limits::each(patience),
            output,
            || (),
        )?;
        // A process that the answer started may hold the pipe open for ever.
        let bytes = receiver
            .recv_timeout(Duration::from_secs(1))
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let prints = text.split_once(&format!("{PRINTS_BEGIN}\n"));
        Ok(prints.map(|(_, prints)| prints.into()).unwrap_or_default())
    }

    /// Runs the child over `cases`, and `meanwhile` beside it.
    fn exchange<T: Send>(
        &self,
        cases: &[Case],
        limits: Limits,
        output: Option<[Stdio; 2]>,
        meanwhile: impl FnOnce() -> T + Send,
    ) -> io::Result<(Vec<Outcome>, T)> {
        thread::scope(|scope| {
            let meanwhile = scope.spawn(meanwhile);
            let outcomes = self.ask(cases, limits, output)?;
            let done = meanwhile
                .join()
                .map_err(|_| io::Error::other("the oracle failed"))?;
            Ok((outcomes, done))
        })
    }

    fn ask(
        &self,
        cases: &[Case],
        limits: Limits,
        output: Option<[Stdio; 2]>,
    ) -> io::Result<Vec<Outcome>> {
        let folder = Folder::inside(&self.scratch)?;
        let [requests, replies, input] =
            ["requests", "replies", "input"].map(|name| folder.0.join(name));
        let mut lines = String::new();
        cases.iter().for_each(|case| case.write_request(&mut lines));
        fs::write(&requests, lines)?;
        fs::write(&replies, "")?;
        // The child shares this file's position, so any read of it shows.
        fs::write(&input, "\n")?;
        let mut input = File::open(input)?;
        let [stdout, stderr] = output.unwrap_or([Stdio::null(), Stdio::null()]);
        let child = Command::new(&self.path)
            .args(&self.args)
            .env(REQUESTS, &requests)
            .env(REPLIES, &replies)
            .current_dir(&folder.0)
            .stdin(input.try_clone()?)
            .stdout(stdout)
            .stderr(stderr)
            .spawn()?;
        let ending = Running(child).watch(&File::open(&replies)?, limits)?;

        let mut outcomes = read_replies(&fs::read(&replies)?)?;
        if input.stream_position()? > 0 {
            return Ok(vec![Outcome::Fatal(Fatal::ReadInput)]);
        }
        if outcomes.len() < cases.len() && !matches!(outcomes.last(), Some(Outcome::Fatal(_))) {
            outcomes.extend(ending.map(Outcome::Fatal));
        }
        Ok(outcomes)
    }
}

fn read_replies(bytes: &[u8]) -> io::Result<Vec<Outcome>> {
    let text = String::from_utf8_lossy(bytes);
    // A child that was ended in mid-reply leaves half a line.
    let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
    let mut lines = whole_lines.lines();
    if lines.next() != Some("ready") {
        return Err(io::Error::other("the answer's process did not start"));
    }
    let garbled = || io::Error::other("the answer's process sent a garbled reply");
    lines
        .map(|line| Outcome::parse(line).ok_or_else(garbled))
        .collect()
}

/// Drains `reader`, and keeps a few kilobytes from each end.
fn both_ends(mut reader: PipeReader) -> Vec<u8> {
    const END: usize = 4096;
    let (mut kept, mut chunk) = (Vec::new(), [0; END]);
    while let Ok(length @ 1..) = reader.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        if kept.len() > 2 * END {
            kept.drain(END..kept.len() - END);
        }
    }
    kept
}

/// A child that is ended however its watcher returns.
struct Running(Child);

impl Running {
    /// Waits for the child to stop, and says why an unanswered request would
    /// be its fault. None means that the time for the whole run was spent.
    fn watch(mut self, replies: &File, limits: Limits) -> io::Result<Option<Fatal>> {
        let (mut written, mut silent, mut total) = (0, Duration::ZERO, Duration::ZERO);
        loop {
            if let Some(status) = self.0.try_wait()? {
                return Ok(Some(Fatal::Exited(status.to_string())));
            }
            let asleep = Instant::now();
            thread::sleep(Duration::from_micros(500));
            // A stalled or suspended machine is not the answer's fault.
            let tick = asleep.elapsed().min(Duration::from_millis(50));
            let length = replies.metadata()?.len();
            silent = if length > written {
                Duration::ZERO
            } else {
                silent + tick
            };
            total += if length > 0 { tick } else { Duration::ZERO };
            written = length;
            if silent > if written == 0 { START_UP } else { limits.call } {
                return Ok(Some(Fatal::Timeout(limits.call)));
            }
            // Only between calls, so that a late endless loop is still caught.
            if total > limits.total && silent.is_zero() {
                return Ok(None);
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A new folder that is removed when dropped.
struct Folder(PathBuf);

impl Folder {
    fn inside(parent: &std::path::Path) -> io::Result<Self> {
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

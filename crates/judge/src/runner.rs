//! The judge's side of the exchange: write the requests, run the child, read
//! its replies.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use fixtures::{Edges, Pattern};

use crate::child::{Folder, Limits, Running, both_ends};
use crate::harness::{PRINTS_BEGIN, REPLIES, REQUESTS};
use crate::trial::{Fatal, Outcome, Trial};
use crate::{Case, Cost};

/// An executable that answers the harness's requests.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    args: Vec<OsString>,
    scratch: PathBuf,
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
        let outcomes = self.ask(&cases, limits, None)?;
        let boards = outcomes.into_iter().filter_map(|outcome| match outcome {
            Outcome::Done(got) => Some((got.live, got.cost)),
            _ => None,
        });
        Ok(boards.min_by_key(|(_, cost)| cost.time))
    }

    /// Asks `cases` in order, until one is fatal or the time is spent. A long
    /// list is dealt out to two children.
    pub(crate) fn run(
        &self,
        cases: Vec<Case>,
        edges: Edges,
        limits: Limits,
    ) -> io::Result<Vec<Trial>> {
        if cases.len() < 2000 {
            return self.run_one_child(cases, edges, limits);
        }
        let mut hands = [Vec::new(), Vec::new()];
        for (index, case) in cases.into_iter().enumerate() {
            // In pairs, since a parallel answer's cases alternate light and heavy.
            hands[index / 2 % 2].push(case);
        }
        let [first, second] = hands;
        thread::scope(|scope| {
            let second = scope.spawn(|| self.run_one_child(second, edges, limits));
            let mut trials = self.run_one_child(first, edges, limits)?;
            trials.extend(second.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            Ok(trials)
        })
    }

    fn run_one_child(
        &self,
        cases: Vec<Case>,
        edges: Edges,
        limits: Limits,
    ) -> io::Result<Vec<Trial>> {
        let mut outcomes = self.ask(&cases, limits, None)?;
        // Only the runtime's last words tell an overflow from another crash.
        if let [earlier @ .., Outcome::Fatal(cause @ Fatal::Exited(_))] = &mut outcomes[..]
            && self
                .prints(&cases[earlier.len()], limits.call)?
                .contains("overflowed its stack")
        {
            *cause = Fatal::StackOverflow;
        }
        let trial = |(case, outcome): (Case, _)| Trial {
            expected: case.expected(edges),
            case,
            outcome,
        };
        Ok(cases.into_iter().zip(outcomes).map(trial).collect())
    }

    /// The start and the end of what the answer prints for `case`.
    pub(crate) fn prints(&self, case: &Case, patience: Duration) -> io::Result<String> {
        let (reader, writer) = io::pipe()?;
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(both_ends(reader)));
        let output = Some([writer.try_clone()?.into(), writer.into()]);
        self.ask(std::slice::from_ref(case), Limits::each(patience), output)?;
        // A process that the answer started may hold the pipe open for ever.
        let bytes = receiver
            .recv_timeout(Duration::from_secs(1))
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let prints = text.split_once(&format!("{PRINTS_BEGIN}\n"));
        Ok(prints.map(|(_, prints)| prints.into()).unwrap_or_default())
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

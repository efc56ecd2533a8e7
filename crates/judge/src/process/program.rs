//! The judge's side of the exchange: write the requests, run the child, read
//! its replies.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::watch::{Folder, Watch};
use super::{Mode, Profile, Reading, reply, request};
use crate::contract::{Case, Design, Fatal, Outcome};
use crate::harness::channel::{PRINTS_BEGIN, REPLIES, REQUESTS};

/// As many bytes as any report shows.
const KEPT_PRINTS: usize = 1 << 16;

/// An executable that answers the harness's requests.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) path: PathBuf,
    args: Vec<OsString>,
    scratch: PathBuf,
    pub(crate) profile: Profile,
    source: Option<String>,
    /// An executable with the same runtime, and no answer in it.
    pub(crate) runtime: Option<PathBuf>,
    /// Only one, except while they are being tried.
    pub(crate) readings: Vec<Reading>,
}

impl Program {
    /// The executable at the absolute `path`. Each run makes a folder inside
    /// `scratch`, and removes it afterwards.
    pub fn new(path: PathBuf, scratch: PathBuf) -> Self {
        Self {
            path,
            args: Vec::new(),
            scratch,
            profile: Profile::RUST,
            source: None,
            runtime: None,
            readings: vec![Reading::default()],
        }
    }

    /// The same executable, started with these arguments.
    pub fn with_args(self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let args = args.into_iter().map(Into::into).collect();
        Self { args, ..self }
    }

    /// The same executable, judged by other limits and in other words.
    pub fn with_profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// The same executable, with the answer's text for a fault to quote.
    pub fn with_source(self, text: &str) -> Self {
        let source = Some(text.into());
        Self { source, ..self }
    }

    /// The same executable, whose statics count only beyond those of `empty`: a
    /// program that was built in the same way, with no answer in it.
    pub fn with_runtime(self, empty: PathBuf) -> Self {
        let runtime = Some(empty);
        Self { runtime, ..self }
    }

    /// The same executable, calling its answer in this way.
    pub fn with_reading(self, reading: Reading) -> Self {
        let readings = vec![reading];
        Self { readings, ..self }
    }

    /// The line of the answer that `FILE:LINE[:COLUMN]` points at.
    pub(crate) fn line_at(&self, place: &str) -> Option<String> {
        let (mut file, mut line) = (place, None);
        while let Some((before, last)) = file.rsplit_once(':')
            && let Ok(number) = last.parse::<usize>()
        {
            (file, line) = (before, Some(number));
        }
        // Under Cargo, a place is relative to the root of the workspace.
        let on_disk = || {
            let here = std::env::current_dir().ok()?;
            let mut folders = here.ancestors();
            folders.find_map(|folder| fs::read_to_string(folder.join(file)).ok())
        };
        let index = line?.checked_sub(1)?;
        let text = self.source.clone().or_else(on_disk)?;
        Some(reply::plain(text.lines().nth(index)?.trim()))
    }

    /// Asks `cases` of one child, in order, until one is fatal or `total` is
    /// spent. Each may take `patience`. Also gives what the answer printed.
    pub(crate) fn run(
        &self,
        cases: &[Case],
        patience: Duration,
        total: Duration,
        mode: Mode,
    ) -> io::Result<(Vec<Outcome>, String, Design)> {
        let folder = Folder::inside(&self.scratch)?;
        let [requests, replies] = ["requests", "replies"].map(|name| folder.0.join(name));
        fs::write(&requests, request::lines(cases, &self.readings))?;
        let replied = File::options().create(true).append(true).open(&replies)?;
        let mut command = Command::new(&self.path);
        command.args(&self.args).envs(mode.variables());
        command.envs([(REQUESTS, &requests), (REPLIES, &replies)]);
        let mut watch = Watch::start(command, &folder.0, KEPT_PRINTS)?;
        let mut ending = watch.wait_for_replies(&replied, patience, total)?;
        let (has_read, prints) = (watch.has_read(), watch.end());

        let (mut outcomes, design) = read_replies(&fs::read(&replies)?, &prints)?;
        let (_, prints) = prints.split_once(PRINTS_BEGIN).unwrap_or_default();
        let prints = prints.trim_start_matches(['\r', '\n']).to_owned();
        if has_read {
            return Ok((vec![Outcome::Fatal(Fatal::ReadInput)], prints, design));
        }
        if let Some(Fatal::Exited(_)) = ending {
            // Only the runtime's last words tell an overflow from another crash.
            let last_words = self.profile.wording.stack_overflow;
            if last_words.is_some_and(|words| prints.contains(words)) {
                ending = Some(Fatal::StackOverflow);
            } else if let Some(Outcome::Fault(_)) = outcomes.last() {
                // Some faults leave a harness unable to go on.
                ending = None;
            }
        }
        if outcomes.len() < cases.len() && !matches!(outcomes.last(), Some(Outcome::Fatal(_))) {
            outcomes.extend(ending.map(Outcome::Fatal));
        }
        Ok((outcomes, prints, design))
    }
}

fn read_replies(bytes: &[u8], prints: &str) -> io::Result<(Vec<Outcome>, Design)> {
    let text = String::from_utf8_lossy(bytes);
    // A child that was ended in mid-reply leaves half a line.
    let whole_lines = text.rsplit_once('\n').map_or("", |(whole, _)| whole);
    let mut lines = whole_lines.lines();
    let failure = |what: &str, text: &str| {
        let text: String = text.trim().chars().take(400).collect();
        io::Error::other(format!("the answer's process {what}: {text}"))
    };
    if lines.next() != Some("ready") {
        return Err(failure("did not start", prints));
    }
    reply::parse(lines).map_err(|line| failure("sent a garbled reply", line))
}

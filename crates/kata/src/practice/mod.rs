//! The learner's folder: a plain Cargo project that is theirs to keep.
//!
//! ```text
//! practice/
//!   Cargo.toml       each attempt is a target of its own
//!   sentinel.rs      the current attempt at a rung
//!   archive/         every earlier attempt
//!   passed/          the last text that passed, for `compare`
//!   mock/            one folder for each mock interview
//!   history.jsonl    everything that happened
//! ```

pub(crate) mod advice;
pub(crate) mod history;
pub(crate) mod progress;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::{DateTime, Local};

use crate::console::shown;
use crate::files;
use crate::ladder::{RUNGS, Rung};
use history::{Event, History};
use progress::Progress;

const HISTORY: &str = "history.jsonl";
const PACKAGE: &str = "name = \"kata-practice\"";
const ALIAS: &str =
    "[alias]\nkata = \"run --release --manifest-path ../Cargo.toml --package kata --\"\n";

pub(crate) struct Practice {
    root: PathBuf,
}

impl Practice {
    /// The nearest one at or above the current folder, but not above a clone.
    pub(crate) fn find() -> Result<Option<Self>> {
        let here = std::env::current_dir().context("cannot find the current folder")?;
        let levels = here
            .ancestors()
            .position(is_clone)
            .map_or(usize::MAX, |above| above + 1);
        let mut places = here
            .ancestors()
            .take(levels)
            .flat_map(|folder| [folder.into(), folder.join("practice")]);
        Ok(places
            .find(|place: &PathBuf| is_ours(place))
            .map(|root| Self { root }))
    }

    /// The nearest one, or else a new one at the clone's root or right here.
    pub(crate) fn find_or_make() -> Result<Self> {
        if let Some(practice) = Self::find()? {
            return Ok(practice);
        }
        let here = std::env::current_dir()?;
        let root = here
            .ancestors()
            .find(|folder| is_clone(folder))
            .unwrap_or(&here)
            .join("practice");
        let vacant = fs::read_dir(&root).map_or(true, |mut entries| entries.next().is_none());
        ensure!(
            vacant || is_ours(&root),
            "{} already holds other files; move it, or run this in another folder",
            shown(&root)
        );
        // The history comes first, since it is what marks the folder as ours.
        fs::create_dir_all(&root)
            .and_then(|()| {
                File::options()
                    .create(true)
                    .append(true)
                    .open(root.join(HISTORY))
            })
            .with_context(|| format!("cannot make {}", shown(&root)))?;
        let practice = Self { root };
        practice.furnish()?;
        Ok(practice)
    }

    /// Writes whichever of the project's own files are missing.
    fn furnish(&self) -> Result<()> {
        let manifest = format!(
            "[package]\n{PACKAGE}\nedition = \"2024\"\npublish = false\n\n\
             # A project of its own, so that a broken attempt breaks nothing else.\n[workspace]\n"
        );
        let mut furniture = vec![("Cargo.toml", manifest.as_str()), (".gitignore", "*\n")];
        furniture.extend(
            self.root
                .parent()
                .is_some_and(is_clone)
                .then_some((".cargo/config.toml", ALIAS)),
        );
        let _lock = self.lock()?;
        for (name, text) in furniture {
            if !self.root.join(name).exists() {
                self.write(name, text)?;
            }
        }
        Ok(())
    }

    /// Makes other terminals wait their turn, until it is dropped.
    fn lock(&self) -> Result<File> {
        let path = self.root.join(".lock");
        let file = File::create(&path).with_context(|| format!("cannot write {}", shown(&path)))?;
        // Some network drives cannot lock; an append is still a single write.
        let _ = file.lock();
        Ok(file)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        files::write(&path, text)
    }

    pub(crate) fn attempt(&self, rung: &Rung) -> PathBuf {
        self.root.join(format!("{}.rs", rung.name))
    }

    /// The last text that passed this rung.
    pub(crate) fn passed(&self, rung: &Rung) -> PathBuf {
        self.root.join("passed").join(format!("{}.rs", rung.name))
    }

    pub(crate) fn keep_passed(&self, rung: &Rung, text: &str) -> Result<()> {
        self.write(self.passed(rung), text)
    }

    /// The rung that was last started, checked or saved.
    pub(crate) fn current(&self) -> Result<Option<&'static Rung>> {
        let saved_at = |rung| {
            fs::metadata(self.attempt(rung))
                .and_then(|file| file.modified())
                .ok()
        };
        let saves = RUNGS
            .iter()
            .filter_map(|rung| Some((rung, DateTime::<Local>::from(saved_at(rung)?).timestamp())));
        // The history comes last, so that it wins a tie within one second.
        let touches = saves.chain(self.progress()?.last_touched);
        Ok(touches.max_by_key(|&(_, at)| at).map(|(rung, _)| rung))
    }

    /// Begins an attempt with `starter`, and says where the last one went.
    pub(crate) fn start(&self, rung: &Rung, starter: &str) -> Result<Option<PathBuf>> {
        self.furnish()?;
        let _lock = self.lock()?;
        let attempt = self.attempt(rung);
        let archived = match fs::read(&attempt) {
            Ok(text) if text == starter.as_bytes() => None,
            Ok(text) => {
                let copy = self.unused("archive", &format!("{}-", rung.name), ".rs")?;
                files::write(&copy, text)?;
                Some(copy)
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => {
                return Err(error).with_context(|| format!("cannot archive {}", shown(&attempt)));
            }
        };
        files::write(&attempt, starter)?;
        self.add_target(rung)?;
        history::append(
            &self.root.join(HISTORY),
            Event::Start {
                rung: rung.name.into(),
            },
        )?;
        Ok(archived)
    }

    /// An example that is a library needs no `main`, and builds on its own.
    fn add_target(&self, rung: &Rung) -> Result<()> {
        let manifest = fs::read_to_string(self.root.join("Cargo.toml"))
            .context("cannot read practice/Cargo.toml")?;
        let (name, path) = (rung.name, format!("\"{}.rs\"", rung.name));
        if manifest.contains(&path) {
            return Ok(());
        }
        let target =
            format!("[[example]]\nname = \"{name}\"\npath = {path}\ncrate-type = [\"lib\"]");
        self.write("Cargo.toml", &format!("{manifest}\n{target}\n"))
    }

    /// A new, empty folder for a mock interview.
    pub(crate) fn mock_folder(&self) -> Result<PathBuf> {
        let _lock = self.lock()?;
        let folder = self.unused("mock", "", "")?;
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// A free name in `folder`, made of today's date and a number.
    fn unused(&self, folder: &str, prefix: &str, suffix: &str) -> Result<PathBuf> {
        let (folder, today) = (self.root.join(folder), Local::now().date_naive());
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", shown(&folder)))?;
        let mut names =
            (1_u32..).map(|number| folder.join(format!("{prefix}{today}-{number}{suffix}")));
        names.find(|path| !path.exists()).context("no free name")
    }

    pub(crate) fn history(&self) -> Result<History> {
        history::read(&self.root.join(HISTORY))
    }

    pub(crate) fn progress(&self) -> Result<Progress> {
        Ok(Progress::of(&self.history()?))
    }

    /// Adds whatever `decide` makes of the progress so far, with no other
    /// terminal coming between. Gives that earlier progress.
    pub(crate) fn record(
        &self,
        decide: impl FnOnce(&Progress) -> Option<Event>,
    ) -> Result<Progress> {
        let _lock = self.lock()?;
        let before = self.progress()?;
        if let Some(event) = decide(&before) {
            history::append(&self.root.join(HISTORY), event)?;
        }
        Ok(before)
    }
}

fn is_ours(folder: &Path) -> bool {
    let has_history = folder.ends_with("practice") && folder.join(HISTORY).is_file();
    has_history
        || fs::read_to_string(folder.join("Cargo.toml"))
            .is_ok_and(|manifest| manifest.contains(PACKAGE))
}

fn is_clone(folder: &Path) -> bool {
    folder.join("crates/kata/Cargo.toml").is_file()
}

//! The learner's folder: a plain Cargo project that is theirs to keep.
//!
//! ```text
//! practice/
//!   sentinel.rs      the current attempt at a rung; also .py, .java and .cpp
//!   archive/         every earlier attempt
//!   passed/          the last text that passed, for `compare`
//!   mock/            one folder for each mock interview
//!   pitches/         and for each pitch
//!   history.jsonl    everything that happened
//!   interview.txt    the day of the interview
//!   choices.toml     its language, and the rungs to skip
//!   Cargo.toml       each attempt in Rust is a target of its own
//! ```

mod project;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::{Local, NaiveDate};

use super::choices::{Choices, interview_day};
use super::history::{self, Event, History, open_to_append};
use crate::catalogue::{self, Rung};
use crate::files::{self, shown};
use crate::languages::{Language, RUST};
use project::PACKAGE;

const HISTORY: &str = "history.jsonl";
const INTERVIEW: &str = "interview.txt";
const CHOICES: &str = "choices.toml";
/// This name would hide Python's own `copy` module from every file beside it.
const OLD_COPY: &str = "copy.py";
const NEW_COPY: &str = "copy_rung.py";

pub(crate) struct Practice {
    root: PathBuf,
}

impl Practice {
    #[cfg(test)]
    pub(crate) fn at(root: &Path) -> Self {
        Self { root: root.into() }
    }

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
        let found = places.find(|place: &PathBuf| is_ours(place));
        // In a folder that cannot be written, the old name goes on being read.
        Ok(found
            .map(|root| Self { root })
            .inspect(|it| drop(it.rename_copy())))
    }

    /// Moves each `copy.py` to its new name. If both are there, the older is archived.
    fn rename_copy(&self) -> Result<()> {
        let olds = ["", "passed"].map(|folder| self.root.join(folder).join(OLD_COPY));
        for old in olds.iter().filter(|old| old.exists()) {
            let (_lock, new) = (self.lock()?, old.with_file_name(NEW_COPY));
            let saved = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
            if new.exists() {
                let older = if saved(old) < saved(&new) { old } else { &new };
                fs::rename(older, self.unused("archive", "copy-", ".py")?)?;
            }
            if old.exists() {
                fs::rename(old, new)?;
            }
        }
        Ok(())
    }

    /// The nearest one, or else a new one at the clone's root or right here.
    pub(crate) fn find_or_make() -> Result<Self> {
        if let Some(practice) = Self::find()? {
            return Ok(practice);
        }
        let root = clone_root()
            .map_or_else(std::env::current_dir, Ok)?
            .join("practice");
        let vacant = fs::read_dir(&root).map_or(true, |mut entries| entries.next().is_none());
        ensure!(
            vacant || is_ours(&root),
            "{} already holds other files; move it, or run this in another folder",
            shown(&root)
        );
        // The history comes first, since it is what marks the folder as ours.
        fs::create_dir_all(&root)
            .and_then(|()| open_to_append(&root.join(HISTORY)))
            .with_context(|| format!("cannot make {}", shown(&root)))?;
        let practice = Self { root };
        practice.refresh_project()?;
        Ok(practice)
    }

    /// Brings the Cargo project up to date with the attempts.
    pub(crate) fn refresh_project(&self) -> Result<()> {
        let _lock = self.lock()?;
        let read = |name: &str| {
            let text = self.settings(name);
            text.with_context(|| format!("cannot read practice/{name}"))
        };
        let manifest = read("Cargo.toml")?;
        // A target whose attempt has been deleted must still build.
        let is_a_target = |rung: &&Rung| {
            self.attempt(rung, RUST).exists()
                || manifest
                    .as_ref()
                    .is_some_and(|text| text.contains(&format!("\"{}.rs\"", rung.name)))
        };
        let attempts: Vec<&str> = catalogue::all()
            .filter(is_a_target)
            .map(|rung| rung.name)
            .collect();
        let mut files = project::files(manifest.as_deref(), &attempts)?;
        files.push((
            ".gitignore".into(),
            read(".gitignore")?.unwrap_or("*\n".into()),
        ));
        if self.clone_root().is_some() {
            let settings = read(".cargo/config.toml")?.unwrap_or_default();
            files.push((".cargo/config.toml".into(), project::with_alias(&settings)?));
        }
        for (name, text) in files {
            if read(&name)?.as_ref() != Some(&text) {
                self.write(&name, &text)?;
            }
        }
        Ok(())
    }

    /// Makes other terminals wait their turn, until it is dropped.
    pub(super) fn lock(&self) -> Result<File> {
        let path = self.root.join(".lock");
        let file =
            open_to_append(&path).with_context(|| format!("cannot write {}", shown(&path)))?;
        // Some network drives cannot lock; an append is still a single write.
        let _ = file.lock();
        Ok(file)
    }

    /// A link is replaced, so that nothing outside this folder is ever changed.
    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.root.join(name);
        let cannot = || format!("cannot write {}", shown(&path));
        fs::create_dir_all(path.parent().unwrap_or(&self.root)).with_context(cannot)?;
        if path.is_symlink() {
            fs::remove_file(&path).with_context(cannot)?;
        }
        files::write(&path, text)
    }

    pub(crate) fn attempt(&self, rung: &Rung, language: &Language) -> PathBuf {
        answer_in(&self.root, rung, language)
    }

    /// The last text that passed this rung.
    pub(crate) fn passed(&self, rung: &Rung, language: &Language) -> PathBuf {
        answer_in(&self.root.join("passed"), rung, language)
    }

    pub(crate) fn keep_passed(&self, rung: &Rung, language: &Language, text: &str) -> Result<()> {
        self.write(self.passed(rung, language), text)
    }

    /// Begins an attempt with `starter`, and says where the last one went.
    pub(crate) fn start(
        &self,
        rung: &Rung,
        language: &Language,
        starter: &str,
    ) -> Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        let attempt = self.attempt(rung, language);
        let archived = match fs::read(&attempt) {
            Ok(text) if text == starter.as_bytes() => None,
            Ok(text) => {
                let copy = self.unused(
                    "archive",
                    &format!("{}-", rung.name),
                    &format!(".{}", language.extensions[0]),
                )?;
                files::write(&copy, text)?;
                Some(copy)
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => {
                return Err(error).with_context(|| format!("cannot archive {}", shown(&attempt)));
            }
        };
        self.write(&attempt, starter)?;
        let event = Event::Start {
            untimed: false,
            blank: false,
        };
        self.append(rung, language, event)?;
        Ok(archived)
    }

    /// A file that the learner may have edited, in whatever encoding.
    fn settings(&self, name: &str) -> Result<Option<String>> {
        match fs::read(self.root.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(formats::decode(&bytes?)?)),
        }
    }

    pub(crate) fn interview(&self) -> Result<Option<NaiveDate>> {
        let day = |text: String| interview_day(text.trim()).map_err(anyhow::Error::msg);
        let read = self
            .settings(INTERVIEW)
            .and_then(|text| text.map(day).transpose());
        read.with_context(|| shown(&self.root.join(INTERVIEW)))
    }

    pub(crate) fn set_interview(&self, day: NaiveDate) -> Result<()> {
        self.write(INTERVIEW, &format!("{day}\n"))
    }

    /// The choices that can be used, and a note of each that cannot.
    pub(crate) fn choices(&self) -> (Choices, Vec<String>) {
        let text = self.settings(CHOICES);
        let read = text.and_then(|text| Choices::parse(&text.unwrap_or_default()));
        let (choices, complaints) =
            read.unwrap_or_else(|error| (Choices::default(), vec![format!("{error:#}")]));
        let path = shown(&self.root.join(CHOICES));
        let note = |complaint| format!("note: left out of your choices, in {path}: {complaint}");
        (choices, complaints.into_iter().map(note).collect())
    }

    /// No other terminal comes between the reading and the writing. Gives a note
    /// of each choice that is dropped.
    pub(crate) fn change_choices(&self, change: impl FnOnce(&mut Choices)) -> Result<Vec<String>> {
        let _lock = self.lock()?;
        let (mut choices, notes) = self.choices();
        change(&mut choices);
        self.write(CHOICES, &toml_edit::ser::to_string(&choices)?)?;
        Ok(notes)
    }

    /// The root of the clone that it is in.
    pub(super) fn clone_root(&self) -> Option<PathBuf> {
        self.root.parent().filter(|it| is_clone(it)).map(Into::into)
    }

    /// A new, empty folder in `parent`, for a mock or a pitch.
    pub(crate) fn new_folder(&self, parent: &str, prefix: &str) -> Result<PathBuf> {
        let _lock = self.lock()?;
        let folder = self.unused(parent, prefix, "")?;
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// A free name in `folder`, made of today's date and a number.
    fn unused(&self, folder: &str, prefix: &str, suffix: &str) -> Result<PathBuf> {
        let folder = self.root.join(folder);
        let today = Local::now().date_naive();
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", shown(&folder)))?;
        let mut names =
            (1_u32..).map(|number| folder.join(format!("{prefix}{today}-{number}{suffix}")));
        names
            .find(|path| path.symlink_metadata().is_err())
            .context("no free name")
    }

    pub(crate) fn history(&self) -> Result<History> {
        let text = files::read_if_present(&self.root.join(HISTORY))?;
        Ok(History::parse(&text.unwrap_or_default()))
    }

    /// The nearest folder's history, or an empty one.
    pub(crate) fn nearest_history() -> Result<History> {
        Self::find()?.map_or(Ok(History::default()), |practice| practice.history())
    }

    pub(crate) fn record(&self, rung: &Rung, language: &Language, event: Event) -> Result<()> {
        let _lock = self.lock()?;
        self.append(rung, language, event)
    }

    /// For a caller that holds the lock.
    pub(super) fn append(&self, rung: &Rung, language: &Language, event: Event) -> Result<()> {
        history::append(&self.root.join(HISTORY), rung, language, event)
    }
}

/// The root of the clone that the current folder is in.
pub(crate) fn clone_root() -> Option<PathBuf> {
    std::env::current_dir()
        .ok()?
        .ancestors()
        .find(|folder| is_clone(folder))
        .map(Into::into)
}

fn answer_in(folder: &Path, rung: &Rung, language: &Language) -> PathBuf {
    match folder
        .join(rung.name)
        .with_extension(language.extensions[0])
    {
        path if path.ends_with(OLD_COPY) && !path.exists() => folder.join(NEW_COPY),
        path => path,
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

//! Writing a file so that it is either all new or untouched, and clearing up
//! the temporary files that this and other jobs need.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::text::plain;

const DRAFT_PREFIX: &str = ".kata-draft-";
const SCRATCH_PREFIX: &str = "kata-scratch-";

/// The temporary files and folders that this process has made.
static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Replaces `path` with what `fill` writes, once all of it is on disk.
pub(crate) fn replace<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    try_to_replace(path, fill).map_err(|error| match error.is::<io::Error>() {
        true => error.context(format!("cannot write {}", shown(path))),
        false => error,
    })
}

fn try_to_replace<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let existing = fs::metadata(path).ok();
    // A device, a pipe or an open stream must be written to, not renamed over.
    let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|stream| path.starts_with(stream));
    if is_stream || existing.as_ref().is_some_and(|file| !file.is_file()) {
        return buffered(File::options().append(true).open(path)?, fill);
    }
    let dangling = fs::read_link(path).map(|target| path.with_file_name("").join(target));
    let target =
        fs::canonicalize(path).or_else(|_| std::path::absolute(dangling.unwrap_or(path.into())))?;
    let create = |path: &Path| File::create_new(path);
    let folder = target.parent().unwrap_or(&target);
    remove_abandoned(folder, DRAFT_PREFIX, Path::to_owned);
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, create)?;
    claim(draft.path(), draft.as_file());

    let filled = buffered(draft.as_file(), fill)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target).map_err(io::Error::from)?;
    Ok(filled)
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, |out| Ok(out.write_all(contents.as_ref())?))
}

/// Runs `fill` on a buffer in front of `out`, and reports a failed flush.
pub(crate) fn buffered<T>(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let filled = fill(&mut out)?;
    out.flush()?;
    Ok(filled)
}

/// The text of a file that need not exist, and may be damaged.
pub(crate) fn read_if_present(path: &Path) -> Result<Option<String>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", shown(path))),
    }
}

/// A temporary folder, which is removed when dropped.
pub(crate) struct Scratch {
    // Closed first, since Windows cannot remove a folder with a file open in it.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        remove_abandoned(&parent, SCRATCH_PREFIX, |folder| folder.join("lock"));
        let make = || -> io::Result<Self> {
            fs::create_dir_all(&parent)?;
            let folder = TempDir::with_prefix_in(SCRATCH_PREFIX, &parent)?;
            let _lock = File::create(folder.path().join("lock"))?;
            claim(folder.path(), &_lock);
            Ok(Self { _lock, folder })
        };
        make().with_context(|| format!("cannot make a temporary folder in {}", shown(&parent)))
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Marks a temporary as in use, for as long as `lock` is open.
fn claim(path: &Path, lock: &File) {
    let _ = lock.try_lock();
    TEMPORARIES
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(path.into());
}

/// For an interrupt, which skips every `Drop`.
pub(crate) fn remove_temporaries() {
    let temporaries = TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner);
    temporaries.iter().for_each(|path| remove(path));
}

/// Removes what a killed `kata` left behind: it is not new, and nobody holds its lock.
fn remove_abandoned(folder: &Path, prefix: &str, lock_of: fn(&Path) -> PathBuf) {
    let is_abandoned = |lock: File| {
        let age = lock
            .metadata()
            .ok()
            .and_then(|file| file.modified().ok()?.elapsed().ok());
        age > Some(Duration::from_secs(60)) && lock.try_lock().is_ok()
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix)
            && lock_of(&entry.path()).is_file()
            && File::open(lock_of(&entry.path())).is_ok_and(is_abandoned)
        {
            remove(&entry.path());
        }
    }
}

fn remove(path: &Path) {
    // Twice, since a compiler may still be writing into the folder.
    let _ = fs::remove_file(path)
        .or_else(|_| fs::remove_dir_all(path))
        .or_else(|_| fs::remove_dir_all(path));
}

/// `path` as seen from the current folder, if it is inside it.
pub(crate) fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path
        .strip_prefix(here)
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty());
    plain(&short.unwrap_or(path).display().to_string())
}

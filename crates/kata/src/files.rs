//! Writing a file so that it is either all new or untouched.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::console::shown;
use crate::interrupt;

/// Replaces `path` with what `fill` writes, once all of it is on disk.
pub(crate) fn replace<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let cannot = || format!("cannot write {}", shown(path));
    let existing = fs::metadata(path).ok();
    // A device, a pipe or an open stream must be written to, not renamed over.
    let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|stream| path.starts_with(stream));
    if is_stream || existing.as_ref().is_some_and(|file| !file.is_file()) {
        return buffered(
            &File::options()
                .append(true)
                .open(path)
                .with_context(cannot)?,
            fill,
        );
    }
    let dangling = fs::read_link(path).map(|target| path.with_file_name("").join(target));
    let through_links =
        fs::canonicalize(path).or_else(|_| std::path::absolute(dangling.unwrap_or(path.into())));
    let target = through_links.with_context(cannot)?;
    let create = |path: &Path| File::create_new(path);
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new()
        .make_in(folder, create)
        .with_context(cannot)?;
    interrupt::clear_up(draft.path());

    let filled = buffered(draft.as_file(), fill)?;
    if let Some(existing) = existing {
        draft
            .as_file()
            .set_permissions(existing.permissions())
            .with_context(cannot)?;
    }
    draft.as_file().sync_all().with_context(cannot)?;
    draft
        .persist(&target)
        .map_err(|failure| failure.error)
        .with_context(cannot)?;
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

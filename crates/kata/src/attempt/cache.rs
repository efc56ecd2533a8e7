//! The harness takes longer to compile than any answer, so it is kept in the
//! user's cache folder. A cache that is missing, damaged or read-only costs
//! only that time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use crate::files;

/// The place for one build. None if the user has no cache folder.
pub(super) struct Slot(Option<PathBuf>);

impl Slot {
    /// `recipe` is everything that the build depends on.
    pub(super) fn new(recipe: impl Hash) -> Self {
        let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
            .into_iter()
            .filter_map(env::var_os);
        let mut folders = named
            .map(PathBuf::from)
            .chain(env::home_dir().map(|home| home.join(".cache")));
        let name = format!("{:016x}", digest((env!("CARGO_PKG_VERSION"), recipe)));
        Self(
            folders
                .find(|folder| folder.is_absolute())
                .map(|folder| folder.join("life-kata").join(name)),
        )
    }

    pub(super) fn get(&self) -> Option<Vec<u8>> {
        let stored = fs::read(self.0.as_ref()?).ok()?;
        let (check, bytes) = stored.split_first_chunk()?;
        (*check == digest(bytes).to_le_bytes()).then(|| bytes.into())
    }

    pub(super) fn put(&self, bytes: &[u8]) {
        if let Some(path) = &self.0
            && path
                .parent()
                .is_some_and(|folder| fs::create_dir_all(folder).is_ok())
        {
            let _ = files::write(path, [&digest(bytes).to_le_bytes(), bytes].concat());
        }
    }
}

pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

//! The formats, with the names and file extensions that they go by.

use std::path::Path;

/// A way of putting a board into text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Nested brackets or braces: `[[0,1],[1,0]]`.
    Leetcode,
    /// Bare rows of `0` and `1`.
    Grid,
    /// The Life community's plain text: `!` comments, then rows of `.` and `O`.
    Cells,
    /// Run-length encoding: `bo$2bo$3o!`.
    Rle,
    /// Life 1.06: a line of `x y` for each live cell.
    Life106,
    /// Life 1.05: blocks of `.` and `*`, each placed by a `#P x y` line.
    Life105,
    /// A matrix drawn with `.` and one of `#`, `O`, `*` or `X`.
    Picture,
    /// Live cells as `(row, col)`.
    Pairs,
    /// Golly's quadtree.
    Macrocell,
}

impl Format {
    /// Every format. All of them can be read.
    pub const ALL: [Self; 9] = [
        Self::Leetcode,
        Self::Grid,
        Self::Cells,
        Self::Rle,
        Self::Life106,
        Self::Life105,
        Self::Picture,
        Self::Pairs,
        Self::Macrocell,
    ];

    /// The formats that can also be written.
    pub const WRITABLE: [Self; 5] = [
        Self::Leetcode,
        Self::Grid,
        Self::Cells,
        Self::Rle,
        Self::Life106,
    ];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Leetcode => "leetcode",
            Self::Grid => "grid",
            Self::Cells => "cells",
            Self::Rle => "rle",
            Self::Life106 => "life106",
            Self::Life105 => "life105",
            Self::Picture => "picture",
            Self::Pairs => "pairs",
            Self::Macrocell => "macrocell",
        }
    }

    /// The format that a file's name suggests, looking past any `.gz`. A `.txt`
    /// file could hold anything, so it suggests nothing.
    pub fn from_extension(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let name = name.strip_suffix(".gz").unwrap_or(&name);
        match name.rsplit_once('.')?.1 {
            "json" => Some(Self::Leetcode),
            "lif" | "life" => Some(Self::Life106),
            "mc" => Some(Self::Macrocell),
            other => Self::ALL.into_iter().find(|format| format.name() == other),
        }
    }
}

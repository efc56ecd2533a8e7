//! A Life file names its rule, and perhaps a grid after a colon. The rule must
//! be Life, under any of its spellings; the grid must be one that a rung has.
//!
//! ```text
//!   B3/S23   b3s23   S23/B3   23/3   Life        :P30,20  dead edges, 30 wide
//!                                                :T30,20  a torus
//! ```

use crate::Bounds;
use crate::error::{Error, quoted};

#[derive(Clone, Copy, Default)]
pub(super) struct Rule {
    pub(super) grid: Option<Bounds>,
    /// LifeHistory is Life with extra states that mark where cells have been.
    pub(super) has_history: bool,
}

pub(super) fn parse(text: &str) -> Result<Rule, Error> {
    let (name, grid) = text.split_once(':').unwrap_or((text, ""));
    let mut spelling = name.to_ascii_lowercase().replace("32", "23");
    spelling.retain(|c| !" \t'\"_".contains(c));
    let has_history = match spelling.as_str() {
        "b3/s23" | "b3s23" | "s23/b3" | "s23b3" | "23/3" | "" => false,
        "life" | "conway" | "conwayslife" | "conwaysgameoflife" => false,
        "lifehistory" | "b3/s23history" => true,
        _ => {
            let cause = format!("the rule {} is not Life (B3/S23)", quoted(name.trim()));
            return Err(Error::new(cause));
        }
    };
    let grid = parse_grid(grid.trim())?;
    Ok(Rule { grid, has_history })
}

fn parse_grid(text: &str) -> Result<Option<Bounds>, Error> {
    let refuse = |what: &str| {
        Err(Error::new(format!(
            "the grid {} is {what}; only a plain torus (`:T30,20`) or plane (`:P30,20`) can be run",
            quoted(text)
        )))
    };
    let mut chars = text.chars();
    let wraps = match chars.next().map(|c| c.to_ascii_uppercase()) {
        None => return Ok(None),
        Some('P') => false,
        Some('T') if text.contains(['+', '-']) => return refuse("a shifted torus"),
        Some('T') => true,
        Some('K') => return refuse("a Klein bottle"),
        Some('C') => return refuse("a cross-surface"),
        Some('S') => return refuse("a sphere"),
        Some(_) => return refuse("of no known kind"),
    };

    // One number makes a square, and 0 makes a side infinite.
    let size = chars.as_str();
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    let side = |text: &str| usize::try_from(text.trim().parse::<i64>().ok()?).ok();
    let kind = if wraps { "torus" } else { "plane" };
    match (side(width), side(height)) {
        (None, _) | (_, None) => refuse("of no size within the limit of 64-bit coordinates"),
        (Some(0), Some(0)) => Ok(None),
        (Some(0), _) => refuse(&format!("an infinitely wide {kind}")),
        (_, Some(0)) => refuse(&format!("an infinitely tall {kind}")),
        (Some(cols), Some(rows)) => Ok(Some(Bounds {
            top: centred(rows),
            left: centred(cols),
            rows,
            cols,
            wraps,
        })),
    }
}

/// Where Golly starts a side of this length: half of it lies before 0.
pub(super) fn centred(length: usize) -> i64 {
    -((length / 2) as i64)
}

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
    /// LifeHistory and LifeSuper are Life with more states, of which the odd
    /// ones are live. This is the letter of the last.
    pub(super) last_state: Option<u8>,
}

/// Whether `text` is a rule's name, as opposed to the rest of a comment.
pub(super) fn looks_like_one(text: &str) -> bool {
    let name = text
        .split(':')
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let is_counts = name.contains(|c: char| c.is_ascii_digit())
        && name
            .trim_start_matches(['b', 's', '/'])
            .starts_with(|c: char| c.is_ascii_digit());
    !name.contains(' ') && (is_counts || name.contains("life"))
}

pub(super) fn parse(text: &str) -> Result<Rule, Error> {
    let (name, grid) = text.split_once(':').unwrap_or((text, ""));
    let mut spelling = name.to_ascii_lowercase().replace("32", "23");
    spelling.retain(|c| !" \t'\"_".contains(c));
    let last_state = match spelling.as_str() {
        "b3/s23" | "b3s23" | "s23/b3" | "s23b3" | "23/3" | "" => None,
        "b3/23" | "23/b3" | "s23/3" | "3/s23" => None,
        "life" | "conway" | "conwayslife" | "conwaysgameoflife" => None,
        "lifehistory" | "b3/s23history" => Some(b'E'),
        "lifesuper" | "b3/s23super" => Some(b'X'),
        _ => {
            let cause = format!("the rule {} is not Life (B3/S23)", quoted(name.trim()));
            return Err(Error::new(cause));
        }
    };
    let grid = parse_grid(grid.trim())?;
    Ok(Rule { grid, last_state })
}

fn parse_grid(text: &str) -> Result<Option<Bounds>, Error> {
    let refuse = |what: &str| {
        Err(Error::new(format!(
            "the grid {} is {what}; only a plain torus (`:T30,20`) or plane (`:P30,20`) can be run",
            quoted(text)
        )))
    };
    // A shift of 0 is no shift.
    let unshifted: Vec<&str> = text
        .split(',')
        .map(|side| side.trim_end_matches("+0").trim_end_matches("-0"))
        .collect();
    let unshifted = unshifted.join(",");
    let mut chars = unshifted.chars();
    let wraps = match chars.next().map(|c| c.to_ascii_uppercase()) {
        None => return Ok(None),
        Some('P') => false,
        Some('T') if unshifted.contains(['+', '-']) => return refuse("a shifted torus"),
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

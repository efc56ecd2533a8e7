//! The characters that people draw cells with.

use crate::error::{Error, quoted};
use crate::text::Line;

const DEAD: &str = ".·∙□⬜☐◻◽▫░○◯⚪";
const LIVE: &str = "#Oo*Xx@•█■⬛◼◾▪▓●⚫🟩🟦🟥🟨";
/// Dead only where nothing else is, since they also underline titles.
const DASHES: &str = "-_";
/// Dead beside another live symbol, as in noughts and crosses.
const NOUGHTS: &str = "Oo";

/// What a picture draws its dead cells with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dead {
    Dots,
    Dashes,
    Noughts,
}

impl Dead {
    /// Going by the symbols that a picture is drawn in.
    pub(super) fn in_use(symbols: &str) -> Self {
        let has = |kind: &str| symbols.contains(|c| kind.contains(c));
        if has(DEAD) {
            Self::Dots
        } else if !has(DASHES) && has(NOUGHTS) && has("Xx#*@") {
            Self::Noughts
        } else {
            Self::Dashes
        }
    }

    /// The cell that a character draws.
    #[inline]
    pub(super) fn cell(self, symbol: char) -> Option<u8> {
        match (self, symbol) {
            (_, '.') | (Self::Dashes, '-' | '_') | (Self::Noughts, 'O' | 'o') => Some(0),
            (_, '#' | 'O' | '*') => Some(1),
            _ if DEAD.contains(symbol) => Some(0),
            _ => LIVE.contains(symbol).then_some(1),
        }
    }
}

/// Whether it only spreads a picture out, or asks for an emoji's colours.
pub(super) fn is_filler(symbol: char) -> bool {
    symbol.is_ascii_whitespace() || symbol == '\u{fe0f}'
}

pub(super) fn not_a_cell(line: &Line, at: &str, symbol: char) -> Error {
    let cause = format!(
        "{} is not a cell: `.` is dead, and `#`, `O`, `*` or `X` is live",
        quoted(&symbol.to_string())
    );
    line.error(at, cause)
}

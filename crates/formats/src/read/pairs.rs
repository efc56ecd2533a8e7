//! Live cells as `(row, col)`, loose or in any language's collection. The
//! brackets around and between pairs carry no meaning, so they are only counted.
//!
//! ```text
//!   (0, 1) (1, 2)        live = {(0, 1), (1, 2)}        HashSet::from([(0, 1)])
//! ```

use super::cell_list::CellList;
use super::code::{self, skip_gaps};
use crate::text::Source;
use crate::{Board, Error};

/// Where in `line` the first pair opens.
pub(super) fn find(line: &str) -> Option<usize> {
    let mut openers = line.match_indices('(').map(|(at, _)| at);
    openers.find(|&at| {
        let inside = line[at + 1..].trim_start();
        let first = code::word(inside);
        let has_comma = inside[first.len()..].trim_start().starts_with(',');
        // Not `zeros(4, 3)` or "Glider (1970, Guy)".
        let before = line[..at].trim_end();
        let in_prose = before.ends_with(char::is_alphanumeric);
        let is_number = first.contains(|c: char| c.is_ascii_digit());
        match at {
            0 => has_comma || is_number,
            _ => has_comma && is_number && !in_prose,
        }
    })
}

pub(super) fn read(source: &mut Source, margin: &str) -> Result<Board, Error> {
    let mut list = CellList::default();
    let mut depth = 0_usize;
    while let Some(next) = skip_gaps(source, margin)? {
        match next {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            b',' | b';' | b'`' => {}
            _ if code::is_answer(source.ahead()?) => break,
            _ => {
                let cell = read_pair(source, margin)?;
                list.push(cell, 1).map_err(|it| it.at(source.place()))?;
                source.found_cells();
                continue;
            }
        }
        source.advance(1);
    }
    if depth > 0 {
        return Err(source.error("the text ends before a bracket is closed"));
    }
    Ok(list.finish(None))
}

fn read_pair(source: &mut Source, margin: &str) -> Result<(i64, i64), Error> {
    let row = read_coordinate(source)?;
    if skip_gaps(source, margin)? == Some(b',') {
        source.advance(1);
        skip_gaps(source, margin)?;
    }
    let col = read_coordinate(source)?;

    let rest = source.ahead()?.trim_start_matches([' ', '\t', ',']);
    if !code::word(rest).is_empty() {
        let cause = "a pair holds two numbers, (row, col); a matrix needs square brackets";
        return Err(source.error(cause));
    }
    Ok((row, col))
}

fn read_coordinate(source: &mut Source) -> Result<i64, Error> {
    let text = source.ahead()?;
    let word = code::word(text);
    let parsed = match word {
        "" => Err(Error::new(format!(
            "expected a coordinate, but found {}",
            code::found(text)
        ))),
        _ => code::coordinate(word),
    };
    let length = word.len();
    let coordinate = parsed.map_err(|error| error.at(source.place()))?;
    source.advance(length);
    Ok(coordinate)
}

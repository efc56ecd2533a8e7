//! The Life community's three plain formats, all on the infinite plane. Rows
//! may stop at their last live cell. Here is one glider in each:
//!
//! ```text
//!   !Name: Glider      #Life 1.05      #Life 1.06
//!   .O                 #P 0 0          1 0
//!   ..O                .*              2 1
//!   OOO                ..*             0 2
//!                      ***             1 2
//!                                      2 2
//! ```

use super::cell_list::CellList;
use super::symbols::{self, Dead};
use super::{code, rule};
use crate::error::{Error, grouped, quoted};
use crate::limits::{MAX_AREA, row_area};
use crate::text::{Line, Source};
use crate::{Board, Cell};

/// Whether `line` is `#Life` with this version.
pub(super) fn is_header(line: &str, version: &str) -> bool {
    let name = line.strip_prefix('#').map(str::trim_ascii_start);
    let rest = name.and_then(|name| code::strip_word(name, "life"));
    rest.is_some_and(|rest| rest.trim_ascii_start().starts_with(version))
}

/// Whether `line` is one that only Life 1.05 has: `#P x y` or `#R 23/3`.
pub(super) fn is_rule_or_block(line: &str) -> bool {
    let is_block = tagged(line, "#P").is_some_and(|at| at.is_empty() || is_point(at));
    is_block || named_rule(line, "#R").is_some_and(|rule| rule.contains('/'))
}

pub(super) fn is_point(text: &str) -> bool {
    two_words(text).is_some_and(|words| words.iter().all(|it| it.parse::<i128>().is_ok()))
}

/// What follows a tag such as `#R`, if `line` has it.
fn tagged<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(tag)?;
    (rest.is_empty() || rest.starts_with([' ', '\t'])).then(|| rest.trim_ascii())
}

/// The rule that follows `tag`, with or without a space, or that follows `#Rule`.
pub(super) fn named_rule<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let spelt_out =
        code::strip_word(line, "#rule").map(|rest| rest.trim_start_matches([' ', '\t', ':', '=']));
    let unspaced = spelt_out.or(line.strip_prefix(tag));
    tagged(line, tag).or(unspaced.filter(|rest| rule::looks_like_one(rest)))
}

pub(super) fn read_cells(source: &mut Source) -> Result<Board, Error> {
    let mut drawing = Drawing::default();
    while let Some(line) = source.line()? {
        if line.text.starts_with('!') {
            // Blank lines among the opening comments are not rows.
            if drawing.area == 0 {
                drawing.move_to((0, 0));
            }
        } else if line.text.is_empty() {
            drawing.row += 1;
        } else {
            drawing.draw(&line)?;
            source.found_cells();
        }
    }
    Ok(drawing.list.finish(None))
}

pub(super) fn read_105(source: &mut Source) -> Result<Board, Error> {
    let mut drawing = Drawing::default();
    while let Some(line) = source.line()? {
        if let Some(corner) = line.text.strip_prefix("#P") {
            drawing.move_to(match corner {
                "" => (0, 0),
                _ => point(&line, corner)?,
            });
        } else if !is_remark(&line)? {
            drawing.draw(&line)?;
            source.found_cells();
        }
    }
    Ok(drawing.list.finish(None))
}

pub(super) fn read_106(source: &mut Source) -> Result<Board, Error> {
    let mut list = CellList::default();
    while let Some(line) = source.line()? {
        if !is_remark(&line)? {
            let added = list.push(point(&line, line.text)?, 1);
            added.map_err(|error| error.at(line.place_of(line.text)))?;
            source.found_cells();
        }
    }
    Ok(list.finish(None))
}

/// Whether `line` holds no cells. It is an error if it names another rule.
pub(super) fn is_remark(line: &Line) -> Result<bool, Error> {
    if let Some(name) = named_rule(line.text, "#R") {
        let rule = rule::parse(name).map_err(|error| error.at(line.place_of(name)))?;
        if rule.grid.is_some() {
            return Err(line.error(name, "a bounded grid can be read only from RLE"));
        }
    }
    Ok(line.text.is_empty() || line.text.starts_with('#'))
}

/// The cell at `x y`.
pub(super) fn point(line: &Line, text: &str) -> Result<Cell, Error> {
    let Some([x, y]) = two_words(text) else {
        let cause = format!("expected two numbers, x and y, but found {}", quoted(text));
        return Err(line.error(text, cause));
    };
    let number = |word| code::coordinate(word).map_err(|it| it.at(line.place_of(word)));
    let col = number(x)?;
    Ok((number(y)?, col))
}

fn two_words(text: &str) -> Option<[&str; 2]> {
    let words = text.split([' ', '\t', ',']);
    let mut words = words.filter(|word| !word.is_empty());
    let two = [words.next()?, words.next()?];
    words.next().is_none_or(code::is_comment).then_some(two)
}

/// Rows of a picture, drawn one below another on the plane.
#[derive(Default)]
struct Drawing {
    list: CellList,
    row: i128,
    left: i128,
    area: u128,
}

impl Drawing {
    fn move_to(&mut self, (row, col): Cell) {
        (self.row, self.left) = (row.into(), col.into());
    }

    fn draw(&mut self, line: &Line) -> Result<(), Error> {
        self.area += row_area(line.text.len() as u128);
        if self.area > MAX_AREA.into() {
            let cause = format!(
                "the picture is past the limit of {} cells",
                grouped(MAX_AREA)
            );
            return Err(line.error(line.text, cause));
        }
        for (col, (at, glyph)) in line.text.char_indices().enumerate() {
            let rest = || &line.text[at..];
            match Dead::Dots.cell(glyph) {
                Some(0) => {}
                Some(_) => self.set(col).map_err(|it| it.at(line.place_of(rest())))?,
                None => return Err(symbols::not_a_cell(line, rest(), glyph)),
            }
        }
        self.row += 1;
        Ok(())
    }

    fn set(&mut self, col: usize) -> Result<(), Error> {
        match (self.row.try_into(), (self.left + col as i128).try_into()) {
            (Ok(row), Ok(col)) => self.list.push((row, col), 1),
            _ => Err(Error::new(
                "this cell is past the limit of 64-bit coordinates",
            )),
        }
    }
}

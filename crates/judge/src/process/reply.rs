//! Reading what a harness wrote. `docs/judge.md` has the format.

use std::mem;
use std::time::Duration;

use fixtures::{Cell, Pattern};

use crate::contract::{Design, Fatal, Fault, FaultKind, Outcome, Returned};

/// The outcomes in `lines`, or the first line that makes no sense.
pub(crate) fn parse<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> Result<(Vec<Outcome>, Design), &'a str> {
    let mut design = Design::default();
    let mut outcomes = Vec::new();
    // What has been said of the next board.
    let mut next = Returned::default();
    for line in lines {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "note" => design.notes.push(plain(rest)),
            "narrow" => design.is_narrow = true,
            "unequal" => design.has_unequal_cells = true,
            "void" => design.is_void = true,
            "shared" => design.shares_rows = true,
            "returned" => next.instead = Some(cells(rest.split_ascii_whitespace()).ok_or(line)?.0),
            "allocated" => next.allocated_at = Some(plain(rest)),
            _ => outcomes.push(outcome(word, rest, mem::take(&mut next)).ok_or(line)?),
        }
    }
    Ok((outcomes, design))
}

fn outcome(word: &str, rest: &str, said_before: Returned) -> Option<Outcome> {
    Some(match word {
        "done" => Outcome::Done(done(rest, said_before)?),
        "reshaped" => Outcome::Reshaped(rest.parse().ok()?),
        "error" => Outcome::Error(rest.parse().ok()?),
        "memory" => Outcome::Fatal(Fatal::OutOfMemory),
        "stack" => Outcome::Fatal(Fatal::StackOverflow),
        "fault" => fault(rest),
        _ => return None,
    })
}

fn done(rest: &str, said_before: Returned) -> Option<Returned> {
    let mut words = rest.split_ascii_whitespace();
    let time = Duration::from_nanos(words.next()?.parse().ok()?);
    let mut if_measured = || match words.next()? {
        "-" => Some(None),
        count => count.parse().ok().map(Some),
    };
    let (bytes, threads) = (if_measured()?, if_measured()?);
    let (live, markers) = cells(words)?;
    Some(Returned {
        live,
        markers,
        time,
        bytes,
        threads,
        ..said_before
    })
}

/// The cells that hold 1, and those that hold anything else.
fn cells<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<(Pattern, Vec<(Cell, String)>)> {
    let (mut live, mut markers) = (Vec::new(), Vec::new());
    while let Some(row) = words.next() {
        let cell = (row.parse().ok()?, words.next()?.parse().ok()?);
        match words.next()? {
            "1" => live.push(cell),
            marker => markers.push((cell, plain(marker).chars().take(12).collect())),
        }
    }
    live.sort_unstable();
    let repeated = live.chunk_by(Cell::eq).filter(|same| same.len() > 1);
    markers.extend(repeated.map(|same| (same[0], same.len().to_string())));
    Some((live.into_iter().collect(), markers))
}

fn fault(line: &str) -> Outcome {
    let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (place, message) = rest.split_once('\t').unwrap_or(("", rest));
    Outcome::Fault(Fault {
        kind: match kind {
            "unwritten" => FaultKind::Unwritten,
            "index-below" => FaultKind::IndexBelow,
            "index-above" => FaultKind::IndexAbove,
            "index" => FaultKind::Index,
            "check" => FaultKind::Check,
            "wrapped-index" => FaultKind::WrappedIndex,
            "underflow" => FaultKind::Underflow,
            "overflow" => FaultKind::Overflow,
            "capacity" => FaultKind::Capacity,
            "misfit" => FaultKind::Misfit,
            "not-cells" => FaultKind::NotCells,
            _ => FaultKind::Other,
        },
        place: plain(place),
        message: plain(message),
    })
}

/// `text` without the control characters that could drive a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only(text: &str) -> Outcome {
        let [outcome] = parse(text.lines()).unwrap().0.try_into().unwrap();
        outcome
    }

    #[test]
    fn a_board_has_its_cost_cells_and_markers() {
        let Outcome::Done(got) = only("returned 1 1 1\ndone 7 40 2 0 1 1 0 2 0.5") else {
            panic!("no board");
        };
        assert_eq!(
            (got.time.as_nanos(), got.bytes, got.threads),
            (7, Some(40), Some(2))
        );
        assert_eq!(
            (got.live.cells(), got.marker((0, 2))),
            (&[(0, 1)][..], Some("0.5"))
        );
        assert_eq!(got.instead.unwrap().cells(), [(1, 1)]);
    }

    #[test]
    fn what_was_not_measured_is_not_zero() {
        assert!(matches!(only("done 7 0 -"), Outcome::Done(got) if got.threads.is_none()));
        assert!(matches!(only("done 7 - 0"), Outcome::Done(got) if got.bytes.is_none()));
    }

    #[test]
    fn a_fault_has_its_kind_place_and_message() {
        let Outcome::Fault(fault) = only("fault index-below my file.py:3\tno\x1b[2J") else {
            panic!("no fault");
        };
        assert_eq!(fault.kind, FaultKind::IndexBelow);
        assert_eq!([fault.place, fault.message], ["my file.py:3", "no [2J"]);
    }

    #[test]
    fn nonsense_is_refused() {
        for line in [
            "",
            "done",
            "done 1 x 0",
            "done 1 1 0 5 5",
            "done 1 1 0 a 0 1",
            "hello",
        ] {
            assert_eq!(parse([line].into_iter()).err(), Some(line));
        }
    }
}

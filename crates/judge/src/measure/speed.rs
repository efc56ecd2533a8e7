//! Whether a set answer's time follows its live cells. With 32 times as many,
//! the time for each cell should stay about the same; a quadratic answer's
//! grows up to 32 times. A ratio of processor times holds on any machine, fast,
//! slow or busy.

use std::io;
use std::time::Duration;

use fixtures::Edges;
use fixtures::draw::{grouped, time};

use super::Measured;
use crate::contract::{Case, Fatal, Outcome, Trial, boards};
use crate::diagnosis::{Diagnosis, Finding};
use crate::process::{Asker, Mode, Record};

const SCALE: usize = 32;
/// The size of the first look's small boards, in the units of [`Layout::case`].
const FEW: usize = 16;
/// A closer look begins on boards that should take about this long, or less.
const SHORT: Duration = Duration::from_millis(250);
/// How many calls on few cells make the quick first look.
const QUICK_CALLS: usize = 8;
/// A growth above this earns a closer look.
const DOUBTFUL: f64 = 2.2;
const LARGEST_FACTOR: usize = 8;
/// Caches and a logarithm together stay well below this.
const TOO_STEEP: f64 = 8.0;
/// What a board of a quarter of the size must already show.
const STEEP_ON_THE_WAY: f64 = 1.5;
/// A busy machine can spoil one round, so it takes this many to fail.
const ROUNDS: usize = 3;

/// Each finds out another way of being quadratic.
#[derive(Clone, Copy)]
enum Layout {
    Soup,
    Row,
    Diagonal,
}

impl Layout {
    const ALL: [Self; 3] = [Self::Soup, Self::Row, Self::Diagonal];

    /// A board with about `units` times as many live cells as the smallest.
    fn case(self, asker: Asker<'_>, units: usize) -> Case {
        let (rows, cols) = asker.limits().crowd;
        // A line has more neighbours for each cell than a soup, so it has fewer cells.
        let length = rows * cols / 12 / SCALE * units / FEW;
        // Not at 45 degrees, where a hash such as `row ^ col` is always 0.
        let (down, right) = match self {
            Self::Soup => {
                let size = ((rows / SCALE * units).div_ceil(FEW), cols);
                return boards::soup(asker.contract, size, 35);
            }
            Self::Row => (0, 1),
            Self::Diagonal => (1, 3),
        };
        let cells = (0..length).map(|at| ((5 + at * down) as i64, (5 + at * right) as i64));
        let size = (10 + length * down, 10 + length * right);
        let is_bounded = asker.contract.edges() != Edges::Infinite;
        Case::new(is_bounded.then_some(size), cells.collect())
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Soup => "",
            Self::Row => "in one row, ",
            Self::Diagonal => "along a diagonal, ",
        }
    }
}

/// The time of one call.
#[derive(Clone, Copy)]
struct Timing {
    cells: usize,
    time: Duration,
    /// Whether the call was stopped at that time.
    is_cut_off: bool,
}

impl Timing {
    fn of(trial: &Trial) -> Option<Self> {
        let time = match &trial.outcome {
            Outcome::Done(got) => got.time,
            Outcome::Fatal(Fatal::Timeout(limit)) => *limit,
            _ => return None,
        };
        Some(Self {
            cells: trial.case.live.cells().len(),
            time,
            is_cut_off: trial.never_returned(),
        })
    }

    /// The middle time of `trials`, which are all on one board.
    fn usual(trials: &[Trial]) -> Option<Self> {
        let mut timings: Vec<Self> = trials.iter().map_while(Self::of).collect();
        timings.sort_by_key(|timing| timing.time);
        timings.get(timings.len() / 2).copied()
    }

    /// How many times as long each cell took as in `few`.
    fn growth_from(self, few: Self) -> f64 {
        self.time.div_duration_f64(few.time) * few.cells as f64 / self.cells as f64
    }
}

pub(super) fn examine(asker: Asker<'_>, record: &mut Record) -> io::Result<Measured> {
    let asker = asker.waiting(asker.limits().large_board);
    let mut cases = Vec::new();
    for layout in Layout::ALL {
        cases.extend(vec![layout.case(asker, FEW); QUICK_CALLS]);
        cases.push(layout.case(asker, FEW * SCALE));
    }
    let mut run = asker.ask(cases, Mode::Time)?;

    let mut measured = Measured::default();
    let is_wrong = |trial: &Trial| !trial.is_right() && !trial.never_returned();
    let series = run.trials.chunks(QUICK_CALLS + 1);
    for (layout, trials) in Layout::ALL.into_iter().zip(series) {
        if measured.finding.is_some() || run.trials.iter().any(is_wrong) {
            break;
        }
        let (few, many) = trials.split_at(trials.len().min(QUICK_CALLS));
        let few = few.iter().filter_map(Timing::of).min_by_key(|it| it.time);
        let finished = many.first().filter(|trial| trial.is_right());
        let Some((few, many)) = few.zip(finished.and_then(Timing::of)) else {
            measured.finding = look_closer(asker, layout, 1)?;
            break;
        };
        measured.was_timed = true;
        if many.growth_from(few) > DOUBTFUL {
            let smaller = many.time.div_duration_f64(SHORT).sqrt() as usize;
            measured.finding = look_closer(asker, layout, FEW / smaller.clamp(1, FEW))?;
        }
    }
    if record.prints {
        let remark = "The time that your prints take counts too.";
        measured.finding = measured.finding.map(|finding| finding.and(remark));
    }
    // An answer that is slow all round, and no worse, has made no mistake.
    let has_many =
        |trial: &mut Trial| trial.never_returned() && trial.case.live.cells().len() > 1000;
    record.cut_short |= run.trials.pop_if(has_many).is_some();
    run.trials
        .dedup_by(|one, other| one.is_right() && one.case.live == other.case.live);
    record.add(run);
    Ok(measured)
}

/// Times boards of `units`, and two larger ones, in a fresh process for each round.
fn look_closer(asker: Asker<'_>, layout: Layout, units: usize) -> io::Result<Option<Finding>> {
    let (mut factor, mut rounds) = (1, 0);
    loop {
        // The first half of the small calls only warm it up.
        let mut cases = vec![layout.case(asker, units); 2 * SCALE];
        cases.extend([SCALE / 4, SCALE].map(|scale| layout.case(asker, units * scale * factor)));
        let trials = asker.ask(cases, Mode::Time)?.trials;
        let few = trials.get(SCALE..2 * SCALE).and_then(Timing::usual);
        let mut large = trials.iter().skip(2 * SCALE).map_while(Timing::of);
        let Some((few, middle)) = few.zip(large.next()) else {
            return Ok(None);
        };
        let many = large.next().unwrap_or(middle);

        let growth = many.growth_from(few);
        // Growth that keeps pace with the size is followed until it is too steep,
        // so that chance does not decide. Growth from caches levels off.
        let is_rising = growth > factor as f64;
        if growth > TOO_STEEP && middle.growth_from(few) > STEEP_ON_THE_WAY {
            rounds += 1;
            if rounds == ROUNDS {
                return Ok(Some(quadratic(layout, few, many)));
            }
        } else if is_rising && factor < LARGEST_FACTOR && !many.is_cut_off {
            (factor, rounds) = (factor * 2, 0);
        } else {
            return Ok(None);
        }
    }
}

fn quadratic(layout: Layout, few: Timing, many: Timing) -> Finding {
    let sentence = format!(
        "The boards are right, but the time grows much faster than the live cells: {}{} live cells took {}, and {} took {}{}.",
        layout.in_words(),
        grouped(few.cells as u128),
        time(few.time),
        grouped(many.cells as u128),
        if many.is_cut_off { "over " } else { "" },
        time(many.time)
    );
    let pointer = match layout {
        Layout::Soup => {
            "Is a list searched, or the set copied or walked, once for each cell? Or does a weak hash give many cells one value?"
        }
        Layout::Row => "Is a whole row searched for each cell, or do its cells all hash alike?",
        Layout::Diagonal => {
            "Is each live row paired with each live column, or a box walked? Or does a weak hash give these cells one value?"
        }
    };
    Finding::new(Diagnosis::Quadratic, sentence, pointer)
}

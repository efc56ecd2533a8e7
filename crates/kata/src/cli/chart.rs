//! The ladder's growth as an SVG: time above memory, size beside density.

use std::time::Duration;

use fixtures::draw;
use judge::Cost;

use crate::engine::approaches::LADDER;
use crate::engine::growth::{self, Sweep};

/// One for each rung of the ladder, told apart with any colour vision.
const COLOURS: [&str; 6] = [
    "#0072b2", "#009e73", "#56b4e9", "#505050", "#d55e00", "#cc79a7",
];
/// The size of one plot, inside its labels.
const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 260.0;
const MIDDLE: &str = r#"text-anchor="middle""#;
const END: &str = r#"text-anchor="end""#;
/// For a reference's line, and for the learner's in the same colour.
const SOLID: &str = r#"stroke-width="2""#;
const DOTTED: &str = r#"stroke-width="4" stroke-dasharray="4 6""#;

struct Measure {
    name: &'static str,
    of: fn(&Cost) -> f64,
    label: fn(f64) -> String,
}

const TIME: Measure = Measure {
    name: "Time",
    of: |cost| growth::seconds(cost).max(1e-9),
    label: |seconds| draw::time(Duration::from_secs_f64(seconds)),
};

/// A logarithmic axis has no zero, so that is drawn at the bottom, as 1.
const MEMORY: Measure = Measure {
    name: "Extra memory",
    of: |cost| growth::bytes(cost).max(1.0),
    label: |bytes| match bytes.round() as usize {
        1 => "none".into(),
        bytes => draw::bytes(bytes),
    },
};

/// `crossing` is the density below which sparse is the fastest.
pub(crate) fn draw(
    language: &str,
    [size, density]: &[Sweep<'_>; 2],
    crossing: Option<f64>,
) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1020" height="750" viewBox="0 0 1020 750" font-family="sans-serif" font-size="12">
<rect width="1020" height="750" fill="white"/>
<text x="510" y="28" {MIDDLE} font-size="18">One generation in {language}</text>
<g transform="translate(70 75)">{}</g>
<g transform="translate(570 75)">{}</g>
<g transform="translate(70 435)">{}</g>
<g transform="translate(570 435)">{}</g>
</svg>
"#,
        plot(size, &TIME, None),
        plot(density, &TIME, crossing),
        plot(size, &MEMORY, None),
        plot(density, &MEMORY, None),
    )
}

fn plot(sweep: &Sweep<'_>, measure: &Measure, crossing: Option<f64>) -> String {
    let lines = sweep.costs.iter().filter_map(|(entrant, costs)| {
        let place = LADDER.iter().position(|&rung| rung == entrant.rung)?;
        Some((entrant, costs, COLOURS[place]))
    });
    let values = lines
        .clone()
        .flat_map(|(_, costs, _)| costs)
        .map(measure.of);
    let low = values.clone().fold(f64::MAX, f64::min) / 2.0;
    let high = values.fold(0.0, f64::max) * 2.0;
    let settings = sweep.settings;
    let x = |setting| WIDTH * part(setting, settings[0], settings[settings.len() - 1]);
    let y = |value| HEIGHT * part(value, high, low);

    let title = format!("{}, {}", measure.name, sweep.title);
    let large = format!(r#"{MIDDLE} font-size="15""#);
    let mut svg = text((WIDTH / 2.0, -14.0), &large, &title);
    svg += &text((WIDTH / 2.0, HEIGHT + 36.0), MIDDLE, sweep.axis);
    for &setting in settings {
        let label = format!("{setting}{}", sweep.unit);
        svg += &line(&[(x(setting), 0.0), (x(setting), HEIGHT)], "#ddd", "");
        svg += &text((x(setting), HEIGHT + 18.0), MIDDLE, &label);
    }
    for power in low.log10().ceil() as i32..=high.log10().floor() as i32 {
        let value = 10_f64.powi(power);
        svg += &line(&[(0.0, y(value)), (WIDTH, y(value))], "#ddd", "");
        svg += &text((-6.0, y(value) + 4.0), END, &(measure.label)(value));
    }
    if let Some(crossing) = crossing.filter(|crossing| crossing.is_finite()) {
        let label = format!("sparse wins below {crossing:.1}%");
        svg += &line(&[(x(crossing), 0.0), (x(crossing), HEIGHT)], "black", "");
        let is_on_the_left = x(crossing) < WIDTH / 2.0;
        let (gap, anchor) = if is_on_the_left {
            (6.0, "")
        } else {
            (-6.0, END)
        };
        svg += &text((x(crossing) + gap, HEIGHT - 6.0), anchor, &label);
    }

    let mut names = Vec::new();
    for (entrant, costs, colour) in lines {
        let point = |(&setting, cost)| (x(setting), y((measure.of)(cost)));
        let points: Vec<_> = settings.iter().zip(costs).map(point).collect();
        let style = if entrant.is_yours() { DOTTED } else { SOLID };
        svg += &line(&points, colour, style);
        names.push((points[points.len() - 1].1, entrant.name(), colour));
    }
    // Where lines end together, their names stack upward, as far as there is room.
    names.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut below = f64::MAX;
    for (above, (end, name, colour)) in names.into_iter().enumerate().rev() {
        below = (below - 13.0).min(end + 4.0).max(13.0 * above as f64);
        svg += &text((WIDTH + 6.0, below), &format!(r#"fill="{colour}""#), &name);
    }
    svg
}

/// How far `value` lies from `first` to `last`, on a logarithmic axis.
fn part(value: f64, first: f64, last: f64) -> f64 {
    (value / first).log(last / first)
}

fn line(points: &[(f64, f64)], colour: &str, style: &str) -> String {
    let points: Vec<_> = points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect();
    let style = format!(r#"fill="none" stroke="{colour}" {style}"#);
    format!("\n<polyline points=\"{}\" {style}/>", points.join(" "))
}

/// `words` are our own, and need no escaping.
fn text((x, y): (f64, f64), style: &str, words: &str) -> String {
    format!("\n<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{words}</text>")
}

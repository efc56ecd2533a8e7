//! The ladder's growth as an SVG: time above memory, size beside density.

use std::time::Duration;

use anyhow::Result;
use fixtures::draw;
use judge::Cost;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::engine::approaches;
use crate::engine::growth::{self, Sweep};

const LADDER: usize = approaches::LADDER.len();

/// Told apart with any colour vision. Each line is also named at its end.
const COLOURS: [RGBColor; LADDER] = [
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(86, 180, 233),
    RGBColor(80, 80, 80),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
];
const FONT: &str = "sans-serif";
const LINE_HEIGHT: i32 = 13;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

struct Measure {
    name: &'static str,
    of: fn(&Cost) -> f64,
    label: fn(&f64) -> String,
}

const TIME: Measure = Measure {
    name: "Time",
    of: growth::seconds,
    label: |&seconds| draw::time(Duration::from_secs_f64(seconds)),
};

/// A logarithmic axis has no zero, so that is drawn at the bottom, as 1.
const MEMORY: Measure = Measure {
    name: "Extra memory",
    of: |cost| growth::bytes(cost).max(1.0),
    label: |&bytes| {
        if bytes < 1.5 {
            "none".into()
        } else {
            draw::bytes(bytes.round() as usize)
        }
    },
};

/// `crossing` is the density below which sparse is the fastest.
pub(crate) fn draw([size, density]: &[Sweep; 2], crossing: Option<f64>) -> Result<String> {
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (1000, 720)).into_drawing_area();
        page.fill(&WHITE)?;
        let plots = [
            (size, TIME, None),
            (density, TIME, crossing),
            (size, MEMORY, None),
            (density, MEMORY, None),
        ];
        for (area, (sweep, measure, crossing)) in page.split_evenly((2, 2)).iter().zip(plots) {
            plot(&page, area, sweep, &measure, crossing)?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn plot(
    page: &Area,
    area: &Area,
    sweep: &Sweep,
    measure: &Measure,
    crossing: Option<f64>,
) -> Result<()> {
    let points = |costs: &[Cost]| {
        sweep
            .settings
            .iter()
            .copied()
            .zip(costs.iter().map(measure.of))
            .collect()
    };
    let lines: Vec<(&str, Vec<(f64, f64)>)> = sweep.costs[..LADDER]
        .iter()
        .map(|(rung, costs)| (rung.name, points(costs)))
        .collect();
    let values = || {
        lines
            .iter()
            .flat_map(|(_, points)| points)
            .map(|point| point.1)
    };
    let (low, high) = (
        values().fold(f64::MAX, f64::min).max(1e-9) / 2.0,
        values().fold(0.0, f64::max) * 2.0,
    );
    let (first, last) = (sweep.settings[0], sweep.settings[sweep.settings.len() - 1]);

    let mut chart = ChartBuilder::on(area)
        .caption(
            format!("{} for one generation, {}", measure.name, sweep.title),
            (FONT, 19),
        )
        .margin(12)
        .margin_right(85)
        .x_label_area_size(42)
        .y_label_area_size(58)
        .build_cartesian_2d(
            (first..last)
                .log_scale()
                .with_key_points(sweep.settings.clone()),
            (low..high).log_scale(),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 14))
        .x_desc(sweep.axis)
        .x_label_formatter(&|setting| format!("{setting}{}", sweep.unit))
        .y_label_formatter(&measure.label)
        .draw()?;
    if let Some(crossing) = crossing {
        chart.draw_series(LineSeries::new([(crossing, low), (crossing, high)], BLACK))?;
        let (x, y) = chart.backend_coord(&(crossing, high));
        page.draw(&Text::new(
            format!("sparse wins below {crossing:.1}%"),
            (x - 150, y + 4),
            (FONT, 15),
        ))?;
    }

    let mut names = Vec::new();
    for ((name, points), colour) in lines.iter().zip(COLOURS) {
        chart.draw_series(LineSeries::new(
            points.iter().copied(),
            colour.stroke_width(2),
        ))?;
        names.push((
            chart.backend_coord(&points[points.len() - 1]),
            *name,
            colour,
        ));
    }
    // Where lines end together, their names stack upward instead of overlapping.
    names.sort_by_key(|&((_, y), ..)| y);
    let mut free = i32::MAX;
    for ((x, y), name, colour) in names.into_iter().rev() {
        free = free.min(y - LINE_HEIGHT / 2);
        page.draw(&Text::new(
            name,
            (x + 6, free),
            (FONT, 15).into_font().color(&colour),
        ))?;
        free -= LINE_HEIGHT;
    }
    Ok(())
}

//! Snapshots to be read. The oracle or a literal vouches for every picture and
//! population before it goes on the page.

use fixtures::draw::{self, Panel};
use fixtures::patterns::*;
use fixtures::{Pattern, Window};
use hashlife::{Error, Universe};
use pretty_assertions::assert_eq;

use crate::{advanced, oracle_after, pattern, universe};

fn picture(universe: &Universe, window: Window) -> String {
    let cells = universe.cells_within((window.top, window.left), (window.bottom, window.right));
    Pattern::from_iter(cells).view(window).to_string()
}

#[test]
fn a_thousand_generations_in_six_leaps() {
    let mut glider = universe(&GLIDER.pattern());
    let (mut generation, mut panels) = (0, Vec::new());
    for leap in [8, 32, 64, 128, 256, 512] {
        glider.advance(leap).unwrap();
        generation += leap;
        assert_eq!(
            pattern(&glider),
            oracle_after(&GLIDER.pattern(), generation)
        );

        let (corner, opposite) = glider.bounding_box().unwrap().unwrap();
        let window = Window::around([corner, opposite]).unwrap();
        let title = format!("+{leap}\ngen {generation}\n{corner:?}");
        panels.push(Panel::new(title, picture(&glider, window)));
    }
    let page = format!(
        "1000 = 8 + 32 + 64 + 128 + 256 + 512: one leap for each bit.\n\
         Under each generation is the row and column that the glider has reached.\n\n{}",
        draw::side_by_side(&panels)
    );
    insta::assert_snapshot!(page);
}

#[test]
fn the_gun_outgrows_its_tree() {
    let mut lines = vec![format!(
        "{:>25}{:>26}{:>10}",
        "generation", "live cells", "squares"
    )];
    for periods in (0..=15).step_by(3).map(|power| 10_u64.pow(power)) {
        let gun = advanced(&GOSPER_GUN.pattern(), 30 * periods);
        assert_eq!(gun.population(), 36 + 5 * u128::from(periods));
        let [generation, cells, squares] = [
            (30 * periods).into(),
            gun.population(),
            gun.distinct_squares() as u128,
        ]
        .map(draw::grouped);
        lines.push(format!("{generation:>25}{cells:>26}{squares:>10}"));
    }
    let page = format!(
        "Gosper's gun adds a glider every 30 generations. The gliders are alike, so a\n\
         stream a thousand times as long needs only ten more levels of squares.\n\n{}",
        lines.join("\n")
    );
    insta::assert_snapshot!(page);
}

#[test]
fn a_window_on_the_far_future() {
    let generation = 1_000_000_000_000;
    let window = Window::of_size(23, 36);
    let seen = picture(&advanced(&GOSPER_GUN.pattern(), generation), window);
    // Near the gun, everything repeats after 30 generations.
    let same_phase = oracle_after(&GOSPER_GUN.pattern(), 90 + generation % 30);
    assert_eq!(seen, same_phase.view(window).to_string());
    let page = format!(
        "Gosper's gun at generation {}, with its newest gliders.\n\n{seen}",
        draw::grouped(generation.into())
    );
    insta::assert_snapshot!(page);
}

#[test]
fn errors_in_plain_words() {
    let errors = [
        Error::OutOfMemory { cap: 4096 },
        Error::Thrashing { cap: 65536 },
        Error::OutOfRange,
        Error::TooManyCells,
        Error::TooManyToList {
            population: 1 << 60,
        },
    ];
    let entry = |error| {
        format!(
            "{error:?}\n{}\n",
            draw::wrap(&format!("{error}"), draw::WIDTH)
        )
    };
    let page = errors.map(entry).join("\n");
    insta::assert_snapshot!(page);
}

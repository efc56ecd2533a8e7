//! Writing a design from `tests/designs/`, with everything that must not matter
//! chosen by a seed.

use std::collections::HashMap;

use fixtures::Random;

/// The text of each `$NAME` in a template.
pub(super) type Holes = HashMap<&'static str, String>;

const STEPS: &str = "step nxt tickOnce evolve_world gameOfLifeSparse computeNextGeneration";
const LOOPS: &str = "run simulate play";
/// Many of the rest are meant to mislead.
const OTHERS: &str = "bar next_id print_generation update_screen neighbours life_text";
const WRITERS: &str = "save export_generation write_next backup";
const LOADERS: &str = "load read_next_pattern restore";
const DISPLAYS: &str = "animate show_each_step watch";
const PARAMETERS: &str = "live alive board seed x n steps stdout_ tick raised";
const GLOBALS: &str = "show quit mainloop panics NINE";
const COMMENTS: &str = "raise throw assert panic|step(live) show sleep exit|(x, y) Cell rows cols";
const SIZES: [[&str; 2]; 4] = [
    ["h", "w"],
    ["width", "height"],
    ["cols", "rows"],
    ["gens", "m"],
];
const FIELDS: [[&str; 2]; 3] = [["live", "initial"], ["previous", "live"], ["z", "cells"]];
const COORDINATES: [[&str; 2]; 3] = [["x", "y"], ["y", "x"], ["col", "row"]];

pub(super) fn write(
    language: &str,
    design: &str,
    rung: &str,
    changes: &[(&'static str, &str)],
    seed: u64,
) -> String {
    let file = match language {
        "rust" => include_str!("../../designs/rust.txt"),
        "python" => include_str!("../../designs/python.txt"),
        "java" => include_str!("../../designs/java.txt"),
        _ => include_str!("../../designs/cpp.txt"),
    };
    let sections = file.split("=== ").filter_map(|it| it.split_once('\n'));
    let sections: HashMap<&str, &str> = sections
        .map(|(name, text)| (name, text.trim_end()))
        .collect();

    let mut random = Random::new(seed);
    let mut below = |count: usize| (random.bits() >> 8) as usize % count;
    let mut one_of = |list: &'static str, separator| {
        let all: Vec<&str> = list.split(separator).collect();
        all[below(all.len())]
    };
    let comment = format!("  {} {}\n", sections["comment"], one_of(COMMENTS, '|'));
    let mut holes = vec![
        ("STEP", one_of(STEPS, ' ')),
        ("OTHER", one_of(OTHERS, ' ')),
        ("LIVE", one_of(PARAMETERS, ' ')),
        ("COUNT", one_of("generations size w2", ' ')),
        ("LOOP", one_of(LOOPS, ' ')),
        ("WRITER", one_of(WRITERS, ' ')),
        ("LOADER", one_of(LOADERS, ' ')),
        ("DISPLAY", one_of(DISPLAYS, ' ')),
        ("GLOBAL", one_of(GLOBALS, ' ')),
        ("OTHERS", sections["others"]),
        (
            "AROUND",
            sections.get(&*format!("around {design}")).unwrap_or(&""),
        ),
        ("KEPT", "kept.txt"),
        ("HELPER", one_of(sections["helpers"], '\n')),
        ("FIELD", one_of(sections["fields"], '\n')),
        ("DESIGN", sections[design]),
        ("RULE", sections["rule"]),
        ("IS_COUNTED", "k != 4"),
        ("LIVES", "count == 3 || count == 2 && was"),
        ("IS_INSIDE", "0 == 0"),
        ("CLEARS", "0 == 0"),
        ("FROM", "last"),
        ("SIZES", ""),
        ("SIZES_FIRST", ""),
        ("SIZE_NAMES", ""),
    ];
    holes.extend(["H", "W"].into_iter().zip(SIZES[below(SIZES.len())]));
    holes.extend(
        ["CELLS", "SPARE"]
            .into_iter()
            .zip(FIELDS[below(FIELDS.len())]),
    );
    holes.extend(
        ["A", "B"]
            .into_iter()
            .zip(COORDINATES[below(COORDINATES.len())]),
    );
    let first = format!("{}, ", &sections["sizes"][2..]);
    if rung == "sparse" {
        holes.extend([
            ("SIZES", sections["sizes"]),
            ("SIZES_FIRST", &first),
            ("SIZE_NAMES", ", $H, $W"),
            ("IS_INSIDE", "0 <= a && a < $H && 0 <= b && b < $W"),
        ]);
    }
    holes.extend(changes);
    let spelt = |text: &str| match language {
        "python" => text.replace("&&", "and").replace("||", "or"),
        _ => text.into(),
    };
    let holes: Holes = holes
        .into_iter()
        .map(|(name, text)| (name, spelt(text)))
        .collect();
    (fill(sections["file"], &holes) + "\n").replace('\n', &comment)
}

/// Lines that go into a hole keep its indent, as Python needs.
fn fill(template: &str, holes: &Holes) -> String {
    let Some((before, rest)) = template.split_once('$') else {
        return template.into();
    };
    let names = holes.keys().filter(|name| rest.starts_with(**name));
    let name = names.max_by_key(|name| name.len()).expect(rest);
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    let text = fill(&holes[name], holes).replace('\n', &format!("\n{indent}"));
    format!("{before}{text}{}", fill(&rest[name.len()..], holes))
}

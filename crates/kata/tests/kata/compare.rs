//! `kata compare`, `kata explain` and the help.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::Value;

use crate::sandbox::*;

fn column(comparison: &Value, name: &str) -> Vec<Value> {
    let rows = comparison["rows"].as_array().unwrap();
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn the_edges_part_ways_and_memory_is_measured() {
    let comparison = Sandbox::new().json(&["compare", "[[1,1,1],[0,0,0],[0,0,0]]"]);
    let ladder = [
        "copy",
        "sentinel",
        "bit",
        "wraparound",
        "sparse",
        "infinite",
    ];
    let beyond = ["parallel", "stream", "packed", "hashlife"];
    assert_eq!(
        column(&comparison, "rung")[..10],
        [&ladder[..], &beyond].concat()
    );
    assert_eq!(
        column(&comparison, "population")[..10],
        [2, 2, 2, 9, 2, 3, 2, 2, 2, 3]
    );
    let bytes = column(&comparison, "extra_bytes");
    let copy = 3 * (size_of::<Vec<i32>>() + 3 * size_of::<i32>());
    assert_eq!(bytes[..4], [copy, 0, 0, 0]);
}

#[test]
fn a_vast_pattern_leaves_out_only_the_grids() {
    let comparison = Sandbox::new().json(&["compare", "(0,0) (5000000,5000000)"]);
    assert_eq!(
        column(&comparison, "rung"),
        ["sparse", "infinite", "hashlife"]
    );
    assert_says(
        comparison["left_out"][0]["reason"].as_str().unwrap(),
        "past the limit",
    );
}

#[rstest]
#[case::demonstration(&["compare"], "Rungs with the same edges agree.")]
#[case::far_away(&["compare", "glider", "-n", "100"], "The infinite picture starts at (25, 25).")]
#[case::at_the_end(&["compare", "--all", "(0,9223372036854775807)(1,9223372036854775807)(2,9223372036854775807)"], "Left out hashlife: the pattern reaches the end of i64")]
#[case::wide(&["compare", "gun", "-n", "30"], "margin of 10")]
#[case::too_large_to_draw(&["compare", &"1".repeat(200)], "With dead edges: 198 live cells, too large to draw.")]
fn a_comparison_fits_the_page(#[case] args: &[&str], #[case] words: &str) {
    let out = Sandbox::new().out(args);
    assert_says(&out, words);
    assert_fits_the_page(&out);
}

#[test]
fn growth_is_tabled_and_drawn() {
    let sandbox = Sandbox::new();
    let out = sandbox.out(&["compare", "--growth", "--svg", "growth.svg"]);
    assert_says(&out, "In Rust");
    assert_says(&out, "sentinel 0 B 0 B 0 B 0 B 0 B 0 B 0 B");
    assert_says(&out, "less extra memory than copy below about");
    assert_fits_the_page(&out);
    let svg = sandbox.read("growth.svg");
    assert_eq!(svg.matches("wraparound").count(), 4);
    // Sentinel takes no memory at any size, so its line runs level with "none".
    let none = svg.lines().find(|line| line.contains(">none<")).unwrap();
    let label: f64 = none.split('"').nth(3).unwrap().parse().unwrap();
    let height = format!(",{:.1}", label - 4.0);
    let is_level = |line: &str| {
        let mut points = line.split('"').nth(1).unwrap_or_default().split(' ');
        line.contains("#009e73") && points.all(|point| point.ends_with(&height))
    };
    assert!(svg.lines().any(is_level), "{svg}");
}

/// A record in which each `(rung, other)` was passed with the reference of `other`.
fn having_passed(language: &str, answers: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", language]);
    let extension = language.replace("rust", "rs").replace("python", "py");
    for (rung, other) in answers {
        let text = Sandbox::bare().out(&["solution", other, "--lang", language]);
        sandbox.write(&format!("practice/passed/{rung}.{extension}"), text);
    }
    sandbox
}

fn row<'a>(comparison: &'a Value, list: &str, rung: &str, yours: bool) -> &'a Value {
    let mut rows = comparison[list].as_array().unwrap().iter();
    let row = rows.find(|row| row["rung"] == rung && row["yours"] == yours);
    row.unwrap_or_else(|| panic!("no {rung} in the {list} of {comparison}"))
}

#[rstest]
#[case("rust")]
#[ignore = "needs Python"]
#[case("python")]
#[ignore = "needs a JDK"]
#[case("java")]
#[ignore = "needs a C++ compiler"]
#[case("cpp")]
fn the_reference_is_level_with_itself_and_a_copy_grows(#[case] language: &str) {
    let controls = ["copy", "sentinel", "infinite"].map(|rung| (rung, rung));
    let sandbox = having_passed(language, &[&controls[..], &[("bit", "copy")]].concat());
    let board = fixtures::Board::random(30, 30, 30, 1).brackets();
    let comparison = sandbox.json(&["compare", &board]);
    assert_eq!(comparison["language"], language);
    assert_eq!(comparison["agree"], true);
    for (rung, order) in [
        ("copy", "O(mn)"),
        ("sentinel", "O(1)"),
        ("infinite", "O(L)"),
    ] {
        let [theirs, yours] = [false, true].map(|yours| row(&comparison, "rows", rung, yours));
        assert_eq!(yours["extra_bytes"], theirs["extra_bytes"], "{rung}");
        assert_eq!(yours["order"], order);
        let seconds = |row: &Value| row["seconds"].as_f64().unwrap();
        let ratio = yours["ratio"].as_f64().unwrap();
        assert!((ratio * seconds(theirs) / seconds(yours) - 1.0).abs() < 1e-6);
    }
    // A copy has 900 cells of 4 bytes or more. Python's own loops take under 2 kB.
    let bytes = |rung| row(&comparison, "rows", rung, true)["extra_bytes"].as_u64();
    assert!(bytes("copy") >= bytes("sentinel").map(|bytes| bytes + 3600));
    let most = if language == "python" { 2000 } else { 100 };
    assert!(bytes("sentinel") < Some(most));

    let reason = |rung, yours| row(&comparison, "left_out", rung, yours)["reason"].to_string();
    assert_says(&reason("bit", true), "does not pass (FAILED: extra-memory)");
    if language != "rust" {
        assert_says(&reason("packed", false), "only in Rust");
    }
}

#[rstest]
#[case("rust", "Rust")]
#[ignore = "needs Python"]
#[case("python", "Python")]
#[ignore = "needs a JDK"]
#[case("java", "Java")]
#[ignore = "needs a C++ compiler"]
#[case("cpp", "C++")]
fn growth_draws_your_answers_in_your_language(#[case] language: &str, #[case] title: &str) {
    let sandbox = having_passed(language, &[("copy", "copy"), ("sentinel", "bit")]);
    let out = sandbox.out(&["compare", "--growth", "--svg", "growth.svg"]);
    assert_says(&out, &format!("In {title} Time for one generation"));
    assert_says(&out, "kata diff practice");
    // The second table is memory by size.
    let memory = |name: &str| -> Vec<f64> {
        let mut lines = out.lines().filter_map(|line| line.strip_prefix(name));
        let words: Vec<_> = lines.nth(1).unwrap().split_whitespace().collect();
        let unit = |name: &str| ["B", "kB", "MB"].iter().position(|&it| it == name).unwrap();
        let bytes = |it: &[&str]| it[0].parse::<f64>().unwrap() * 1e3_f64.powi(unit(it[1]) as i32);
        words.chunks(2).map(bytes).collect()
    };
    let (copy, sentinel) = (memory("your copy"), memory("your sentinel"));
    assert!(copy[3] > 10.0 * copy[0], "{out}");
    assert!(sentinel[3] < sentinel[0] + 300.0, "{out}");
    let svg = sandbox.read("growth.svg");
    assert_says(&svg, &format!("One generation in {title}"));
    assert_eq!(svg.matches(">your sentinel<").count(), 4);
    assert_eq!(svg.matches("stroke-dasharray").count(), 8);
}

#[test]
fn growth_leaves_out_an_answer_that_has_gone_wrong() {
    let sandbox = having_passed("rust", &[("sentinel", "wraparound")]);
    let wrong_when_large = reference("copy").replacen("pub fn game_of_life", "fn right", 1)
        + "pub fn game_of_life(board: &mut [Vec<i32>]) { if board.len() < 30 { right(board) } }";
    sandbox.write("practice/passed/copy.rs", wrong_when_large);
    let out = sandbox.out(&["compare", "--growth"]);
    assert_says(&out, "Left out your copy: it does not pass");
    assert_says(&out, "sentinel.rs does not pass (FAILED");
    assert!(!out.lines().any(|line| line.starts_with("your ")), "{out}");
}

#[test]
fn a_missing_toolchain_leaves_rows_out_and_the_other_language_is_named() {
    let sandbox = having_passed("python", &[("copy", "copy")]);
    sandbox.write("practice/passed/bit.rs", reference("bit"));
    let without_tools = |args: &[&str]| {
        let mut command = sandbox.command(args);
        command.envs([("PYTHON", "no-such-python"), ("RUSTC", "no-such-rustc")]);
        Ran::from(command, "").exits(0).out
    };
    for out in [&["compare"][..], &["compare", "--growth"]].map(without_tools) {
        assert_says(&out, "In Python");
        assert_says(&out, "Left out copy, your copy, sentinel,");
        assert_says(&out, "needs Python 3.9");
        assert_says(&out, "Add --lang rust for your answers in Rust.");
        assert_says(&out, "diff sentinel bit --lang python A look makes");
        assert!(
            !out.contains("agree") && !out.contains("overtakes"),
            "{out}"
        );
    }
    let out = without_tools(&["compare", "--lang", "rust"]);
    assert_says(&out, "Left out your bit: no Rust compiler found");
    assert_says(&out, "O(1) 0 B your bit dead -");
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_is_too_large_for_the_language_leaves_out_only_those_rows() {
    let sandbox = having_passed("python", &[("copy", "copy")]);
    let far = "(0,0) (0,1) (0,2) (9000,9000)";
    let comparison = sandbox.json(&["compare", far]);
    assert_eq!(column(&comparison, "rung"), ["sparse", "infinite"]);
    let reason = &row(&comparison, "left_out", "copy", true)["reason"];
    assert_eq!(reason, "it would take over 20 s");
}

#[test]
fn two_passing_answers_can_be_set_side_by_side_unaided() {
    let sandbox = having_passed("rust", &[("wraparound", "wraparound"), ("bit", "sentinel")]);
    let out = sandbox.out(&["compare", "example1"]);
    assert_fits_the_page(&out);
    let history = sandbox.read("practice/history.jsonl");
    let (_, suggested) = out.split_once("  kata ").unwrap();
    let ran = sandbox.run(&suggested.split_whitespace().collect::<Vec<_>>());
    assert_says(&ran.out, "bit.rs, and lines with + from");
    assert_says(&ran.out, "(row + m - 1) % m");
    assert_eq!(ran.exits(0).err, "");
    assert_eq!(sandbox.read("practice/history.jsonl"), history);

    let file = "practice/passed/bit.rs";
    assert_says(&sandbox.run(&["diff", file]).exits(2).err, "a second file");
    assert_says(&sandbox.run(&["diff", file, "bit"]).exits(0).err, "aided");
    let misspelt = sandbox.run(&["diff", "bit", "sentinal"]).exits(2);
    assert_says(&misspelt.err, "there is no rung `sentinal`");
}

#[test]
fn every_rung_explains_every_shape() {
    let sandbox = Sandbox::new();
    let corner = "(-9223372036854775808,9223372036854775807)";
    let largest = vec!["1".repeat(25); 25].join("/");
    for rung in column(&sandbox.json(&["compare", "[[0]]"]), "rung") {
        for board in ["[[0]]", "[[1,1,1]]", "pulsar", corner, &largest] {
            let page = sandbox.out(&["explain", rung.as_str().unwrap(), board]);
            assert_says(&page, "live neighbour");
            assert_fits_the_page(&page);
        }
    }
}

#[test]
fn explain_refuses_what_it_cannot_draw() {
    assert_says(
        &Sandbox::new().run(&["explain", "bit", "gun"]).exits(2).err,
        "up to 25 x 25",
    );
}

#[rstest]
fn help_fits_the_page(
    #[values(
        "help",
        "start",
        "check",
        "hint",
        "solution",
        "diff",
        "trace",
        "plan",
        "explain",
        "compare",
        "run",
        "quiz",
        "mock",
        "completions"
    )]
    command: &str,
) {
    assert_fits_the_page(&Sandbox::new().out(&["help", command]));
}

#[test]
fn completions_know_the_rungs() {
    assert_says(
        &Sandbox::new().out(&["completions", "bash"]),
        "copy sentinel bit",
    );
}

#[rstest]
fn explanations_on_the_plane_keep_their_place(#[values("infinite", "hashlife")] rung: &str) {
    let page = Sandbox::new().out(&["explain", rung, "(20,-9)"]);
    assert_says(&page, "start at (19, -10)");
    assert_says(&page, "Cell (20, -9) is live");
}

#[test]
fn the_six_come_first_and_the_rest_on_request() {
    let shows_packed = |args| {
        Sandbox::new()
            .out(args)
            .lines()
            .any(|line| line.starts_with("packed "))
    };
    assert_eq!(
        [
            shows_packed(&["compare"]),
            shows_packed(&["compare", "--all"])
        ],
        [false, true]
    );
}

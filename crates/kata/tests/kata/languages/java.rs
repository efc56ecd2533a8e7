//! What only Java can get right or wrong.

use rstest::rstest;

use super::Language::Java;
use super::assert_verdict;
use crate::sandbox::*;

/// The sentinel reference, with `members` in its class and `statement` first in its body.
fn in_place_with(members: &str, statement: &str) -> String {
    let class = format!("class Solution {{ {members}");
    Java.doing(statement).replace("class Solution {", &class)
}

#[rstest]
#[case::a_string_builder(
    "static StringBuilder old = new StringBuilder();",
    "old.setLength(0); for (int[] row : board) for (int cell : row) old.append(cell);",
    "the whole area"
)]
#[case::another_class(
    "static class Store { static Map<Integer, int[]> rows = new HashMap<>(); }",
    "for (int r = 0; r < board.length; r++) Store.rows.put(r, board[r].clone());",
    "the whole area"
)]
#[case::a_field_made_first("int[] old = new int[1 << 20];", "", "reserves")]
#[case::never_read(
    "",
    "int[][] old = new int[board.length][board[0].length];",
    "the whole area"
)]
#[case::inside_one_expression(
    "",
    "Stream.of(board).map(int[]::clone).toList().forEach(row -> row[0] = 0);",
    "the whole area"
)]
#[case::only_for_a_moment(
    "",
    "var old = new long[board[0].length];\nold[0] = 1;",
    "> var old = new long["
)]
#[ignore = "needs a JDK"]
fn a_copy_is_found_wherever_it_is_kept(
    #[case] members: &str,
    #[case] statement: &str,
    #[case] words: &str,
) {
    let verdict = Java.judged("sentinel", &in_place_with(members, statement));
    assert_verdict(&verdict, "extra-memory", words);
}

#[test]
#[ignore = "needs a JDK"]
fn the_board_garbage_and_an_unused_class_are_no_copy() {
    let members = "static int[][] same; Unused unused;
        static class Unused { static int[] table = new int[1 << 20]; }";
    let statement = "same = board; for (int[] row : board) for (int cell : row) List.of(cell, 2);";
    let verdict = Java.judged("sentinel", &in_place_with(members, statement));
    assert_verdict(&verdict, "pass", "O(1)");
}

#[test]
#[ignore = "needs a JDK"]
fn every_form_of_statement_takes_a_tick() {
    let members = "enum Side { UP, DOWN } int a = 1, b = 2;
        Solution() { this(1); } Solution(int unused) { super(); }";
    let statement = "int x = 0, y = 0; outer: for (x = 0, y = 0; x < 2; x++, y++)
        if (x > 0) y++; else if (y > 0) continue outer; else do y--; while (y > 0);
        switch (Side.UP) { case UP -> x++; default -> { y++; } }
        switch (x) { case 1: int z = 1; z++; break; default: y++; }
        y = switch (x) { case 1 -> Math.abs(x); default -> { x++; yield 2; } };
        try (var text = new StringReader(\"\")) { IntUnaryOperator f = i -> board[board[i][i]][i]; }
        var old = new Pair<>(new int[board.length], BigInteger.ONE); old.getKey()[0] = 1;";
    let verdict = Java.judged("sentinel", &in_place_with(members, statement));
    assert_verdict(&verdict, "extra-memory", "grows by a column");
}

#[test]
#[ignore = "needs a JDK"]
fn a_file_from_a_project_compiles_alone() {
    let head = "package life; import javax.swing.*; import tools.Printer; class Solution {
        Timer timer; public static void main(String[] args) { Printer.print(); }";
    let text = Java.reference("copy").replace("class Solution {", head);
    assert_verdict(&Java.judged("copy", &text), "pass", "`main` was not run");
}

#[test]
#[ignore = "needs a JDK"]
fn java_21_compiles_or_is_told_what_it_needs() {
    let text = Java.doing("new ArrayList<>(List.of(1)).getFirst(); if (true) return;");
    let verdict = Java.judged("sentinel", &text);
    if verdict["diagnosis"] != "unchanged" {
        assert_verdict(&verdict, "compile-error", "this needs Java 21");
    }
}

/// Steps `List<long[]> live` to `List<long[]> next`, for a design to build on.
const RULE: &str = "class Rule { static List<long[]> copyOn(Stream<long[]> live) {
    var tally = new HashMap<List<Long>, Integer>();
    live.forEach(p -> { for (int k = 0; k < 9; k++)
        tally.merge(List.of(p[0] + k / 3 - 1, p[1] + k % 3 - 1), k == 4 ? 1 : 2, Integer::sum); });
    tally.values().removeIf(sum -> sum < 5 || sum > 7);
    return tally.keySet().stream().map(p -> new long[] {p.get(0), p.get(1)}).toList(); } }";

#[rstest]
#[case::a_part_is_not_taken_for_the_whole(
    "String next(String all) { return all; } Set<Cell> born(Set<Cell> live) { return live; }",
    "not-judged",
    "cannot tell how to give `Solution.next` the cells"
)]
#[case::a_true_name(
    "record Life(Set<Cell> cells) { Life next() { return this; } }",
    "unchanged",
    ""
)]
#[case::a_grid_is_not_taken_for_cells(
    "int[][] next(int[][] cells) { return new int[cells.length][2]; }",
    "not-judged",
    "found no next generation"
)]
#[case::boxes_compared_as_objects(
    "record At(Long x, Long y) { public boolean equals(Object o) { return o instanceof At p && p.x == x && p.y == y; } }
    class Life { Set<At> step(Set<At> live) {
        return live.stream().filter(p -> live.contains(new At(p.x() + 999, 0L))).collect(Collectors.toSet()); } }",
    "unequal-cells",
    ""
)]
#[case::a_wrong_loop_of_the_same_name(
    "class Life { List<long[]> step(List<long[]> live) { return Rule.copyOn(live.stream()); }
        List<long[]> step(List<long[]> live, int n) { return n == 0 ? live : step(live); } } RULE",
    "wrong-generation",
    "with a number of generations"
)]
#[case::no_hash_code(
    "class At { long x, y; } class Life { Set<At> step(Set<At> live) {
        return live.stream().filter(p -> live.contains(new At())).collect(Collectors.toSet()); } }",
    "unequal-cells",
    ""
)]
#[ignore = "needs a JDK"]
fn a_design_that_fails_is_told_why(#[case] text: &str, #[case] name: &str, #[case] words: &str) {
    let verdict = Java.judged("infinite", &text.replace("RULE", RULE));
    assert_eq!(verdict["diagnosis"], name, "{verdict}");
    assert_says(verdict["message"].as_str().unwrap(), words);
}

#[test]
#[ignore = "needs a JDK"]
fn the_glue_works_when_filled_in() {
    let own =
        format!("{RULE}\nclass Life {{ private static void step(Set<String> live) {{}}\nGLUE}}");
    let verdict = Java.judged("infinite", &own.replace("GLUE", ""));
    let message = verdict["message"].as_str().unwrap();
    let glue = &message[message.find("// Inside your class").unwrap()..];
    let placeholder = "throw new UnsupportedOperationException(\"not written yet\");";
    let glue = glue.replace(
        placeholder,
        "while (generations-- > 0) live = Rule.copyOn(live.stream()); return live;",
    );
    assert_verdict(
        &Java.judged("infinite", &own.replace("GLUE", &glue)),
        "pass",
        "",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn types_beside_it_are_found_and_other_attempts_are_not() {
    let sandbox = Sandbox::bare();
    sandbox.write("Rule.java", RULE);
    sandbox.write(
        "geo/At.java",
        "package geo; public record At(int x, int y) {}",
    );
    for other in ["sparse.java", "Life.java", "List.java"] {
        sandbox.write(other, "class List { unfinished");
    }
    let text = "import geo.At; class Life { List<At> go(List<At> live) {
        return Rule.copyOn(live.stream().map(p -> new long[] {p.x(), p.y()}))
            .stream().map(p -> new At((int) p[0], (int) p[1])).toList(); } }";
    sandbox.write("infinite.java", text);
    let report = sandbox.out(&["check", "infinite", "infinite.java"]);
    assert_says(&report, "PASSED (infinite)");
    assert_says(&report, "Your coordinates have 32 bits");
}

#[test]
#[ignore = "needs a JDK"]
fn entry_chooses_a_method_of_any_name() {
    let sandbox = Sandbox::bare();
    let text = Java.reference("copy").replace("gameOfLife", "solve");
    sandbox.write("Mine.java", text);
    let check = ["check", "copy", "Mine.java"];
    assert_says(&sandbox.run(&check).exits(1).out, "add `--entry solve`");
    let report = sandbox.out(&[&check[..], &["--entry", "solve"]].concat());
    assert_says(&report, "`solve` was judged");
}

#[rstest]
#[case::another_collector("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -XX:+DisableExplicitGC")]
#[case::an_ascii_locale("LC_ALL", "C")]
#[ignore = "needs a JDK"]
fn memory_is_measured_in_any_environment(#[case] variable: &str, #[case] value: &str) {
    let sandbox = Sandbox::bare();
    sandbox.write("tëmp/Mine.java", Java.reference("copy"));
    let mut command = sandbox.command(&["check", "sentinel", "tëmp/Mine.java"]);
    command.env("TMPDIR", sandbox.path("tëmp"));
    command.env(variable, value);
    assert_says(&Ran::from(command, "").exits(1).out, "the whole area");
}

/// This `java` refuses what Windows would garble.
#[cfg(unix)]
#[test]
#[ignore = "needs a JDK"]
fn java_is_never_given_a_path_outside_ascii() {
    let sandbox = Sandbox::bare();
    let text = Java.doing("Helper.help();");
    sandbox.write("名/Mine.java", text);
    sandbox.write("名/Helper.java", "class Helper { static void help() {} }");
    let strict = r#"echo "$*" >> "$0.log"; echo "$*" | grep -q 名 && exit 9; exec java "$@""#;
    sandbox.write("java.sh", strict);
    for _ in 0..2 {
        let mut command = sandbox.command(&["check", "copy", "Mine.java"]);
        command
            .current_dir(sandbox.path("名"))
            .env("LC_ALL", "C.UTF-8");
        command.envs(["TMPDIR", "XDG_CACHE_HOME"].map(|name| (name, sandbox.path("名"))));
        command.env("JAVA", format!("sh {}", sandbox.path("java.sh").display()));
        assert_says(&Ran::from(command, "").exits(0).out, "PASSED");
    }
    assert_eq!(sandbox.read("java.sh.log").matches("javac.Main").count(), 1);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_that_cannot_start_gives_its_own_complaint() {
    let sandbox = Sandbox::bare();
    sandbox.write("Mine.java", Java.reference("copy"));
    let mut command = sandbox.command(&["check", "copy", "Mine.java"]);
    command.env("JAVA_TOOL_OPTIONS", "-Xss1k");
    let complaint = Ran::from(command, "").exits(2).err;
    assert_says(&complaint, "stack size specified is too small");
    assert!(!complaint.contains("Install"), "{complaint}");
}

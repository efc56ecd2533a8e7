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

//! What only Python can get right or wrong.

use rstest::rstest;
use serde_json::Value;

use super::Language::Python;
use super::assert_verdict;
use crate::sandbox::{Sandbox, assert_says};

/// A right answer's body, which asks `lives` for the rule.
const GRID: &str = "
        old = [row[:] for row in board]
        for i, row in enumerate(board):
            for j, cell in enumerate(row):
                block = sum(sum(near[max(j - 1, 0):j + 2]) for near in old[max(i - 1, 0):i + 2])
                row[j] = lives(cell, block - cell)";
const RULE: &str = "def lives(cell, count): return int(count == 3 or count + cell == 3)";

fn filled_in(text: &str) -> String {
    text.replace("GRID", GRID).replace("RULE", RULE)
}

/// The verdict on the first of `files`.
fn judged_among(rung: &str, files: &[(&str, &str)], flags: &[&str]) -> Value {
    let sandbox = Sandbox::bare();
    for (name, text) in files {
        sandbox.write(name, filled_in(text));
    }
    let verdict = sandbox.json(&[&["check", rung, files[0].0], flags].concat());
    assert_eq!(sandbox.list("").len(), files.len());
    verdict
}

#[rstest]
#[case::a_table_filled_by_a_call(
    "T = [[], []]
def fill(table):
    for cell, row in enumerate(table): row += [int(n == 3 or n + cell == 3) for n in range(9)]
def set_up(): fill(T)
set_up()
def lives(cell, count): return T[cell][count]
def gameOfLife(board):GRID"
)]
#[case::a_decorator_that_registers(
    "KNOWN = []
def register(function): KNOWN.append(function)
@register
def rule(cell, count): return int(count == 3 or count + cell == 3)
def lives(*both): return KNOWN[0](*both)
def gameOfLife(board):GRID"
)]
#[case::a_dataclass_and_a_logger(
    "import dataclasses, logging
log = logging.getLogger(__name__)
@dataclasses.dataclass
class Rule:
    born: int = 3
def lives(cell, count): log.debug(__file__); return int(Rule().born in (count, count + cell))
def gameOfLife(board):GRID"
)]
#[case::an_inherited_method(
    "RULE
class Base:
    def gameOfLife(self, board):
        lives = self.rule()GRID
class Solution(Base):
    def rule(self): return lives"
)]
#[case::deep_recursion(
    "import sys
sys.setrecursionlimit(9999)
RULE
def down(depth): return depth and down(depth - 1)
def gameOfLife(board):
        down(2000 * (len(board) == 1))GRID"
)]
#[case::the_preamble_hides_nothing(
    "def sub(count, cell): return count + cell
def lives(cell, count):
    assert pow(2, 2, 3) == 1 and open is io.open and maxsize > len(ascii_letters)
    return int(reduce(or_, [eq(count, 3), sub(count, cell) == 3]))
def gameOfLife(board):GRID"
)]
#[case::a_demonstration(
    "import os, no_such_plotter
RULE
STATES = [0, 1]
def gameOfLife(board):
        assert STATESGRID
def main(): STATES.clear(); gameOfLife([[1]])
board = [[int(input())]]
no_such_plotter.draw(board)
main()"
)]
#[ignore = "needs Python"]
fn a_file_runs_as_a_module(#[case] text: &str) {
    assert_verdict(&Python.judged("copy", &filled_in(text)), "pass", "");
}

#[test]
#[ignore = "needs Python"]
fn files_beside_it_are_found_and_hide_nothing() {
    let answer = "from copy import deepcopy\nfrom meter import lives
def gameOfLife(board):\n        deepcopy(1)GRID";
    let files = [
        ("mine.py", answer),
        ("meter.py", RULE),
        ("copy.py", "1 / 0"),
    ];
    assert_verdict(&judged_among("copy", &files, &[]), "pass", "");
}

#[rstest]
#[case::spare_tuples("tuple(c for c in range(col % 2, 9))", "", "pass", "O(1)")]
#[case::numbers_in_cells("board[row][col] *= 1.0", "", "pass", "O(1)")]
#[case::a_demonstrations_board(
    "pass",
    "big = [[DYING] * 999 for _ in range(99)]\nSolution().gameOfLife(big)",
    "pass",
    "O(1)"
)]
#[case::kept_between_calls(
    "SEEN[row, col] = 1",
    "SEEN = {}",
    "extra-memory",
    "> SEEN[row, col] = 1"
)]
#[case::made_by_a_library(
    "row or col or deepcopy(board)",
    "",
    "extra-memory",
    "> row or col or deepcopy"
)]
#[case::recursion(
    "row or col or down(board[0].__iter__())",
    "sys.setrecursionlimit(9999)\ndef down(cells): next(cells, None) is None or down(cells)",
    "extra-memory",
    "recursion is memory"
)]
#[ignore = "needs Python"]
fn only_what_is_held_counts(
    #[case] for_each_cell: &str,
    #[case] at_the_end: &str,
    #[case] name: &str,
    #[case] words: &str,
) {
    let text = Python
        .reference("sentinel")
        .replace("    m, n =", &format!("    {for_each_cell}\n    m, n ="));
    let verdict = Python.judged("sentinel", &(text + at_the_end));
    assert_verdict(&verdict, name, words);
}

/// The next generation of a set of pairs, for a design to be built round.
const AFTER: &str = "
def after(pairs, rows=None, cols=None):
    tally = Counter((r + k // 3 - 1, c + k % 3 - 1) for r, c in pairs for k in range(9) if k != 4)
    fits = lambda r, c: rows is None or 0 <= r < rows and 0 <= c < cols
    return {p for p, n in tally.items() if fits(*p) and (n == 3 or n == 2 and p in pairs)}
";

/// The verdict on `text`, with `after` in a file beside it.
fn judged_design(rung: &str, text: &str, flags: &[&str]) -> Value {
    let text = format!("from rule import after\n{text}");
    let rule = format!("from collections import Counter{AFTER}");
    judged_among(rung, &[("mine.py", &text), ("rule.py", &rule)], flags)
}

#[rstest]
#[case::any_name(
    "infinite",
    "class Solution:\n    def gameOfLife(self, board): self.solve(board)\n    def gameOfLifeInfinite(self, live): return list(after(live))",
    "`Solution.gameOfLifeInfinite` was judged"
)]
#[case::inside_a_grids_answer(
    "infinite",
    "def gameOfLife(board):\n    def evolve(live): return after(live)",
    "`evolve` was judged"
)]
#[case::changes_its_list(
    "infinite",
    "def tick(cells):\n    new = after(set(cells)); cells.clear(); cells.extend(new)\ndef play(cells):\n    while True: tick(cells)",
    "`tick` was judged"
)]
#[case::generations(
    "infinite",
    "def step(live, rounds=10): return step(after(live), rounds - 1) if rounds else live",
    "`rounds` set to 1"
)]
#[case::a_named_tuple(
    "infinite",
    "Cell = namedtuple('Cell', 'x y')\ndef step(live): return after({(p.x, p.y) for p in live})",
    ""
)]
#[case::a_dataclass(
    "infinite",
    "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass P:\n    r: int\n    c: int\ndef step(live): return {P(*p) for p in after({(p.r, p.c) for p in live})}",
    ""
)]
#[case::a_class_with_state(
    "infinite",
    "class World:\n    def __init__(self, seed): self.initial = self.now = set(seed)\n    def tick(self):\n        old, self.now = self.now, after(self.now)\n        return old ^ self.now",
    "`World.tick` was judged"
)]
#[case::a_class_built_up(
    "infinite",
    "class World:\n    def __init__(self): self.cells = set()\n    def add(self, x, y): self.cells.add((x, y))\n    def step(self): self.cells = after(self.cells)",
    "`World.step` was judged"
)]
#[case::the_size_first(
    "sparse",
    "def step(m, n, live): return after(live, m, n)",
    "`m` as the limit"
)]
#[case::width_before_height(
    "sparse",
    "class Life:\n    def __init__(self, width, height): self.size = height, width\n    def step(self, live): return {(r, c) for r, c in after(live, *self.size)}",
    "`height` as the limit"
)]
#[ignore = "needs Python"]
fn a_design_is_judged(#[case] rung: &str, #[case] text: &str, #[case] remark: &str) {
    assert_verdict(&judged_design(rung, text, &[]), "pass", remark);
}

#[rstest]
#[case::a_true_name(
    "class World(set):\n    def tick(self): return World(p for p in after(self) if min(p) >= 0)",
    "clipped",
    ""
)]
#[case::no_hash(
    "class Cell:\n    def __init__(self, r, c): self.r, self.c = r, c\ndef step(live: set[Cell]):\n    new = after({(p.r, p.c) for p in live})\n    return {Cell(*p) for p in new if p not in {(q.r, q.c) for q in live} or Cell(*p) in live}",
    "unequal-cells",
    ""
)]
#[case::their_own_exception(
    "def step(live):\n    for r, c in live: r + (1, 1)\n    return live",
    "exception",
    "mine.py:3"
)]
#[case::strings(
    "def step(live): return {key.split(',') for key in live}",
    "compile-error",
    "cannot take a set of pairs"
)]
#[case::a_grid(
    "def gameOfLife(board): len(board[0])",
    "compile-error",
    "takes a grid"
)]
#[case::several(
    "def tick(live): pass\ndef evolve(live): pass",
    "compile-error",
    "`tick` or `evolve`"
)]
#[case::an_empty_page("# Nothing yet.", "compile-error", "no function yet")]
#[ignore = "needs Python"]
fn a_design_that_fails_is_told_why(#[case] text: &str, #[case] name: &str, #[case] words: &str) {
    let verdict = judged_design("infinite", text, &[]);
    assert_eq!(verdict["diagnosis"], name, "{verdict}");
    assert_says(verdict["message"].as_str().unwrap(), words);
}

#[test]
#[ignore = "needs Python"]
fn entry_chooses_among_several() {
    let text = "def tick(live): return after(live)\ndef evolve(live): return live";
    let verdict = judged_design("infinite", text, &["--entry", "tick"]);
    assert_verdict(&verdict, "pass", "`tick` was judged");
}

#[test]
#[ignore = "needs Python"]
fn the_glue_works_once_it_is_filled_in() {
    let design = "class Keys:
    def __init__(self, text): self.keys = text.split()
    def step(self): self.keys = list(map(str, after(set(map(eval, self.keys)))))
";
    let verdict = judged_design("infinite", design, &[]);
    let message = verdict["message"].as_str().unwrap();
    let glue = message[message.find("def step(live)").unwrap()..]
        .replace("= ...", "= Keys(' '.join(f'{r},{c}' for r, c in live))")
        .replace("in ...", "in map(eval, world.keys)")
        .replace("...", "world.step()");
    let glue: Vec<&str> = glue.lines().take(4).collect();
    let joined = format!("{}\n{design}", glue.join("\n"));
    assert_verdict(&judged_design("infinite", &joined, &[]), "pass", "");
}

#[rstest]
#[case::the_reference("", "", "pass", "does not grow with the height")]
#[case::hoarding("in rows:", "in list(rows):", "extra-memory", "O(width)")]
#[case::no_last_row("    yield next_row(above, current, dead)", "", "wrong-shape", "")]
#[case::a_caught_error(
    "    for below in rows:",
    "    while True:\n        try: below = next(rows)\n        except Exception: break",
    "swallows-error",
    ""
)]
#[ignore = "needs Python"]
fn a_stream_is_judged(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] name: &str,
    #[case] words: &str,
) {
    let text = Python.reference("stream").replacen(right, wrong, 1);
    assert_verdict(&Python.judged("stream", &text), name, words);
}

/// macOS ignores a limit on memory, so the harness asks for the size of the process.
#[cfg(unix)]
#[rstest]
#[case::too_large("Size(1 << 30); time.sleep(1)", "crash", "out of memory")]
#[case::asking_is_not_counted(
    "Size(len(bytes(999 * len(board)))); time.sleep(0.2 * (len(board) > 99))",
    "pass",
    "O(1)"
)]
#[ignore = "needs Python"]
fn the_size_is_watched_as_on_macos(#[case] size: &str, #[case] name: &str, #[case] words: &str) {
    let text = Python.doing(&format!("resource.getrusage = lambda _: {size}"))
        + "import resource, time\nSize = namedtuple('Size', 'ru_maxrss')";
    assert_verdict(&Python.judged("sentinel", &text), name, words);
}

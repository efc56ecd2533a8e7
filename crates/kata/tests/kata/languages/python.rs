//! What only Python can get right or wrong.

mod designs;

use rstest::rstest;
use serde_json::Value;

use super::Language::Python;
use super::assert_verdict;
use crate::sandbox::{Ran, Sandbox};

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
#[case::a_table_filled_under_another_name(
    "BORN = []
push = BORN.append
push(3)
def lives(cell, count): return int(count in BORN or count + cell in BORN)
def gameOfLife(board):GRID"
)]
#[case::a_driver_of_almost_the_same_name(
    "RULE
def gameOfLife(board):GRID
def game_of_life(board, generations, show): pass"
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
#[case::globals_of_awkward_names(
    "import sys
show = quit = stdout = sleep = 3
def lives(cell, count): return int(count == show or count + cell == sleep)
def gameOfLife(board):GRID
path = sys.argv[9]"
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

#[test]
#[ignore = "needs Python"]
fn the_memory_that_tracing_a_long_function_takes_is_not_blamed_on_it() {
    let body = "spare = list(board)".to_owned() + &"\n        len(spare)".repeat(50);
    let verdict = Python.judged("sentinel", &Python.doing(&body));
    assert_verdict(&verdict, "extra-memory", "> spare = list(board)");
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

#[test]
#[ignore = "needs Python"]
fn a_damaged_cache_is_made_again() {
    let sandbox = Sandbox::bare();
    sandbox.write("mine.py", Python.reference("copy"));
    let check = || {
        let mut command = sandbox.command(&["check", "copy", "mine.py"]);
        command.env("XDG_CACHE_HOME", sandbox.path("cache"));
        Ran::from(command, "").exits(0);
    };
    check();
    let built = format!(
        "cache/life-kata/{}/__pycache__",
        sandbox.list("cache/life-kata")[0]
    );
    let names = sandbox.list(&built);
    let harness = names.iter().find(|name| name.starts_with("harness"));
    let path = sandbox.path(&format!("{built}/{}", harness.unwrap()));
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..99]).unwrap();
    check();
    check();
    assert_eq!(std::fs::read(&path).unwrap().len(), whole.len());
}

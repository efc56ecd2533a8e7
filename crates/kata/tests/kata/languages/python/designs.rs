//! Answers on sets, in the learner's own design.

use rstest::rstest;
use serde_json::Value;

use super::{assert_verdict, judged_among};
use crate::sandbox::{Sandbox, assert_says};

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
    "class Solution:\n    def gameOfLife(self, board):\n        live = self.gameOfLifeInfinite({(i, j) for i, row in enumerate(board) for j, it in enumerate(row) if it})\n        for i, row in enumerate(board): row[:] = [int((i, j) in live) for j in range(len(row))]\n    def gameOfLifeInfinite(self, live): return list(after(live))",
    "`Solution.gameOfLifeInfinite` was judged"
)]
#[case::inside_a_grids_answer(
    "infinite",
    "def gameOfLife(board):\n    def evolve(live): return after(live)",
    "`evolve` was judged"
)]
#[case::generations(
    "infinite",
    "def step(live, rounds=10): return step(after(live), rounds - 1) if rounds else live",
    "a number of generations"
)]
#[case::not_its_helper(
    "infinite",
    "def next_state(alive, n): return alive\ndef solve(live): return next_state(after(live), 0)",
    "`solve` was judged"
)]
#[case::a_named_tuple(
    "infinite",
    "Cell = namedtuple('Cell', 'x y')\ndef step(live): return after({(p.x, p.y) for p in live})",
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
#[case::a_count_before_the_sizes(
    "sparse",
    "def evolve(live, n, rows, cols): return evolve(after(live, rows, cols), n - 1, rows, cols) if n else live",
    "with a number of generations, that number first"
)]
#[case::a_slow_display(
    "infinite",
    "import time\nclass World:\n    def __init__(self, cells=()): self.live = set(cells)\n    def population(self): return len(self.live)\n    def step(self): self.live = after(self.live)\n    def run(self, generations, delay):\n        for _ in range(generations): self.step(); time.sleep(delay)",
    "`World.step` was judged"
)]
#[case::a_display_that_never_ends(
    "infinite",
    "def tick(live): return after(live)\ndef play(live, delay=1):\n    while True: live = tick(live); print(live); input()",
    "`play` printed until it was stopped"
)]
#[case::a_history_of_generations(
    "infinite",
    "def tick(live): return after(live)\ndef simulate(live, n): return [live := tick(live) for _ in range(n)]",
    "`simulate` was given some live cells, and the judge found no next generation"
)]
#[case::a_method_that_needs_what_is_not_installed(
    "infinite",
    "import no_such_plotter\nclass World:\n    def __init__(this, seed): this.now = set(seed)\n    def step(this): this.now = after(this.now)\n    def plot(this): no_such_plotter.draw(this.now)",
    "`World.step` was judged"
)]
#[case::a_method_around_a_function_of_its_name(
    "infinite",
    "def step(live): return after(live)\nclass World:\n    def __init__(self, seed): self.now = set(seed)\n    def step(self): self.now = step(self.now)",
    "`World.step` was judged"
)]
#[case::no_generations_are_an_accident(
    "infinite",
    "def advance(live, n):\n    for _ in range(n): live = new = after(live)\n    return new",
    "no board for 0 generations"
)]
#[case::width_before_height(
    "sparse",
    "class Life:\n    def __init__(self, width, height): self.size = height, width\n    def step(self, live): return {(r, c) for r, c in after(live, *self.size[::-1])}",
    ""
)]
#[case::a_driver_that_never_ends(
    "infinite",
    "def tick(cells): return after(cells)\ndef run_life(cells):\n    while True: tick(cells)",
    "`tick` was judged"
)]
#[case::a_step_for_another_rung(
    "infinite",
    "def step(live, rows, cols): pass\ndef solve(live): return after(live)",
    "`solve` was judged"
)]
#[case::a_record_of_every_cell(
    "infinite",
    "class World:\n    def __init__(self, seed): self.all, self.now = set(seed), set(seed)\n    def step(self): self.now = after(self.now); self.all |= self.now",
    "its cells read from `now`"
)]
#[case::a_step_that_is_only_a_part(
    "infinite",
    "class World:\n    def __init__(self, seed): self.now = set(seed)\n    def step(self): self.soon = after(self.now)\n    def tick(self): self.step(); self.now = self.soon",
    "`World.tick` was judged"
)]
#[case::no_generations_are_refused(
    "infinite",
    "def run(live, n):\n    if n < 1: raise ValueError(n)\n    for _ in range(n): live = after(live)\n    return live",
    "a number of generations"
)]
#[case::cells_that_are_set_later(
    "infinite",
    "class World:\n    def __init__(self, seed): self.seed, self.now = seed, None\n    def step(self): self.now = after(self.seed if self.now is None else self.now)",
    "its cells read from `now`"
)]
#[case::a_kind_of_dict(
    "infinite",
    "class World(dict):\n    def play(self): new = after(self); self.clear(); self.update(dict.fromkeys(new, 1))",
    "`World.play` was judged"
)]
#[case::an_adder_with_an_option(
    "sparse",
    "class World:\n    def __init__(self, m, n): self.size, self.live = (m, n), set()\n    def put(self, r, c, alive=True): self.live.add((r, c))\n    def tick(self): self.live = after(self.live, *self.size)",
    "`World.tick` was judged"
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
    "class Cell:\n    def __init__(self, r, c): self.r, self.c = r, c\ndef step(live: set[Cell]):\n    tally = Counter(Cell(p.r + k // 3 - 1, p.c + k % 3 - 1) for p in live for k in range(9) if k != 4)\n    return {p for p, n in tally.items() if n == 3 or n == 2 and p in live}",
    "unequal-cells",
    ""
)]
#[case::their_own_exception(
    "def step(live: set[tuple[int, int]]):\n    for r, c in live: r + (1, 1)\n    return live",
    "exception",
    "mine.py:3"
)]
#[case::strings(
    "def step(live): return {key.split(',') for key in live}",
    "not-judged",
    "`step` was given some live cells. Yours raised an exception at mine.py:2: AttributeError"
)]
#[case::an_old_attempt_hides_nothing(
    "def step(live): return after(live)\ndef step(live): return after(live.cells)",
    "not-judged",
    "AttributeError: 'set' object has no attribute 'cells'"
)]
#[case::nor_does_one_of_another_name(
    "def step_old(live): return after(live)\ndef step(live): return after(live.cells)",
    "not-judged",
    "AttributeError: 'set' object has no attribute 'cells'"
)]
#[case::a_new_attempt_with_no_return(
    "def tick(live): return after(live)\ndef tick_again(live): after(live)",
    "not-judged",
    "`tick` passes and `tick_again` gets FAILED"
)]
#[case::a_result_that_is_never_kept(
    "class World:\n    def __init__(self, seed): self.now = set(seed)\n    def next_cells(self): return after(self.now)\n    def tick(self): self.new = self.next_cells()",
    "unchanged",
    "`World.tick` was judged"
)]
#[case::a_slip_or_another_type(
    "def step(live): {}.add(live)",
    "not-judged",
    "Either that is a slip to mend, or it takes something else"
)]
#[case::a_slip_that_no_type_would_cause("def step(live): return nxt", "exception", "NameError")]
#[case::lists_that_would_come_nearer(
    "def next_state(live):\n    tally = Counter((r + k // 3 - 1, c + k % 3 - 1) for r, c in live for k in range(9))\n    return {p for p, n in tally.items() if n == 3 or n == 2 and p in live}",
    "counts-self",
    ""
)]
#[case::a_count_that_never_feeds_back(
    "def run(live, n=1):\n    for _ in range(n): new = after(live)\n    return new",
    "wrong-generation",
    "generation 2"
)]
#[case::a_shortcut_that_forgets_where_the_cells_are(
    "def advance(live, n):\n    for _ in range(n % 4 + 4 if n > 8 else n): live = after(live)\n    return live",
    "wrong-generation",
    "generation 9"
)]
#[case::an_endless_generator(
    "def life(live):\n    while True: live = after(live); yield live",
    "not-judged",
    "`life` was given some live cells, and the judge found no next generation"
)]
#[case::a_class_for_a_grid(
    "class World:\n    def __init__(self, rows): self.now = {(r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if it}\n    def step(self): return after(self.now)",
    "not-judged",
    "paste these lines and fill them in"
)]
#[case::no_return(
    "def step(live): after(live)",
    "unchanged",
    "returned nothing, and changed nothing"
)]
#[case::a_lone_cell_is_never_removed(
    "def step(live): return after(live) | {p for p in live if all(max(abs(p[0] - r), abs(p[1] - c)) != 1 for r, c in live)}",
    "wrong-rule",
    "never in a tally"
)]
#[ignore = "needs Python"]
fn a_design_that_fails_is_told_why(#[case] text: &str, #[case] name: &str, #[case] words: &str) {
    let verdict = judged_design("infinite", text, &[]);
    assert_eq!(verdict["diagnosis"], name, "{verdict}");
    assert_says(verdict["message"].as_str().unwrap(), words);
}

#[test]
#[ignore = "needs Python"]
fn a_package_of_ones_own_is_found() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "life/rule.py",
        format!("from collections import Counter{AFTER}"),
    );
    sandbox.write(
        "life/mine.py",
        "from life.rule import after\ndef tick(live): return after(live)",
    );
    let verdict = sandbox.json(&["check", "infinite", "life/mine.py", "--entry", "tick"]);
    assert_verdict(&verdict, "pass", "`tick` was judged");
}

#[test]
#[ignore = "needs Python"]
fn the_glue_works_once_it_is_filled_in() {
    // It has a `step` already, and a loop around that, and neither takes a set.
    let design = "def step(rows):
    new = after({(r, c) for r, cols in rows.items() for c in cols})
    grouped = defaultdict(set)
    for r, c in new: grouped[r].add(c)
    return grouped
def run(rows, n): return run(step(rows), n - 1) if n else rows
";
    let verdict = judged_design("infinite", design, &[]);
    let message = verdict["message"].as_str().unwrap();
    let glue = message[message.find("def stepForJudge").unwrap()..].replace(
        "raise NotImplementedError",
        "rows = {r: set() for r, _ in live}
    for r, c in live: rows[r].add(c)
    return {(r, c) for r, cols in run(rows, generations).items() for c in cols}",
    );
    let joined = design.to_owned() + &glue;
    assert_verdict(&judged_design("infinite", &joined, &[]), "pass", "");
}

const WORLD: &str = "from pathlib import Path
KEPT = Path(__file__).with_name('kept.txt')
class World:
    def __init__(self, cells=()): self.live = set(cells)
    def step(self): self.live = STEP
    def save(self, name): KEPT.write_text(name)
    @property
    def backup(self): KEPT.write_text('')
";

#[rstest]
#[case::a_method("")]
#[case::a_function("def keep(cells, name=1): KEPT.write_text('')")]
#[case::another_class(
    "class Diary:\n    def __init__(self, a, b): KEPT.write_text('')\n    def note(self): pass"
)]
#[case::a_loop_that_saves(
    "def simulate(cells, n):\n    world = World(cells)\n    for _ in range(n): world.step(); world.save('')\n    return world.live"
)]
#[case::a_demonstration("world = World([(0, 0)])\nworld.save('')\nKEPT.write_text('')")]
#[ignore = "needs Python"]
fn nothing_but_the_answer_is_run(
    #[case] rest: &str,
    #[values("after(self.live)", "set()", "self.live.keys", "self.live.keys()")] step: &str,
) {
    let sandbox = Sandbox::bare();
    let text = WORLD.replace("STEP", step) + rest;
    sandbox.write("mine.py", AFTER.to_owned() + &text);
    sandbox.write("kept.txt", "a week's work");
    let verdict = sandbox.json(&["check", "infinite", "mine.py"]);
    assert_eq!(verdict["passed"], step.starts_with("after"), "{verdict}");
    assert_eq!(sandbox.read("kept.txt"), "a week's work");
}

"""The child's side of the judge, for Python. `docs/judge.md` has the format."""

from __future__ import annotations

import _thread
import builtins
import gc
import marshal
import os
import signal
import sys
import time
from _tracemalloc import get_traced_memory, reset_peak, start

# A process is started for each list of boards, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

MODE = os.environ.get("JUDGE_MODE")
MEMORY_CAP = 500 << 20
CANNOT_REPLY = 74
LONG = 2**63 - 1
# LeetCode imports these, and everything in most of them.
SUPPLIED = ["typing", "collections", "copy", "itertools", "math", "functools", "heapq", "bisect"]

with open(os.path.join(os.path.dirname(__file__), "answer.bin"), "rb") as packed:
    KINDS, FILE_NAME, PATH, TAKES_SELF, LACKS_IMPORTS, MODULES, STATEMENTS = marshal.load(packed)


class Answer:
    """The learner's code, loaded once."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "answer", "sys": sys}
        for name in SUPPLIED if LACKS_IMPORTS else ():
            module = __import__(name)
            public = {key: value for key, value in vars(module).items() if key[0] != "_"}
            self.names.update({**public, name: module})
        self.names.pop("pow", None)
        if MODE != "prints":
            self.names["print"] = print_cheaply
        for name in MODULES:
            __import__(name)
        if MODE == "measure":
            start()
            gc.collect()
            gc.disable()
        self.global_bytes = 0
        for is_import, code in STATEMENTS:
            before = get_traced_memory()[0]
            exec(code, self.names)
            self.global_bytes += 0 if is_import else max(0, get_traced_memory()[0] - before)
        # Functions that take `self` but are in no class are given one.
        loose = {key: value for key, value in self.names.items() if type(value) is type(send)}
        self.owner: Any = type("Solution", (), loose) if len(PATH) == 1 else self.names[PATH[0]]
        for name in PATH[1:-1]:
            self.owner = getattr(self.owner, name)

    def call(self, *arguments: Any) -> Any:
        if not TAKES_SELF:
            return getattr(self.owner, PATH[-1])(*arguments)
        # As on LeetCode, each call gets a new object.
        setup = getattr(self.owner.__init__, "__code__", None)
        needs_arguments = (
            setup and setup.co_argcount - len(self.owner.__init__.__defaults__ or ()) > 1
        )
        solution = object.__new__(self.owner) if needs_arguments else self.owner()
        return getattr(solution, PATH[-1])(*arguments)

    def cost(self, work: Callable[[], None]) -> str:
        if MODE == "measure":
            # With everything older set aside, a full collection is cheap.
            gc.freeze()
            gc.collect()
            reset_peak()
        before, started = get_traced_memory()[0], time.perf_counter_ns()
        work()
        nanos, held = time.perf_counter_ns() - started, get_traced_memory()[1] - before
        if MODE == "measure" and not gc.isenabled() and gc.collect():
            # Garbage is not memory held, so from now on collect it as it is made.
            # The first board is asked twice, and the judge goes by the second.
            gc.set_threshold(1, 1, 1)
            gc.enable()
        return f"done {nanos} {held + self.global_bytes if MODE == 'measure' else '-'} 0"


def print_cheaply(*values: object, **_: object) -> None:
    """Passes on text that is already made, so the judge can see how much."""
    for value in values:
        if isinstance(value, str):
            sys.stdout.buffer.write(value.encode(errors="replace"))


def step_grid(
    answer: Answer, numbers: list[int], rule: list[list[int]], row_type: Any = list
) -> str:
    generations, _, _, rows, cols, *live = numbers
    dead, alive = (False, True) if "flags" in KINDS else (0, 1)
    board = row_type([row_type([dead] * cols) for _ in range(rows)])
    for row, col in zip(live[::2], live[1::2]):
        board[row][col] = alive
    values = {"born": rule[0][:], "survives": rule[1][:], "generations": generations}
    extras = [values[kind] for kind in KINDS[1:]]
    returned = None

    def work() -> None:
        nonlocal returned
        for _ in range(1 if "generations" in KINDS else generations):
            returned = answer.call(board, *extras)

    reply = answer.cost(work)
    if not has_shape(board, rows, cols):
        return f"reshaped {len(board)}"
    if returned is not board and has_shape(returned, rows, cols):
        reply = f"returned{cells(returned)}\n{reply}"
    return reply + cells(board)


def has_shape(board: Any, rows: int, cols: int) -> bool:
    try:
        return len(board) == rows and all(len(row) == cols for row in board)
    except TypeError:
        return False


def cells(board: Any) -> str:
    return "".join(
        f" {row} {col} {1 if value == 1 else ''.join(repr(value).split())}"
        for row, values in enumerate(board)
        for col, value in enumerate(values)
        if value != 0
    )


def step_set(answer: Answer, numbers: list[int]) -> str:
    generations, _, _, rows, cols, *flat = numbers
    live = set(zip(flat[::2], flat[1::2]))
    size = (rows, cols) if "rows" in KINDS else ()

    def work() -> None:
        nonlocal live
        for _ in range(generations):
            live = answer.call(live, *size)
            if live is None:
                raise TypeError("step returned None, and not the set of live cells")
            if not isinstance(live, set):
                live = {(row, col) for row, col in live}

    reply = answer.cost(work)
    return reply + "".join(f" {in_range(row)} {in_range(col)} 1" for row, col in live)


def in_range(coordinate: Any) -> int:
    return max(-LONG, min(LONG, int(coordinate)))


class Watched(list):  # type: ignore[type-arg]
    """A list whose IndexError says which end was passed."""

    def checked(self, index: Any) -> Any:
        if isinstance(index, int) and not -len(self) <= index < len(self):
            raise IndexError("index-below" if index < 0 else "index-above")
        return index

    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(self.checked(index))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(self.checked(index), value)


def side_passed(again: Callable[[], str]) -> str:
    try:
        again()
    except Exception as error:
        if str(error) in ("index-below", "index-above"):
            return str(error)
    return "index"


def fault(error: Exception, kind: str) -> str:
    place, trace = "", error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            place = f"{FILE_NAME}:{trace.tb_lineno}"
        trace = trace.tb_next
    message = f"{type(error).__name__}: {error}".rstrip(": ")
    return f"fault {kind} {place}\t{' '.join(message.split())[:300]}"


def reply_to(answer: Answer, numbers: list[int], rule: list[list[int]]) -> str:
    is_a_set = KINDS[0] in ("cells", "plane")
    try:
        return step_set(answer, numbers) if is_a_set else step_grid(answer, numbers, rule)
    except RecursionError:
        finish("stack")
    except MemoryError:
        finish("memory")
    except NotImplementedError as error:
        return fault(error, "unwritten")
    except IndexError as error:
        can_retry = MODE == "plain" and not is_a_set
        return fault(
            error,
            side_passed(lambda: step_grid(answer, numbers, rule, Watched))
            if can_retry
            else "index",
        )
    except Exception as error:
        return fault(error, "other")


REPLIES = os.open(
    os.environ["JUDGE_REPLIES"], os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
)


def send(line: str) -> None:
    data = line.encode(errors="replace") + b"\n"
    try:
        while data:
            data = data[os.write(REPLIES, data) :]
    except OSError as error:
        builtins.print(error, flush=True)
        os._exit(CANNOT_REPLY)


def finish(line: str) -> NoReturn:
    os.write(REPLIES, line.encode() + b"\n")
    os._exit(1)


def watch() -> None:
    """Ends the process once the judge is dead, or too much memory is held."""
    try:
        while os.write(2, b"\0"):
            time.sleep(0.05)
            # macOS ignores the limit that `main` sets.
            if sys.platform == "darwin":
                import resource

                if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY_CAP:
                    finish("memory")
    finally:
        os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= hard < MEMORY_CAP:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, hard))
    sys.stdout.reconfigure(  # type: ignore[union-attr]
        encoding="utf-8", write_through=True, line_buffering=MODE == "prints"
    )
    _thread.start_new_thread(watch, ())
    print("\x02", flush=True)
    send("ready")
    try:
        answer = Answer()
    except Exception as error:
        finish(fault(error, "other"))
    rule = [[3], [2, 3]]
    with open(os.environ["JUDGE_REQUESTS"]) as requests:
        for words in map(str.split, requests):
            if words[0] == "rule":
                rule = [[n for n in range(9) if int(mask) >> n & 1] for mask in words[1:]]
                continue
            reply = reply_to(answer, [int(word) for word in words], rule)
            sys.stdout.flush()
            send(reply)
    os._exit(0)


main()

"""The child's side of the judge, for Python. `docs/judge.md` has the format."""

from __future__ import annotations

import _thread
import gc
import os
import sys
import time

import calls
from answer import MODE, Contents, Loaded
from calls import Request
from cells import NotCells
from design import Design
from meter import Clock, Found, Locator, Meter, SharingRow, kept_bytes

if sys.platform != "win32":
    import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import NoReturn

MEMORY_CAP = 500 << 20
CANNOT_REPLY = 74
USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
# A peak that is this many bytes above the first is worth tracing to its line.
NOTICEABLE = 512
replies_file = -1


def main(path: str) -> None:
    global replies_file
    flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
    replies_file = os.open(os.environ["JUDGE_REPLIES"], flags)
    contents = Contents(path)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.stdout.reconfigure(  # type: ignore[union-attr]
        encoding="utf-8", write_through=True, line_buffering=MODE == "prints"
    )
    start_watching()
    print("\x02", flush=True)
    send("ready")
    sys.argv = [contents.file_path]
    forget_modules_in(sys.path.pop(0))
    # Last, so that an attempt called `copy.py` does not hide Python's own.
    sys.path += contents.folders
    replies = measured_replies if MODE == "measure" else plain_replies
    try:
        for reply in replies(contents):
            sys.stdout.flush()
            send(reply)
    except Exception as error:
        finish(fault(contents, error, "other"))
    os._exit(0)


def forget_modules_in(folder: str) -> None:
    for name, module in list(sys.modules.items()):
        if os.path.dirname(getattr(module, "__file__", None) or "") == folder:
            del sys.modules[name]


def requests() -> Iterator[Request]:
    rule, way = [[3], [2, 3]], []
    with open(os.environ["JUDGE_REQUESTS"]) as lines:
        for line in lines:
            if line.startswith("rule"):
                masks = map(int, line.split()[1:])
                rule = [[count for count in range(9) if mask >> count & 1] for mask in masks]
            elif line.startswith("way"):
                way = line.split()[1:]
            else:
                yield Request(line, rule, way)


def load(contents: Contents, way: list[str], code: object = None) -> Loaded:
    return (Design if contents.kinds[0] in ("cells", "plane") else Loaded)(contents, way, code)


def plain_replies(contents: Contents) -> Iterator[str]:
    way = None
    for request in requests():
        # Each reading starts afresh, so that none is blamed for what another left behind.
        if request.way is not way:
            way, answer = request.way, load(contents, request.way)
        yield reply_to(answer, request, Clock())


def measured_replies(contents: Contents) -> Iterator[str]:
    asked = list(requests())
    way = asked[0].way
    # A rehearsal pays for imports and for Python's own caches, which are not the answer's memory.
    rehearsal = load(contents, way)
    reply_to(rehearsal, Request("1 1 -1 3 4 0 1 1 1 2 1", [[3], [2, 3]], way), Clock())
    for folder in contents.folders:
        forget_modules_in(folder)
    meter = Meter()
    answer = load(contents, way, rehearsal.code)
    if "JUDGE_STACK" in os.environ:
        # The stack is not counted, so recursion that grows with the board must overflow it.
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    first_peak, place = 0, None
    for request in asked:
        reply = measured(answer, request, meter)
        first_peak = first_peak or meter.peak
        if not place and meter.peak > first_peak + NOTICEABLE:
            before = kept_bytes()
            place = locate(contents, request, (first_peak + meter.peak * 3) // 4)
            reply_to(rehearsal, request, Clock(SharingRow))
            meter.not_theirs += kept_bytes() - before
            if SharingRow.has_saved:
                meter.row_type = SharingRow
                reply = measured(answer, request, meter)
        yield f"allocated {place}\n{reply}" if place else reply


def measured(answer: Loaded, request: Request, meter: Meter) -> str:
    meter.count_what_is_kept()
    reply = reply_to(answer, request, meter)
    if meter.saw_garbage and not gc.isenabled():
        meter.collect_at_once()
        return measured(answer, request, meter)
    return reply


def locate(contents: Contents, request: Request, size: int) -> str | None:
    """The line that holds the most, once a fresh copy of the answer has taken `size` bytes."""
    module = sys.modules["answer"]
    try:
        reply_to(load(contents, request.way), request, Locator(contents.file_name, size))
    except Found as found:
        return f"{contents.file_name}:{found.line}" if found.line else None
    finally:
        sys.modules["answer"] = module
    return None


def reply_to(answer: Loaded, request: Request, clock: Clock) -> str:
    try:
        return calls.reply(answer, request, clock)
    except RecursionError:
        finish("stack")
    except MemoryError:
        finish("memory")
    except NotCells as error:
        return f"fault not-cells \t{error}"
    except (TypeError, AttributeError, ValueError, AssertionError) as error:
        return fault(answer.contents, error, "misfit")
    except NotImplementedError as error:
        return fault(answer.contents, error, "unwritten")
    except IndexError as error:
        kind = calls.side_passed(answer, request) if MODE == "plain" else "index"
        return fault(answer.contents, error, kind)
    except Exception as error:
        return fault(answer.contents, error, "other")


def fault(contents: Contents, error: Exception, kind: str) -> str:
    place, trace = "", error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == contents.file_name:
            place = f"{contents.file_name}:{trace.tb_lineno}"
        trace = trace.tb_next
    message = " ".join(f"{type(error).__name__}: {error}".rstrip(": ").split())[:300]
    return f"fault {kind} {place}\t{message}"


def send(line: str) -> None:
    data = line.encode(errors="replace") + b"\n"
    try:
        while data:
            data = data[os.write(replies_file, data) :]
    except OSError:
        os._exit(CANNOT_REPLY)


def finish(line: str) -> NoReturn:
    send(line)
    os._exit(1)


def start_watching() -> None:
    """Ends the process once the judge is dead, or too much memory is held."""
    if sys.platform != "win32":
        try:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        except (ValueError, OSError):
            pass  # There is a lower limit already, or the system takes none.
    started = _thread.allocate_lock()
    started.acquire()
    _thread.start_new_thread(watch, (started,))
    # A thread allocates as it starts, which must be over before anything is counted.
    started.acquire()


def watch(started: _thread.LockType) -> None:
    # Asking for the size allocates, so it is never done while memory is counted.
    asks_for_size = MODE != "measure" and sys.platform != "win32"
    started.release()
    try:
        while os.write(2, b"\0"):
            time.sleep(0.05)
            # This is for macOS, which ignores the limit, and gives the size in bytes.
            if asks_for_size and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY_CAP:
                finish("memory")
    finally:
        os._exit(1)

"""Gives an answer the cells of one request, and puts what it made of them into a reply."""

from __future__ import annotations

from answer import Loaded
from design import Design
from meter import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONG = 2**63 - 1


class Request:
    def __init__(self, line: str, rule: list[list[int]], way: list[str]) -> None:
        self.way = way
        self.generations, _, self.broken_row, self.rows, self.cols, *flat = map(int, line.split())
        self.live = list(zip(flat[::2], flat[1::2]))
        self.born, self.survives = map(list, rule)

    def board(self, dead: object = 0, alive: object = 1, row_type: Any = list) -> Any:
        board = row_type([row_type([dead] * self.cols) for _ in range(self.rows)])
        for row, col in self.live:
            board[row][col] = alive
        return board

    def fits(self, board: Any) -> bool:
        try:
            return len(board) == self.rows and all(len(row) == self.cols for row in board)
        except TypeError:
            return False


def reply(answer: Loaded, request: Request, clock: Clock) -> str:
    if isinstance(answer, Design):
        return step_set(answer, request, clock)
    if answer.contents.kinds[0] == "stream":
        return step_stream(answer, request, clock)
    return step_grid(answer, request, clock)


def step_grid(answer: Loaded, request: Request, clock: Clock) -> str:
    kinds = answer.contents.kinds
    dead, alive = (False, True) if "flags" in kinds else (0, 1)
    board = request.board(dead, alive, clock.row_type)
    arguments = [board, *(getattr(request, kind) for kind in kinds[1:])]
    returned = None

    def work() -> None:
        nonlocal returned
        for _ in range(1 if "generations" in kinds else request.generations):
            returned = answer.call(*arguments)

    done = clock.cost(work)
    if not request.fits(board):
        return f"reshaped {len(board)}"
    if len(set(map(id, board))) < len(board):
        done = f"shared\n{done}"
    if returned is not board and request.fits(returned):
        done = f"returned{cells_of(returned)}\n{done}"
    return done + cells_of(board)


def cells_of(board: Any) -> str:
    return "".join(
        f" {row} {col} {1 if value == 1 else ''.join(repr(value).split())}"
        for row, values in enumerate(board)
        for col, value in enumerate(values)
        if value != 0
    )


def step_stream(answer: Loaded, request: Request, clock: Clock) -> str:
    board, result = request.board(), request.board()
    failure = OSError("the disk failed")
    received, is_even = 0, True

    def read(row: int) -> Any:
        if row == request.broken_row:
            raise failure
        # Each row is made as it is read, so that hoarding them counts.
        return board[row][:]

    def work() -> None:
        nonlocal received, is_even
        rows = map(read, range(request.rows))
        for _ in range(request.generations):
            made = answer.call(rows)
            if made is None:
                raise TypeError(f"{answer.name} returned None, and did not yield its rows")
            rows = map(list, made)
        for _, cells in zip(range(request.rows + 1), rows):
            is_even &= len(cells) == request.cols
            if is_even and received < request.rows:
                # Values of our own, so that the answer's can be freed.
                result[received][:] = [1 if it == 1 else 0 if it == 0 else it for it in cells]
            received += 1

    try:
        done = clock.cost(work)
    except Exception as error:
        if failure in (error, error.__cause__, error.__context__):
            return f"error {received}"
        raise
    if not is_even or received != request.rows:
        return f"reshaped {received}"
    return done + cells_of(result)


def step_set(design: Design, request: Request, clock: Clock) -> str:
    sizes = [request.rows, request.cols] if "rows" in design.contents.kinds else []
    done, live = design.run(request.live, [*sizes, request.generations], clock)
    return done + "".join(f" {in_range(row)} {in_range(col)} 1" for row, col in live)


def in_range(coordinate: int) -> int:
    return max(-LONG, min(LONG, coordinate))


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


def side_passed(answer: Loaded, request: Request) -> str:
    """The kind of fault, for a request that raised an IndexError."""
    try:
        if answer.contents.kinds[0] in ("board", "flags"):
            step_grid(answer, request, Clock(Watched))
    except Exception as error:
        if str(error) in ("index-below", "index-above"):
            return str(error)
    return "index"

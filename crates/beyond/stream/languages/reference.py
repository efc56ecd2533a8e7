"""Slide a window of three old rows down the board: read one, yield one.
A read error is an exception, which reaches the caller unless it is caught.

O(mn) time, and O(n) memory.
"""

from collections.abc import Iterator

Row = list[int]


def step(rows: Iterator[Row]) -> Iterator[Row]:
    current = next(rows)
    above = dead = [0] * len(current)
    for below in rows:
        yield next_row(above, current, below)
        above, current = current, below
    yield next_row(above, current, dead)


def next_row(above: Row, current: Row, below: Row) -> Row:
    # The live cells in each column, with a dead column added at each end.
    sums = [0, *map(sum, zip(above, current, below)), 0]
    new = []
    for col, cell in enumerate(current):
        count = sum(sums[col : col + 3]) - cell
        new.append(int(count == 3 or (count == 2 and cell == 1)))
    return new

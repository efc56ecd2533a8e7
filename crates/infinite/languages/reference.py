"""Each live cell adds one to the tally of each neighbour. Nothing is clipped.

O(L) time and O(L) memory for L live cells, however far apart.
"""

from collections import Counter

Cell = tuple[int, int]


def step(live: set[Cell]) -> set[Cell]:
    tally = Counter(
        (r, c)
        for row, col in live
        for r in range(row - 1, row + 2)
        for c in range(col - 1, col + 2)
        if (r, c) != (row, col)
    )
    return {
        cell
        for cell, count in tally.items()
        if count == 3 or (count == 2 and cell in live)
    }

"""Each live cell adds one to the tally of each neighbour on the board.

O(L) time and O(L) memory for L live cells, however large the board.
"""

from collections import Counter

Cell = tuple[int, int]


def step(live: set[Cell], rows: int, cols: int) -> set[Cell]:
    tally = Counter(
        (r, c)
        for row, col in live
        for r in range(max(row - 1, 0), min(row + 2, rows))
        for c in range(max(col - 1, 0), min(col + 2, cols))
        if (r, c) != (row, col)
    )
    return {
        cell
        for cell, count in tally.items()
        if count == 3 or (count == 2 and cell in live)
    }

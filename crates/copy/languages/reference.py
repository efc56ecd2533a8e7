"""Read from a copy of the old board, and write to the original.

O(mn) time, and O(mn) extra memory.
"""


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        old = [cells[:] for cells in board]
        for row, cells in enumerate(board):
            for col, cell in enumerate(cells):
                count = live_neighbours(old, row, col)
                cells[col] = int(count == 3 or (count == 2 and cell == 1))


def live_neighbours(board: list[list[int]], row: int, col: int) -> int:
    m, n = len(board), len(board[0])
    return sum(
        board[r][c] == 1
        for r in range(max(row - 1, 0), min(row + 2, m))
        for c in range(max(col - 1, 0), min(col + 2, n))
        if (r, c) != (row, col)
    )

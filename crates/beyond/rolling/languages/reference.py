"""Keep the old row above and the old current row. The row below is still old.

O(mn) time, and O(n) extra memory.
"""


class Solution:
    def gameOfLife(self, board: list[list[bool]]) -> None:
        above = dead = [False] * len(board[0])
        for row, cells in enumerate(board):
            current = cells[:]
            below = board[row + 1] if row + 1 < len(board) else dead
            for col, cell in enumerate(current):
                count = live_neighbours([above, current, below], 1, col)
                cells[col] = count == 3 or (count == 2 and cell)
            above = current


def live_neighbours(board: list[list[bool]], row: int, col: int) -> int:
    m, n = len(board), len(board[0])
    return sum(
        board[r][c]
        for r in range(max(row - 1, 0), min(row + 2, m))
        for c in range(max(col - 1, 0), min(col + 2, n))
        if (r, c) != (row, col)
    )

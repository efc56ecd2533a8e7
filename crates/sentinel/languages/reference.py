"""Mark each change with a value that still tells the old state, so that
"greater than 0" always means "was live". Then clear the marks.

O(mn) time, and O(1) extra memory.
"""

DYING, BEING_BORN = 2, -1


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        for row, cells in enumerate(board):
            for col, cell in enumerate(cells):
                count = live_neighbours(board, row, col)
                if cell == 1 and count not in (2, 3):
                    cells[col] = DYING
                elif cell == 0 and count == 3:
                    cells[col] = BEING_BORN
        for cells in board:
            for col, cell in enumerate(cells):
                cells[col] = int(cell in (1, BEING_BORN))


def live_neighbours(board: list[list[int]], row: int, col: int) -> int:
    m, n = len(board), len(board[0])
    return sum(
        board[r][c] > 0
        for r in range(max(row - 1, 0), min(row + 2, m))
        for c in range(max(col - 1, 0), min(col + 2, n))
        if (r, c) != (row, col)
    )

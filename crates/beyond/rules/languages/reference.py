"""Write the next state into bit 1, and take the rule from the two lists.

O(mn) time, and O(1) extra memory.
"""

NOW, NEXT = 0b01, 0b10


class Solution:
    def gameOfLife(
        self, board: list[list[int]], born: list[int], survives: list[int]
    ) -> None:
        for row, cells in enumerate(board):
            for col, cell in enumerate(cells):
                count = live_neighbours(board, row, col)
                if count in (survives if cell & NOW else born):
                    cells[col] |= NEXT
        for cells in board:
            for col, cell in enumerate(cells):
                cells[col] = cell >> 1


def live_neighbours(board: list[list[int]], row: int, col: int) -> int:
    m, n = len(board), len(board[0])
    return sum(
        board[r][c] & NOW
        for r in range(max(row - 1, 0), min(row + 2, m))
        for c in range(max(col - 1, 0), min(col + 2, n))
        if (r, c) != (row, col)
    )

"""Remember when each board was seen. Once one comes back, skip every whole
lap of the cycle.

O(smn) time and memory, where s generations pass before the first repeat.
"""


class Solution:
    def advance(self, board: list[list[int]], generations: int) -> None:
        seen: dict[tuple[tuple[int, ...], ...], int] = {}
        left = generations
        while left > 0:
            state = tuple(map(tuple, board))
            if state in seen:
                left %= seen[state] - left
                break
            seen[state] = left
            step(board)
            left -= 1
        for _ in range(left):
            step(board)


def step(board: list[list[int]]) -> None:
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

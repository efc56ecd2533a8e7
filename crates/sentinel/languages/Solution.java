// Mark each change with a value that still tells the old state, so that
// "greater than 0" always means "was live". Then clear the marks.
//
// O(mn) time, and O(1) extra memory.

class Solution {
    private static final int DYING = 2, BEING_BORN = -1;

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(board, row, col);
                boolean live = board[row][col] == 1;
                if (live && (count < 2 || count > 3)) board[row][col] = DYING;
                if (!live && count == 3) board[row][col] = BEING_BORN;
            }
        }
        for (int[] cells : board) {
            for (int col = 0; col < n; col++) {
                if (cells[col] == DYING) cells[col] = 0;
                if (cells[col] == BEING_BORN) cells[col] = 1;
            }
        }
    }

    private static int liveNeighbours(int[][] board, int row, int col) {
        int m = board.length, n = board[0].length;
        int count = 0;
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, m); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) {
                boolean live = board[r][c] > 0;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
}

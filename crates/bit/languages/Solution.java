// Write the next state into bit 1, beside the present one in bit 0. Then
// shift every cell right.
//
// O(mn) time, and O(1) extra memory.

class Solution {
    private static final int NOW = 0b01, NEXT = 0b10;

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(board, row, col);
                boolean live = (board[row][col] & NOW) == 1;
                if (count == 3 || (count == 2 && live)) {
                    board[row][col] |= NEXT;
                }
            }
        }
        for (int[] cells : board) {
            for (int col = 0; col < n; col++) cells[col] >>= 1;
        }
    }

    private static int liveNeighbours(int[][] board, int row, int col) {
        int m = board.length, n = board[0].length;
        int count = 0;
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, m); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) {
                boolean live = (board[r][c] & NOW) == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
}

// Opposite edges meet, so a neighbour's index goes modulo the size. The next
// state is kept in bit 1.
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
        for (int r = row - 1; r < row + 2; r++) {
            for (int c = col - 1; c < col + 2; c++) {
                boolean live = (board[(r + m) % m][(c + n) % n] & NOW) == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
}

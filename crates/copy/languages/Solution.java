// Read from a copy of the old board, and write to the original.
//
// O(mn) time, and O(mn) extra memory.

class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[][] old = new int[m][];
        for (int row = 0; row < m; row++) old[row] = board[row].clone();
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(old, row, col);
                boolean live = old[row][col] == 1;
                boolean lives = count == 3 || (count == 2 && live);
                board[row][col] = lives ? 1 : 0;
            }
        }
    }

    private static int liveNeighbours(int[][] board, int row, int col) {
        int m = board.length, n = board[0].length;
        int count = 0;
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, m); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) {
                boolean live = board[r][c] == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
}

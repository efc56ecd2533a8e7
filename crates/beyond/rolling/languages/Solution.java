// Keep the old row above and the old current row. The row below is still old.
//
// O(mn) time, and O(n) extra memory.

class Solution {
    public void gameOfLife(boolean[][] board) {
        int m = board.length, n = board[0].length;
        boolean[] dead = new boolean[n], above = dead;
        for (int row = 0; row < m; row++) {
            boolean[] below = row + 1 < m ? board[row + 1] : dead;
            boolean[][] old = {above, board[row].clone(), below};
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(old, 1, col);
                board[row][col] = count == 3 || (count == 2 && old[1][col]);
            }
            above = old[1];
        }
    }

    private static int liveNeighbours(boolean[][] board, int row, int col) {
        int m = board.length, n = board[0].length;
        int count = 0;
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, m); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) {
                boolean live = board[r][c];
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
}

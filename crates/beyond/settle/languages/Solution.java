// Remember when each board was seen. Once one comes back, skip every whole
// lap of the cycle.
//
// O(smn) time and memory, where s generations pass before the first repeat.

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

class Solution {
    public void advance(int[][] board, long generations) {
        Map<String, Long> seen = new HashMap<>();
        long left = generations;
        for (; left > 0; left--) {
            Long leftThen = seen.put(Arrays.deepToString(board), left);
            if (leftThen != null) {
                left %= leftThen - left;
                break;
            }
            step(board);
        }
        for (; left > 0; left--) step(board);
    }

    private static void step(int[][] board) {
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

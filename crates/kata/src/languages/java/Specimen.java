class Specimen {
  void gameOfLife(int[][] board) {
    int m = board.length, n = board[0].length;
    int[][] old = new int[m][];
    for (int i = 0; i < m; i++) old[i] = board[i].clone();
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        int count = 0;
        for (int r = Math.max(0, i - 1); r < Math.min(m, i + 2); r++)
          for (int c = Math.max(0, j - 1); c < Math.min(n, j + 2); c++)
            if (r != i || c != j) count += old[r][c];
        boolean lives = count == 3 || (count == 2 && old[i][j] == 1);
        board[i][j] = lives ? 1 : 0;
      }
    }
  }
}

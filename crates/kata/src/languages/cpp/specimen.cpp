void gameOfLife(vector<vector<int>>& board) {
    int m = board.size(), n = board[0].size();
    auto old = board;
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            int count = 0;
            for (int r = max(0, i - 1); r < min(m, i + 2); r++)
                for (int c = max(0, j - 1); c < min(n, j + 2); c++)
                    if (r != i || c != j) count += old[r][c];
            board[i][j] = count == 3 || (count == 2 && old[i][j] == 1);
        }
    }
}

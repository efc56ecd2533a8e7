// Mark each change with a value that still tells the old state, so that
// "greater than 0" always means "was live". Then clear the marks.
//
// O(mn) time, and O(1) extra memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static constexpr int DYING = 2, BEING_BORN = -1;

public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(board, row, col);
                bool live = board[row][col] == 1;
                if (live && (count < 2 || count > 3)) board[row][col] = DYING;
                if (!live && count == 3) board[row][col] = BEING_BORN;
            }
        }
        for (auto& cells : board) {
            for (int& cell : cells) {
                if (cell == DYING) cell = 0;
                if (cell == BEING_BORN) cell = 1;
            }
        }
    }

private:
    static int liveNeighbours(
            const vector<vector<int>>& board, int row, int col) {
        int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = max(row - 1, 0); r < min(row + 2, m); r++) {
            for (int c = max(col - 1, 0); c < min(col + 2, n); c++) {
                bool live = board[r][c] > 0;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
};

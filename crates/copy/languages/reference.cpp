// Read from a copy of the old board, and write to the original.
//
// O(mn) time, and O(mn) extra memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        const auto old = board;
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(old, row, col);
                bool live = old[row][col] == 1;
                bool lives = count == 3 || (count == 2 && live);
                board[row][col] = lives ? 1 : 0;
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
                bool live = board[r][c] == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
};

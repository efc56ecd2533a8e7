// Keep the old row above and the old current row. The row below is still old.
//
// O(mn) time, and O(n) extra memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<bool>>& board) {
        int m = board.size(), n = board[0].size();
        vector<bool> dead(n), above = dead;
        for (int row = 0; row < m; row++) {
            const auto& below = row + 1 < m ? board[row + 1] : dead;
            const vector<vector<bool>> old = {above, board[row], below};
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(old, 1, col);
                board[row][col] = count == 3 || (count == 2 && old[1][col]);
            }
            above = old[1];
        }
    }

private:
    static int liveNeighbours(
            const vector<vector<bool>>& board, int row, int col) {
        int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = max(row - 1, 0); r < min(row + 2, m); r++) {
            for (int c = max(col - 1, 0); c < min(col + 2, n); c++) {
                bool live = board[r][c];
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
};

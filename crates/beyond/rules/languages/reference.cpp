// Write the next state into bit 1, and take the rule from the two lists.
//
// O(mn) time, and O(1) extra memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static constexpr int NOW = 0b01, NEXT = 0b10;

public:
    void gameOfLife(vector<vector<int>>& board, const vector<int>& born,
                    const vector<int>& survives) {
        int m = board.size(), n = board[0].size();
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(board, row, col);
                bool live = (board[row][col] & NOW) == 1;
                for (int wanted : live ? survives : born) {
                    if (count == wanted) board[row][col] |= NEXT;
                }
            }
        }
        for (auto& cells : board) {
            for (int& cell : cells) cell >>= 1;
        }
    }

private:
    static int liveNeighbours(
            const vector<vector<int>>& board, int row, int col) {
        int m = board.size(), n = board[0].size();
        int count = 0;
        for (int r = max(row - 1, 0); r < min(row + 2, m); r++) {
            for (int c = max(col - 1, 0); c < min(col + 2, n); c++) {
                bool live = (board[r][c] & NOW) == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
};

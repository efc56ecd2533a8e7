// Opposite edges meet, so a neighbour's index goes modulo the size. The next
// state is kept in bit 1.
//
// O(mn) time, and O(1) extra memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static constexpr int NOW = 0b01, NEXT = 0b10;

public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                int count = liveNeighbours(board, row, col);
                bool live = (board[row][col] & NOW) == 1;
                if (count == 3 || (count == 2 && live)) {
                    board[row][col] |= NEXT;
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
        for (int r = row - 1; r < row + 2; r++) {
            for (int c = col - 1; c < col + 2; c++) {
                bool live = (board[(r + m) % m][(c + n) % n] & NOW) == 1;
                if ((r != row || c != col) && live) count++;
            }
        }
        return count;
    }
};

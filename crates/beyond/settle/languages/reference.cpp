// Remember when each board was seen. Once one comes back, skip every whole
// lap of the cycle.
//
// O(smn) time and memory, where s generations pass before the first repeat.

#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    void advance(vector<vector<int>>& board, long long generations) {
        map<vector<vector<int>>, long long> seen;
        long long left = generations;
        for (; left > 0; left--) {
            auto [then, isNew] = seen.emplace(board, left);
            if (!isNew) {
                left %= then->second - left;
                break;
            }
            step(board);
        }
        for (; left > 0; left--) step(board);
    }

private:
    static void step(vector<vector<int>>& board) {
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

// Each live cell adds one to the tally of each neighbour on the board.
//
// O(L log L) time and O(L) memory for L live cells, however large the board.

#include <map>
#include <set>
using namespace std;

using Cell = pair<long long, long long>;

class Solution {
public:
    set<Cell> step(const set<Cell>& live, long long rows, long long cols) {
        map<Cell, int> tally;
        for (auto [row, col] : live) {
            for (auto r = row - 1; r < row + 2; r++) {
                for (auto c = col - 1; c < col + 2; c++) {
                    if (r == row && c == col) continue;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    tally[{r, c}]++;
                }
            }
        }
        set<Cell> next;
        for (auto [cell, count] : tally) {
            if (count == 3 || (count == 2 && live.count(cell) == 1)) {
                next.insert(cell);
            }
        }
        return next;
    }
};

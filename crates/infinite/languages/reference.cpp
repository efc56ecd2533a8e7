// Each live cell adds one to the tally of each neighbour. Nothing is clipped.
//
// O(L log L) time and O(L) memory for L live cells, however far apart.

#include <map>
#include <set>
using namespace std;

using Cell = pair<long long, long long>;

class Solution {
public:
    set<Cell> step(const set<Cell>& live) {
        map<Cell, int> tally;
        for (auto [row, col] : live) {
            for (auto r = row - 1; r < row + 2; r++) {
                for (auto c = col - 1; c < col + 2; c++) {
                    if (r == row && c == col) continue;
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

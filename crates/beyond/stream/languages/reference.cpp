// Slide a window of three old rows down the board: read one, write one, forget
// one. `read` gives false after the last row, and throws if it fails.
//
// O(mn) time, and O(n) memory.

#include <algorithm>
#include <functional>
#include <vector>
using namespace std;

class Solution {
public:
    void step(function<bool(vector<int>&)> read,
              function<void(const vector<int>&)> write) {
        vector<int> current;
        if (!read(current)) return;
        const vector<int> dead(current.size());
        vector<int> above = dead, below;
        while (read(below)) {
            write(nextRow(above, current, below));
            above = current;
            current = below;
        }
        write(nextRow(above, current, dead));
    }

private:
    static vector<int> nextRow(const vector<int>& above,
                               const vector<int>& current,
                               const vector<int>& below) {
        int n = current.size();
        vector<int> next(n);
        for (int col = 0; col < n; col++) {
            int count = -current[col];
            for (int c = max(col - 1, 0); c < min(col + 2, n); c++) {
                count += above[c] + current[c] + below[c];
            }
            next[col] = count == 3 || (count == 2 && current[col] == 1);
        }
        return next;
    }
};

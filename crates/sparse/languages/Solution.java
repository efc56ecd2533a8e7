// Each live cell adds one to the tally of each neighbour on the board.
//
// O(L) time and O(L) memory for L live cells, however large the board.

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

record Cell(long row, long col) {}

class Solution {
    public Set<Cell> step(Set<Cell> live, long rows, long cols) {
        Map<Cell, Integer> tally = new HashMap<>();
        for (Cell cell : live) {
            long row = cell.row(), col = cell.col();
            for (long r = row - 1; r < row + 2; r++) {
                for (long c = col - 1; c < col + 2; c++) {
                    if (r == row && c == col) continue;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    tally.merge(new Cell(r, c), 1, Integer::sum);
                }
            }
        }
        Set<Cell> next = new HashSet<>();
        tally.forEach((cell, count) -> {
            if (count == 3 || (count == 2 && live.contains(cell))) {
                next.add(cell);
            }
        });
        return next;
    }
}

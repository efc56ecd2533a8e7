// Slide a window of three old rows down the board: read one, write one.
// An exception from `rows` is not caught, so it reaches the caller.
//
// O(mn) time, and O(n) memory.

import java.util.Iterator;
import java.util.function.Consumer;

class Solution {
    public void step(Iterator<int[]> rows, Consumer<int[]> write) {
        if (!rows.hasNext()) return;
        int[] current = rows.next();
        int[] dead = new int[current.length], above = dead;
        while (rows.hasNext()) {
            int[] below = rows.next();
            write.accept(nextRow(above, current, below));
            above = current;
            current = below;
        }
        write.accept(nextRow(above, current, dead));
    }

    private static int[] nextRow(int[] above, int[] current, int[] below) {
        int n = current.length;
        int[] next = new int[n];
        for (int col = 0; col < n; col++) {
            int count = -current[col];
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, n); c++) {
                count += above[c] + current[c] + below[c];
            }
            if (count == 3 || (count == 2 && current[col] == 1)) next[col] = 1;
        }
        return next;
    }
}

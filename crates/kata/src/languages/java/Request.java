package lifekata;

import java.util.Arrays;

/** One board to step. `live` holds a row and a column for each live cell in turn. */
record Request(long generations, int brokenRow, int rows, int cols, long[] live, long[] rule) {
    /** `rule` is the two masks of the last `rule` line. */
    static Request of(String line, long[] rule) {
        long[] numbers = numbers(line);
        long[] live = Arrays.copyOfRange(numbers, 5, numbers.length);
        return new Request(
            numbers[0], (int) numbers[2], (int) numbers[3], (int) numbers[4], live, rule);
    }

    static long[] numbers(String line) {
        var numbers = new long[line.length() / 2 + 1];
        int count = 0;
        for (int start = 0; start < line.length();) {
            int space = line.indexOf(' ', start);
            int end = space < 0 ? line.length() : space;
            if (end > start) numbers[count++] = Long.parseLong(line, start, end, 10);
            start = end + 1;
        }
        return Arrays.copyOf(numbers, count);
    }

    int[][] board() {
        var board = new int[rows][cols];
        for (int at = 0; at < live.length; at += 2) board[(int) live[at]][(int) live[at + 1]] = 1;
        return board;
    }

    boolean[][] flags() {
        var board = new boolean[rows][cols];
        for (int at = 0; at < live.length; at += 2) {
            board[(int) live[at]][(int) live[at + 1]] = true;
        }
        return board;
    }

    int[] born() {
        return counts(rule[0]);
    }

    int[] survives() {
        return counts(rule[1]);
    }

    private static int[] counts(long mask) {
        var counts = new int[Long.bitCount(mask)];
        int found = 0;
        for (int count = 0; count <= 8; count++) {
            if ((mask >> count & 1) == 1) counts[found++] = count;
        }
        return counts;
    }
}

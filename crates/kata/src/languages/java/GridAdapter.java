package lifekata;

/** Calls an answer that changes a grid in place. */
record GridAdapter(Target target) implements Adapter {
    @Override
    public String reply(Request request) throws ReflectiveOperationException {
        var kinds = target.kinds();
        Object[] board = kinds.contains("flags") ? request.flags() : request.board();
        long calls = kinds.contains("generations") ? 1 : request.generations();
        var arguments = new Object[kinds.size()];
        // Reflection takes longer to make this than an answer takes on a small board.
        Object receiver = target.receiver();
        Object returned = null;
        Meter.start(board);
        for (long call = 0; call < calls; call++) {
            for (int at = 0; at < arguments.length; at++) {
                arguments[at] = switch (kinds.get(at)) {
                    case "born" -> request.born();
                    case "survives" -> request.survives();
                    case "generations" -> request.generations();
                    default -> board;
                };
            }
            if (call > 0) receiver = target.receiver();
            returned = target.method().invoke(receiver, arguments);
        }
        String cost = Meter.stop(target, receiver, returned);

        if (board.length > 1 && board[0] == board[1]) cost = "shared\n" + cost;
        String cells = cells(board, request);
        if (cells == null) return "reshaped " + request.rows();
        if (returned != board && returned instanceof Object[] other) {
            String instead = cells(other, request);
            if (instead != null) return "returned" + instead + "\n" + cost + cells;
        }
        return cost + cells;
    }

    /** Each cell that is not 0, or null if the board has another shape than it was given. */
    static String cells(Object[] board, Request request) {
        if (board.length != request.rows()) return null;
        var text = new StringBuilder();
        for (int row = 0; row < board.length; row++) {
            int[] values = numbers(board[row]);
            if (values == null || values.length != request.cols()) return null;
            for (int col = 0; col < values.length; col++) {
                if (values[col] == 0) continue;
                text.append(' ').append(row).append(' ').append(col);
                text.append(' ').append(values[col]);
            }
        }
        return text.toString();
    }

    private static int[] numbers(Object row) {
        if (!(row instanceof boolean[] flags)) return row instanceof int[] values ? values : null;
        var values = new int[flags.length];
        for (int col = 0; col < flags.length; col++) values[col] = flags[col] ? 1 : 0;
        return values;
    }
}

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashSet;
import java.util.StringTokenizer;

/** The child's side of the judge, for Java. docs/judge.md has the format. */
final class KataHarness implements Runnable {
    private static final String MODE = String.valueOf(System.getenv("JUDGE_MODE"));
    private static final int CANNOT_REPLY = 74;

    private final String entry;
    private final String fileName;
    private final Class<?> owner;
    private final Method method;
    private final OutputStream replies = new FileOutputStream(System.getenv("JUDGE_REPLIES"), true);
    private int[] born = {3};
    private int[] survives = {2, 3};

    private KataHarness(String[] args) throws IOException, ClassNotFoundException {
        entry = args[0];
        owner = Class.forName(args[1], false, KataHarness.class.getClassLoader());
        fileName = args[3];
        int parameters = entry.equals("rules") || entry.equals("sparse") ? 3
            : entry.equals("settle")                                     ? 2
                                                                         : 1;
        Method found = null;
        for (Method other : owner.getDeclaredMethods()) {
            if (!other.getName().equals(args[2]) || other.getParameterCount() != parameters)
                continue;
            Class<?> first = other.getParameterTypes()[0];
            if (isSet() ? first.isAssignableFrom(HashSet.class) : first == gridType())
                found = other;
        }
        method = found;
        method.setAccessible(true);
    }

    public static void main(String[] args) throws Exception {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        var prints = new PrintStream(MODE.equals("prints") ? out : new BufferedOutputStream(out),
            false, StandardCharsets.UTF_8);
        System.setOut(prints);
        System.setErr(prints);
        new Thread(null, new KataHarness(args), "answer", 2 << 20).start();
        try {
            // Once the judge is dead this write fails, so no loop outlives it.
            while (true) {
                out.write(0);
                Thread.sleep(100);
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public void run() {
        System.out.println('\2');
        System.out.flush();
        try (var requests = new BufferedReader(new FileReader(System.getenv("JUDGE_REQUESTS")))) {
            send("ready");
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                if (line.startsWith("rule ")) {
                    long[] masks = numbers(line.substring(5));
                    born = counts(masks[0]);
                    survives = counts(masks[1]);
                } else {
                    String reply = replyTo(numbers(line));
                    System.out.flush();
                    send(reply);
                }
            }
            Runtime.getRuntime().halt(0);
        } catch (IOException error) {
            System.out.println(error.getMessage());
            System.out.flush();
            Runtime.getRuntime().halt(CANNOT_REPLY);
        }
    }

    private void send(String line) throws IOException {
        replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        if (line.equals("memory") || line.equals("stack")) Runtime.getRuntime().halt(1);
    }

    private String replyTo(long[] request) {
        try {
            return isSet() ? stepSet(request) : stepGrid(request);
        } catch (Exception | Error thrown) {
            Throwable error = thrown;
            while (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError) {
                error = error.getCause();
            }
            return error instanceof OutOfMemoryError  ? "memory"
                : error instanceof StackOverflowError ? "stack"
                                                      : fault(error);
        }
    }

    private String fault(Throwable error) {
        String message =
            error.getMessage() == null ? "" : ": " + error.getMessage().replaceAll("\\s", " ");
        String kind = "other";
        if (error instanceof IndexOutOfBoundsException) {
            kind = message.matches(": Index -\\d.*") ? "index-below"
                : message.matches(": Index \\d.*")   ? "index-above"
                                                     : "index";
        } else if (error instanceof NegativeArraySizeException) {
            kind = "capacity";
        } else if (error instanceof UnsupportedOperationException
            && error.getStackTrace().length > 0 && isOwn(error.getStackTrace()[0])) {
            kind = "unwritten";
        }
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && isOwn(frame)) place = fileName + ":" + frame.getLineNumber();
        }
        return "fault " + kind + " " + place + "\t" + error.getClass().getSimpleName()
            + message.substring(0, Math.min(300, message.length()));
    }

    private static boolean isOwn(StackTraceElement frame) {
        return "KataAnswer.java".equals(frame.getFileName());
    }

    private String stepGrid(long[] request) throws Exception {
        int rows = (int) request[3];
        int cols = (int) request[4];
        var job = new KataMeter.Job() {
            Object[] board;
            Object returned;

            @Override
            public void reset() {
                returned = null;
                board = entry.equals("rolling") ? new boolean[rows][cols] : new int[rows][cols];
                for (int at = 5; at < request.length; at += 2) {
                    Object row = board[(int) request[at]];
                    if (row instanceof int[] cells) cells[(int) request[at + 1]] = 1;
                    if (row instanceof boolean[] cells) cells[(int) request[at + 1]] = true;
                }
            }

            @Override
            public void work() throws Exception {
                if (entry.equals("settle"))
                    returned = call(board, request[0]);
                else
                    for (long done = 0; done < request[0]; done++) {
                        returned = entry.equals("rules")
                            ? call(board, born.clone(), survives.clone())
                            : call(new Object[] {board});
                    }
            }
        };
        String cost = KataMeter.cost(job, MODE.equals("measure") ? owner : null);
        String cells = cells(job.board, rows, cols);
        if (cells == null) return "reshaped " + rows;
        String other = job.returned != job.board && job.returned instanceof Object[] board
            ? cells(board, rows, cols)
            : null;
        return (other == null ? "" : "returned" + other + "\n") + cost + cells;
    }

    /** Each cell that is not 0, or null if the board is of another shape. */
    private static String cells(Object[] board, int rows, int cols) {
        var text = new StringBuilder();
        for (int row = 0; row < board.length; row++) {
            int[] numbers =
                board[row] instanceof int[] cells && cells.length == cols ? cells : null;
            boolean[] flags =
                board[row] instanceof boolean[] cells && cells.length == cols ? cells : null;
            if (numbers == null && flags == null) return null;
            for (int col = 0; col < cols; col++) {
                int value = numbers != null ? numbers[col] : flags[col] ? 1 : 0;
                if (value != 0)
                    text.append(' ').append(row).append(' ').append(col).append(' ').append(value);
            }
        }
        return board.length == rows ? text.toString() : null;
    }

    private String stepSet(long[] request) throws Exception {
        var cell = (Class<?>) ((ParameterizedType) method.getGenericParameterTypes()[0])
                       .getActualTypeArguments()[0];
        Constructor<?> make = cell.getDeclaredConstructor(long.class, long.class);
        Field[] fields = {cell.getDeclaredField("row"), cell.getDeclaredField("col")};
        make.setAccessible(true);
        Field.setAccessible(fields, true);
        var job = new KataMeter.Job() {
            Collection<Object> live;

            @Override
            public void reset() throws Exception {
                live = new HashSet<>();
                for (int at = 5; at < request.length; at += 2)
                    live.add(make.newInstance(request[at], request[at + 1]));
            }

            @Override
            @SuppressWarnings("unchecked")
            public void work() throws Exception {
                for (long done = 0; done < request[0]; done++) {
                    live = (Collection<Object>) (entry.equals("sparse")
                            ? call(live, request[3], request[4])
                            : call(live));
                    if (live == null)
                        throw new NullPointerException("step did not return the set of live cells");
                }
            }
        };
        var reply = new StringBuilder(KataMeter.cost(job, MODE.equals("measure") ? owner : null));
        for (Object live : job.live) {
            reply.append(' ')
                .append(fields[0].getLong(live))
                .append(' ')
                .append(fields[1].getLong(live))
                .append(" 1");
        }
        return reply.toString();
    }

    /** As on LeetCode, each call gets a new object. */
    private Object call(Object... arguments) throws Exception {
        return method.invoke(
            Modifier.isStatic(method.getModifiers()) ? null : instance(owner), arguments);
    }

    /** By the simplest constructor. An inner class's takes an object of the class around it. */
    private static Object instance(Class<?> type) throws Exception {
        Constructor<?> simplest = null;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (simplest == null || other.getParameterCount() < simplest.getParameterCount())
                simplest = other;
        }
        var arguments = new Object[simplest.getParameterCount()];
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers()))
            arguments[0] = instance(type.getEnclosingClass());
        simplest.setAccessible(true);
        return simplest.newInstance(arguments);
    }

    private boolean isSet() {
        return entry.equals("sparse") || entry.equals("infinite");
    }

    private Class<?> gridType() {
        return entry.equals("rolling") ? boolean[][].class : int[][].class;
    }

    private static long[] numbers(String line) {
        var words = new StringTokenizer(line);
        var numbers = new long[words.countTokens()];
        for (int index = 0; index < numbers.length; index++)
            numbers[index] = Long.parseLong(words.nextToken());
        return numbers;
    }

    private static int[] counts(long mask) {
        var counts = new int[Long.bitCount(mask)];
        for (int count = 0, found = 0; count <= 8; count++) {
            if ((mask >> count & 1) == 1) counts[found++] = count;
        }
        return counts;
    }
}

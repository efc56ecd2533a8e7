package lifekata;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The child's side of the judge, for Java. docs/judge.md has the format.
 *
 * <p>It is started many times for one verdict, so what it runs uses no lambdas or
 * streams, which are slow to start. Its paths are relative, since in the C locale Java
 * cannot spell a folder whose name is not ASCII.
 */
final class Harness implements Runnable {
    private static final int CANNOT_REPLY = 74;
    private static final int STACK_BYTES = 2 << 20;

    private final List<String> kinds;
    private final String fileName;
    private final OutputStream replies = new FileOutputStream(fileIn("JUDGE_REPLIES"), true);
    private Adapter adapter;

    private Harness(List<String> kinds, String fileName) throws IOException {
        this.kinds = kinds;
        this.fileName = fileName;
    }

    /** Takes the kinds of parameter, and the file's name. */
    public static void main(String[] args) throws Exception {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        boolean isEager = "prints".equals(System.getenv("JUDGE_MODE"));
        var prints = new PrintStream(
            isEager ? out : new BufferedOutputStream(out), false, StandardCharsets.UTF_8);
        System.setOut(prints);
        System.setErr(prints);
        // Java 17 reads this as the meter starts, and fails if it cannot spell it.
        System.setProperty("user.dir", ".");

        var harness = new Harness(List.of(args[0].split(",")), args[1]);
        new Thread(null, harness, "answer", STACK_BYTES).start();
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
        try (var requests = new BufferedReader(new FileReader(fileIn("JUDGE_REQUESTS")))) {
            send("ready");
            long[] rule = {0b1000, 0b1100};
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                if (line.startsWith("rule ")) {
                    rule = Request.numbers(line.substring("rule ".length()));
                } else if (line.startsWith("way ")) {
                    take(line.split(" "));
                } else {
                    send(replyTo(Request.of(line, rule)));
                }
            }
            Runtime.getRuntime().halt(0);
        } catch (IOException | ReflectiveOperationException error) {
            System.out.println(error.getMessage());
            System.out.flush();
            Runtime.getRuntime().halt(CANNOT_REPLY);
        }
    }

    /** A way is a class, a method and a number. Each starts afresh, with statics of its own. */
    private void take(String[] way) throws IOException, ClassNotFoundException {
        Class<?> owner = Classes.read("../" + Classes.FILE).loadClass(way[1]);
        for (Method method : owner.getDeclaredMethods()) {
            if (method.isSynthetic() || !Choice.key(method).equals(way[2])) continue;
            method.setAccessible(true);
            var target = new Target(owner, method, kinds, fileName);
            adapter = switch (kinds.get(0)) {
                case "cells", "plane" -> new SetAdapter(
                    target, Design.all(method, kinds.size() - 1).get(Integer.parseInt(way[3])));
                case "stream" -> new StreamAdapter(target);
                default -> new GridAdapter(target);
            };
        }
    }

    private static String fileIn(String variable) {
        return new File(System.getenv(variable)).getName();
    }

    private void send(String line) throws IOException {
        System.out.flush();
        replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        if (line.equals("memory") || line.equals("stack")) Runtime.getRuntime().halt(1);
    }

    private String replyTo(Request request) {
        try {
            Meter.nanos = 0;
            return adapter.reply(request);
        } catch (Exception | Error thrown) {
            Throwable error = thrown;
            while (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError) {
                error = error.getCause();
            }
            if (error instanceof OutOfMemoryError) return "memory";
            return error instanceof StackOverflowError ? "stack" : fault(error);
        }
    }

    private String fault(Throwable error) {
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && isOwn(frame)) {
                place = fileName + ":" + frame.getLineNumber();
            }
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        message = message.substring(0, Math.min(300, message.length())).replaceAll("\\s", " ");
        String name = error.getClass().getSimpleName();
        return "fault " + kind(error, message) + " " + place + "\t" + name + message;
    }

    private static String kind(Throwable error, String message) {
        if (error instanceof IndexOutOfBoundsException) {
            if (message.matches(": Index -\\d.*")) return "index-below";
            return message.matches(": Index \\d.*") ? "index-above" : "index";
        }
        if (error instanceof NegativeArraySizeException) return "capacity";
        StackTraceElement[] frames = error.getStackTrace();
        boolean isPlaceholder =
            error instanceof UnsupportedOperationException && frames.length > 0 && isOwn(frames[0]);
        return isPlaceholder ? "unwritten" : "other";
    }

    private static boolean isOwn(StackTraceElement frame) {
        return SourceFile.ANSWER.equals(frame.getFileName());
    }
}

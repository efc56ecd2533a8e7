package lifekata;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/**
 * Compiles answer.txt with calls to the meter in it, and lists the methods that
 * could be judged. Each fact is printed on a line, as problems.rs describes.
 */
final class FrontEnd {
    private static final PrintStream OUT =
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    /** The patterns and the methods that LeetCode's Java 21 has, and Java 17 lacks. */
    private static final Pattern JAVA_21 = Pattern.compile(
        "\\b(instanceof|case) +[A-Z][\\w.]*(\\(| +\\w+ +(->|when))|case null"
        + "|symbol: +(method (reversed|clamp|ceilDiv|(get|add|remove|put)(First|Last)"
        + "|newHash(Map|Set))\\(|class Sequenced)");

    private final Choice choice;
    private final SourceFile file;
    private final String folder;
    /** How many earlier answers were left out, as they would clash with a later one. */
    private int replaced;

    private FrontEnd(Choice choice, SourceFile file, String folder) {
        this.choice = choice;
        this.file = file;
        this.folder = folder;
    }

    /** Takes the kinds of parameter, and the name of the function to find. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        var choice = new Choice(args[1], List.of(args[0].split(",")));
        var file = SourceFile.parse(SourceFile.ANSWER, read("answer.txt"));
        try {
            new FrontEnd(choice, file, read("folder.txt")).build();
        } catch (NoSuchMethodException unfit) {
            OUT.println("unfit " + unfit.getMessage());
        }
    }

    static String read(String path) throws IOException {
        try (var stream = new FileInputStream(path)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void build() throws IOException, ClassNotFoundException, NoSuchMethodException {
        for (var error : file.syntaxErrors()) report(file, error, error.getPosition());
        if (!file.syntaxErrors().isEmpty()) return;
        var types = file.unit().getTypeDecls();
        leaveOutEarlierAttempts(types);
        var beside = new Beside(file, folder);
        if (beside.lacks("Cell")) file.append("record Cell(long row, long col) {}");
        Classes classes = compile(beside.files());
        if (classes == null) return;
        classes.write(Classes.FILE);

        var own = new ArrayList<Class<?>>();
        load(classes, file.prefix(), types, own);
        if (wantsMain()) {
            own.removeIf(type -> OwnMain.in(type) == null);
            own.forEach(type -> OUT.println("argument " + type.getName()));
            return;
        }
        List<Method> answers = choice.among(own);
        int count = replaced + (choice.stepsASet() ? 1 : answers.size());
        if (!choice.stepsASet()) answers = answers.subList(answers.size() - 1, answers.size());
        answers.forEach(method -> OUT.println(choice.listing(method)));
        if (count > 1) {
            OUT.println("remark The file has " + count + " answers, and the last was judged.");
        }
    }

    private boolean wantsMain() {
        return choice.function().equals("main");
    }

    /** The classes, or null once the errors have been reported. */
    private Classes compile(List<SourceFile> files) {
        var ticked = files.stream().map(each -> each.with(Ticks.in(each))).toList();
        Classes classes = new Javac(ticked).compile();
        if (classes != null) return classes;
        // Errors are taken from the text without ticks, where the columns are the learner's.
        var plain = files.stream().map(each -> each.with(Map.of())).toList();
        var javac = new Javac(plain);
        classes = javac.compile();
        boolean isMended = false;
        for (var error : javac.errors()) {
            SourceFile source = files.get(Math.max(0, plain.indexOf(error.getSource())));
            // Our imports may clash with theirs, and the rest of their project is not here.
            boolean isClash = error.getMessage(Locale.ROOT).matches("(?s).*both (class|inter).*");
            if (isClash && source.keepToOwnImports()) return compile(files);
            if (!wantsMain() && error.getCode().matches(".*(doesnt.exist|cant.resolve).*")) {
                isMended |= source.leaveOutUnusedAt(source.withoutImports(error.getPosition()));
            }
        }
        if (isMended) return compile(files);
        for (var error : javac.errors()) {
            SourceFile source = files.get(Math.max(0, plain.indexOf(error.getSource())));
            report(source, error, source.withoutImports(error.getPosition()));
        }
        return classes;
    }

    /** Of two classes or methods that Java would not allow together, keeps the later. */
    private void leaveOutEarlierAttempts(List<? extends Tree> members) {
        var latest = new HashMap<String, Tree>();
        for (Tree member : members) {
            String name;
            if (member instanceof ClassTree type) {
                name = type.getSimpleName().toString();
            } else if (member instanceof MethodTree method) {
                var types = method.getParameters().stream().map(each -> each.getType().toString());
                name = method.getName() + types.toList().toString();
            } else {
                continue;
            }
            Tree earlier = latest.putIfAbsent(name, member);
            // Beside a single answer, a helper that is written twice is a mistake to report.
            boolean hasSeveral = members.stream().mapToInt(this::answersIn).sum() > 1;
            if (earlier == null || member instanceof MethodTree && !hasSeveral) continue;
            if (answersIn(earlier) > 0 && answersIn(member) == 0) {
                file.leaveOut(member);
            } else {
                replaced += answersIn(earlier);
                file.leaveOut(latest.put(name, member));
            }
        }
        for (ClassTree type : file.classesIn(members)) leaveOutEarlierAttempts(type.getMembers());
    }

    private int answersIn(Tree tree) {
        if (tree instanceof ClassTree type) {
            return type.getMembers().stream().mapToInt(this::answersIn).sum();
        }
        boolean isAnswer = tree instanceof MethodTree method
            && Choice.isSameName(method.getName(), choice.function());
        return isAnswer ? 1 : 0;
    }

    private void load(Classes classes, String prefix, List<? extends Tree> trees, List<Class<?>> to)
        throws ClassNotFoundException {
        for (ClassTree type : file.classesIn(trees)) {
            String name = prefix + type.getSimpleName();
            to.add(classes.loadClass(name));
            load(classes, name + "$", type.getMembers(), to);
        }
    }

    private void report(SourceFile source, Diagnostic<?> error, long position) {
        var place = source.place(position);
        String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ");
        int version = Runtime.version().feature();
        if (version < 21 && JAVA_21.matcher(place.code() + message).find()) {
            message = "this needs Java 21, and yours is " + version + ": " + message;
        }
        if (source != file) {
            // Only the answer's lines can be shown, so point at where it first needs a type.
            message = "in " + source.name() + ", line " + place.line() + ": " + message;
            place = file.placeOf(source.name().replace(".java", ""));
        }
        OUT.println("error " + place.line() + " " + place.column() + " " + message);
    }
}

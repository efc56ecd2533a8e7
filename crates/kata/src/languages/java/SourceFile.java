package lifekata;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** A parsed file and our edits to it, all of which leave each line at its own number. */
final class SourceFile {
    /** What the compiler takes the learner's file to be called. */
    static final String ANSWER = "KataAnswer.java";

    private static final String METER = "import static lifekata.Meter.*; ";
    private static final String LEETCODE = "import java.io.*; import java.math.*; "
        + "import java.util.*; import java.util.concurrent.*; "
        + "import java.util.concurrent.atomic.*; import java.util.function.*; "
        + "import java.util.regex.*; import java.util.stream.*; import javafx.util.*; ";
    private static final String OPENING = "class Solution { ";

    private final String name;
    private final String original;
    /** Where a class was opened round methods that had none, or -1. */
    private final int openedAt;
    private final StringBuilder text;
    private final Javac parser;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Set<Tree> leftOut = new HashSet<>();
    private String imports = METER + LEETCODE;

    private SourceFile(String name, String original, int openedAt) throws IOException {
        this.name = name;
        this.original = original;
        this.openedAt = openedAt;
        text = new StringBuilder(original);
        if (openedAt >= 0) text.insert(openedAt, OPENING).append("\n}");
        parser = new Javac(List.of(new Javac.Text(name, text)));
        unit = parser.task().parse().iterator().next();
        positions = Trees.instance(parser.task()).getSourcePositions();
        // A folder called `java` gives a package that only the JDK may use.
        if (prefix().startsWith("java.")) leaveOut(unit.getPackage());
    }

    /** Parses `text` as it is, or inside a class if it reads better so. */
    static SourceFile parse(String name, String text) throws IOException {
        var file = new SourceFile(name, text, -1);
        // From Java 21 on, the parser puts loose methods in a class named after the file.
        boolean isLoose = name.equals(ANSWER) && file.declares("KataAnswer");
        if (file.syntaxErrors().isEmpty() && !isLoose) return file;
        int at = file.afterPackage();
        for (Tree each : file.unit.getImports()) at = Math.max(at, file.end(each));
        var inClass = new SourceFile(name, text, at);
        boolean isBetter = inClass.firstError() > file.firstError() + OPENING.length();
        return isLoose || isBetter ? inClass : file;
    }

    String name() {
        return name;
    }

    /** What the full name of each of its classes begins with. */
    String prefix() {
        boolean hasNone = unit.getPackage() == null || isLeftOut(unit.getPackage());
        return hasNone ? "" : unit.getPackageName() + ".";
    }

    CompilationUnitTree unit() {
        return unit;
    }

    List<Diagnostic<? extends JavaFileObject>> syntaxErrors() {
        return parser.errors();
    }

    /** The classes among `trees`, without any that were left out. */
    List<ClassTree> classesIn(List<? extends Tree> trees) {
        var classes = new ArrayList<ClassTree>();
        for (Tree tree : trees) {
            if (tree instanceof ClassTree type && !isLeftOut(type)) classes.add(type);
        }
        return classes;
    }

    boolean declares(String type) {
        return classesIn(unit.getTypeDecls()).stream()
            .anyMatch(tree -> tree.getSimpleName().contentEquals(type));
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    /** The line in the learner's own file, or 0 in any other. */
    long line(Tree tree) {
        return name.equals(ANSWER) ? unit.getLineMap().getLineNumber(start(tree)) : 0;
    }

    boolean endsWithSemicolon(Tree tree) {
        return end(tree) > 0 && text.charAt(end(tree) - 1) == ';';
    }

    void leaveOut(Tree tree) {
        leftOut.add(tree);
        for (int at = start(tree); at < end(tree); at++) {
            if (text.charAt(at) != '\n') text.setCharAt(at, ' ');
        }
    }

    boolean isLeftOut(Tree tree) {
        return leftOut.contains(tree);
    }

    /** Takes back LeetCode's imports, and says whether it still had them. */
    boolean keepToOwnImports() {
        boolean hadMore = !imports.equals(METER);
        imports = METER;
        return hadMore;
    }

    /** Leaves out the `main`, or the import of a library, at `position`, if there is one. */
    boolean leaveOutUnusedAt(int position) {
        var unused = new ArrayList<Tree>(unit.getImports());
        unused.removeIf(each -> each.toString().matches("(?s)import (static )?java.*"));
        for (ClassTree type : classesIn(unit.getTypeDecls())) {
            for (Tree member : type.getMembers()) {
                if (member instanceof MethodTree method && method.getName().contentEquals("main")) {
                    unused.add(member);
                }
            }
        }
        unused.removeIf(tree -> isLeftOut(tree) || position < start(tree) || position >= end(tree));
        unused.forEach(this::leaveOut);
        return !unused.isEmpty();
    }

    void append(String declaration) {
        text.append('\n').append(declaration);
    }

    /** The text to compile, with our imports and these insertions. */
    Javac.Text with(Map<Integer, String> insertions) {
        var all = new TreeMap<>(insertions);
        all.put(afterPackage(), imports);
        var edited = new StringBuilder(text);
        all.descendingMap().forEach(edited::insert);
        return new Javac.Text(name, edited);
    }

    /** From a position in the compiled text, if it had no insertions, to one in the tree. */
    int withoutImports(long position) {
        return without(imports, afterPackage(), (int) position);
    }

    /** Where a position in the tree is, in the file as it was written. */
    Place place(long position) {
        int at = (int) position;
        return placeAsWritten(openedAt < 0 ? at : without(OPENING, openedAt, at));
    }

    /** Where `word` first stands, or else the start. */
    Place placeOf(String word) {
        return placeAsWritten(original.indexOf(word));
    }

    private Place placeAsWritten(int at) {
        String before = original.substring(0, Math.max(0, Math.min(at, original.length())));
        int lineStart = before.lastIndexOf('\n') + 1;
        int line = before.split("\n", -1).length;
        String code = original.substring(lineStart).lines().findFirst().orElse("");
        return new Place(line, before.length() - lineStart + 1, code);
    }

    /** A line and a column, counted from 1, and the code on that line. */
    record Place(int line, int column, String code) {}

    private static int without(String inserted, int at, int position) {
        return position <= at ? position : Math.max(at, position - inserted.length());
    }

    private int afterPackage() {
        return unit.getPackage() == null ? 0 : Math.max(0, end(unit.getPackage()));
    }

    private long firstError() {
        return syntaxErrors().isEmpty() ? Integer.MAX_VALUE : syntaxErrors().get(0).getPosition();
    }
}

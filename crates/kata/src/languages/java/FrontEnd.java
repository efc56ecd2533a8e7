import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Finds the answer in a file, and compiles it whatever the file is called. Each
 * fact is printed on a line, as problems.rs describes. Every edit here leaves
 * the learner's lines at their own numbers.
 */
final class KataFrontEnd {
    /** What LeetCode imports. */
    private static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
    private static final PrintStream OUT =
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    /** A method with the right name, and the classes around it, outermost first. */
    private record Answer(List<ClassTree> owners, MethodTree method) {}

    private final StringBuilder text;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavacTask task;

    private KataFrontEnd(CharSequence code) {
        text = new StringBuilder(code);
        var file = new SimpleJavaFileObject(
            URI.create("kata:/KataAnswer.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return code.toString();
            }

            @Override
            public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
                return !name.endsWith("-info");
            }
        };
        var options = List.of("-d", "classes", "-cp", "classes", "-proc:none", "-nowarn", "-g",
            "-XDstringConcat=inline");
        task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
            null, null, diagnostics, options, null, List.of(file));
    }

    public static void main(String[] args) throws IOException {
        String entry = args[0];
        String function = args[1];
        Files.createDirectories(Path.of("classes"));
        String original = Files.readString(Path.of("answer.txt"));
        var file = new KataFrontEnd(original);
        var unit = file.parse();
        int wrapped = -1;
        if (!Pattern.compile("(?m)^[^/*\n]*\\b(class|enum|interface)\\s+\\w+")
                 .matcher(original)
                 .find()) {
            // The methods are in no class, so put one round them.
            var imports = Pattern.compile("(?m)^\\s*(import|package)\\s[^;]*;").matcher(original);
            wrapped = imports.results().mapToInt(found -> found.end()).max().orElse(0);
            file = new KataFrontEnd(file.text.insert(wrapped, "class Solution { ").append("\n}"));
            unit = file.parse();
        }
        if (file.reportErrors(original, 0, wrapped)) return;

        var answers = new ArrayList<Answer>();
        for (Tree type : unit.getTypeDecls()) find(type, List.of(), function, answers);
        var fitting = answers.stream().filter(answer -> fits(answer.method(), entry)).toList();
        if (fitting.isEmpty()) {
            OUT.println("unfit none "
                + (answers.isEmpty() ? "It may be a method of any class."
                                     : "Yours takes `("
                            + answers.get(answers.size() - 1).method().getParameters() + ")`."));
            return;
        }
        Answer chosen = fitting.get(fitting.size() - 1);
        file.blankAllBut(chosen, fitting, unit);
        boolean declaresCell =
            Pattern.compile("\\b(record|class)\\s+Cell\\b").matcher(file.text).find();
        boolean needsCell = (entry.equals("sparse") || entry.equals("infinite")) && !declaresCell;
        var whole = new KataFrontEnd(
            IMPORTS + file.text + (needsCell ? "\nrecord Cell(long row, long col) {}" : ""));
        boolean compiled = whole.task.call();
        if (whole.reportErrors(original, IMPORTS.length(), wrapped)) return;
        if (!compiled) throw new IOException(whole.diagnostics.getDiagnostics().toString());

        if (fitting.size() > 1) {
            OUT.println(
                "remark The file has " + fitting.size() + " answers, and the last was judged.");
        }
        if (original.contains("void main(")) OUT.println("remark Your `main` was not run.");
        var names =
            chosen.owners().stream().map(owner -> owner.getSimpleName().toString()).toList();
        OUT.println("argument " + String.join("$", names));
        OUT.println("argument " + chosen.method().getName());
    }

    private CompilationUnitTree parse() throws IOException {
        return task.parse().iterator().next();
    }

    private static void find(
        Tree tree, List<ClassTree> owners, String function, List<Answer> answers) {
        if (tree instanceof ClassTree type) {
            var inner = new ArrayList<>(owners);
            inner.add(type);
            for (Tree member : type.getMembers()) find(member, inner, function, answers);
        } else if (tree instanceof MethodTree method && method.getBody() != null
            && method.getName().toString().replace("_", "").equalsIgnoreCase(function)) {
            answers.add(new Answer(owners, method));
        }
    }

    private static boolean fits(MethodTree method, String entry) {
        var types = method.getParameters()
                        .stream()
                        .map(parameter -> parameter.getType().toString())
                        .toList();
        return String.join(",", types).matches(switch (entry) {
            case "rolling" -> "boolean\\[]\\[]";
            case "rules" -> "int\\[]\\[],int\\[],int\\[]";
            case "settle" -> "int\\[]\\[],long";
            case "sparse" -> "(java\\.util\\.)?(Hash)?Set<Cell>,long,long";
            case "infinite" -> "(java\\.util\\.)?(Hash)?Set<Cell>";
            default -> "int\\[]\\[]";
        });
    }

    /** Takes out the package, and whatever would clash with the chosen answer. */
    private void blankAllBut(Answer chosen, List<Answer> answers, CompilationUnitTree unit) {
        var unwanted = new ArrayList<Tree>();
        if (unit.getPackage() != null) unwanted.add(unit.getPackage());
        ClassTree outermost = chosen.owners().get(0);
        for (Tree tree : unit.getTypeDecls()) {
                    if (tree instanceof ClassTree type && type != outermost
                        && type.getSimpleName().equals(outermost.getSimpleName()))
                        unwanted.add(type);
                }
                for (Answer other : answers) {
                    if (other != chosen && other.owners().equals(chosen.owners())
                        && other.method().getName().equals(chosen.method().getName()))
                        unwanted.add(other.method());
                }
                SourcePositions positions = Trees.instance(task).getSourcePositions();
                for (Tree tree : unwanted) {
                    for (int at = (int) positions.getStartPosition(unit, tree);
                         at < positions.getEndPosition(unit, tree); at++) {
                        if (text.charAt(at) != '\n') text.setCharAt(at, ' ');
                    }
                }
    }

    /** Prints each error at its place in the original, and says whether there was one. */
    private boolean reportErrors(String original, int prefix, int wrapped) {
            boolean any = false;
            for (var error : diagnostics.getDiagnostics()) {
                // A class file that cannot be written is the machine's fault.
                if (error.getKind() != Diagnostic.Kind.ERROR || error.getPosition() < 0
                    || error.getCode().contains("cant.write"))
                    continue;
                int at = (int) error.getPosition() - prefix;
                if (wrapped >= 0 && at > wrapped) at -= "class Solution { ".length();
                String before = original.substring(0, Math.max(0, Math.min(at, original.length())));
                long line = before.chars().filter(letter -> letter == '\n').count() + 1;
                int column = before.length() - before.lastIndexOf('\n');
                String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ");
                OUT.println("error " + line + " " + column + " " + message);
                any = true;
            }
            return any;
    }
    }

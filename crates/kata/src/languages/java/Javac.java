package lifekata;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One run of the JDK's compiler, from text to classes in memory. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    /** The last joins strings in the old way, which starts sooner. */
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-g", "-parameters", "-XDstringConcat=inline");

    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, byte[]> code = new HashMap<>();
    private final JavacTask task;

    Javac(List<Text> files) {
        super(FILES);
        task = (JavacTask) COMPILER.getTask(null, this, diagnostics, OPTIONS, null, files);
    }

    JavacTask task() {
        return task;
    }

    /** The classes, or null if there were errors. */
    Classes compile() {
        return task.call() ? new Classes(code) : null;
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        var errors = new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("kata:/output.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        code.put(name, toByteArray());
                    }
                };
            }
        };
    }

    /** A file of source, which may hold a public class of any name. */
    static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String name, CharSequence text) {
            super(URI.create("kata:/" + name), Kind.SOURCE);
            this.text = text.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }
}

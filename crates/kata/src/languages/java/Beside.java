package lifekata;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.util.TreeScanner;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the files beside an answer that it needs. As in Java, `Cell.java` is looked at
 * only if `Cell` is used and not declared, so other attempts in the folder are left alone.
 */
final class Beside extends TreeScanner<Void, Void> {
    private final Set<String> declared = new HashSet<>();
    private final Set<String> used = new TreeSet<>();
    private final List<SourceFile> files = new ArrayList<>();

    /** `folder` is empty if the answer is in none. */
    Beside(SourceFile answer, String folder) throws IOException {
        add(answer);
        String[] names = folder.isEmpty() ? null : new File(folder).list();
        var unread = new HashSet<>(names == null ? List.of() : List.of(names));
        for (int known = 0; known < files.size();) {
            known = files.size();
            for (String type : List.copyOf(used)) {
                if (!lacks(type) || !unread.remove(type + ".java") || isStandard(type)) continue;
                String text = FrontEnd.read(new File(folder, type + ".java").getPath());
                var file = SourceFile.parse(type + ".java", text);
                if (!file.declares(type)) continue;
                for (ClassTree other : file.classesIn(file.unit().getTypeDecls())) {
                    String name = other.getSimpleName().toString();
                    if (files.stream().anyMatch(each -> each.declares(name))) file.leaveOut(other);
                }
                add(file);
            }
        }
    }

    /** The answer, and then the files that it needs. */
    List<SourceFile> files() {
        return files;
    }

    /** Whether `type` is used, and none of the files declares it. */
    boolean lacks(String type) {
        return used.contains(type) && !declared.contains(type);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        if (files.get(files.size() - 1).isLeftOut(type)) return null;
        declared.add(type.getSimpleName().toString());
        return super.visitClass(type, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void unused) {
        // A variable called `copy` does not mean the attempt in copy.java.
        if (Character.isUpperCase(name.getName().charAt(0))) used.add(name.getName().toString());
        return null;
    }

    private void add(SourceFile file) {
        files.add(file);
        scan(file.unit().getTypeDecls(), null);
    }

    /** A folder of exercises may have a `Queue.java` that the answer does not mean. */
    private static boolean isStandard(String type) {
        return ClassLoader.getSystemResource("java/util/" + type + ".class") != null
            || ClassLoader.getSystemResource("java/lang/" + type + ".class") != null;
    }
}

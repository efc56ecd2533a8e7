package lifekata;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds where a file should call the meter: after each simple statement. A lambda
 * may have no statement, so there each index into an array is a tick instead.
 */
final class Ticks extends TreePathScanner<Void, Boolean> {
    private static int sites;

    private final SourceFile file;
    private final Map<Integer, String> insertions = new TreeMap<>();

    private Ticks(SourceFile file) {
        this.file = file;
    }

    /** The text to insert at each position. None of it starts a new line. */
    static Map<Integer, String> in(SourceFile file) {
        var ticks = new Ticks(file);
        if (file.syntaxErrors().isEmpty()) ticks.scan(file.unit(), false);
        return ticks.insertions;
    }

    @Override
    public Void scan(Tree tree, Boolean isInExpression) {
        return tree == null || file.isLeftOut(tree) ? null : super.scan(tree, isInExpression);
    }

    @Override
    public Void visitVariable(VariableTree variable, Boolean isInExpression) {
        super.visitVariable(variable, isInExpression);
        boolean isLocal = parent() instanceof BlockTree || parent() instanceof CaseTree;
        if (isLocal && after(variable) && makesAnObject(variable)) {
            insert(file.end(variable), "kataKeep(" + variable.getName() + ");");
        }
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Boolean unused) {
        super.visitExpressionStatement(statement, false);
        if (after(statement) && !(parent() instanceof BlockTree)) {
            insert(file.start(statement), "{");
            insert(file.end(statement), "}");
        }
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean unused) {
        return scan(lambda.getBody(), !(lambda.getBody() instanceof BlockTree));
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Boolean isInExpression) {
        super.visitArrayAccess(access, isInExpression);
        if (isInExpression) {
            insert(file.start(access.getIndex()), "kataTick(" + site() + ", 0, ");
            insert(file.end(access.getIndex()), ")");
        }
        return null;
    }

    /** Adds no tick inside the head of a `for`, or between the names in `int a, b;`. */
    private boolean after(Tree statement) {
        if (!file.endsWithSemicolon(statement)) return false;
        insert(file.end(statement), "kataTick(" + site() + ", " + file.line(statement) + ");");
        return true;
    }

    private static boolean makesAnObject(VariableTree variable) {
        Tree value = variable.getInitializer();
        if (value == null || variable.getName().isEmpty()) return false;
        // A `var` has no type yet.
        return variable.getType() == null
            ? value instanceof NewArrayTree || value instanceof NewClassTree
            : !(variable.getType() instanceof PrimitiveTypeTree);
    }

    private int site() {
        return sites++ % Meter.SITES;
    }

    private Tree parent() {
        return getCurrentPath().getParentPath().getLeaf();
    }

    private void insert(int position, String text) {
        insertions.merge(position, text, String::concat);
    }
}

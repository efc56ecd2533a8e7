package lifekata;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the methods that could be the answer.
 *
 * @param function the starter's name for it, or the one that the learner asked for
 */
record Choice(String function, List<String> kinds) {
    boolean stepsASet() {
        return kinds.contains("cells") || kinds.contains("plane");
    }

    /** On a set, all. On a grid, those that fit; or else it throws the rest of an `unfit` line. */
    List<Method> among(List<Class<?>> classes) throws NoSuchMethodException {
        var methods = new ArrayList<Method>();
        for (Class<?> type : classes) methods.addAll(methodsOf(type));
        return stepsASet() ? methods : inOneShape(methods);
    }

    /** Its `function` line, and its `way` lines, as calling/listing.rs describes them. */
    String listing(Method method) {
        String way = "\nway " + method.getDeclaringClass().getName() + " " + key(method) + " ";
        var lines = new StringBuilder("function " + nameOfClass(method) + "." + method.getName());
        if (!stepsASet()) return lines + way + 0;
        var designs = Design.all(method, kinds.size() - 1);
        for (int at = 0; at < designs.size(); at++) {
            lines.append(way).append(at).append('\t').append(designs.get(at).facts());
        }
        return lines.toString();
    }

    /** Tells a method from the others of its class. */
    static String key(Method method) {
        var key = new StringBuilder(method.getName());
        for (Class<?> type : method.getParameterTypes()) key.append(',').append(type.getName());
        return key.toString();
    }

    /** Whether two names differ only in case and underscores. */
    static boolean isSameName(CharSequence one, String other) {
        return one.toString().replace("_", "").equalsIgnoreCase(other.replace("_", ""));
    }

    private List<Method> inOneShape(List<Method> methods) throws NoSuchMethodException {
        var named = only(methods, this::isNamed);
        var typed = only(named, this::hasTheTypes);
        var fitting = only(typed, method -> Modifier.isStatic(method.getModifiers())
            || Target.canMake(method.getDeclaringClass()));
        if (!fitting.isEmpty()) return fitting;
        if (!typed.isEmpty()) {
            throw new NoSuchMethodException(
                "none Its class needs a constructor that takes nothing.");
        }
        if (!named.isEmpty()) {
            String taken = parameters(named.get(named.size() - 1));
            throw new NoSuchMethodException("none Yours takes `" + taken + "`.");
        }
        var others = only(methods, this::hasTheTypes).stream().map(Method::getName).toList();
        throw new NoSuchMethodException("missing " + String.join(" ", others));
    }

    private boolean isNamed(Method method) {
        return isSameName(method.getName(), function)
            || function.equals(nameOfClass(method) + "." + method.getName());
    }

    private boolean hasTheTypes(Method method) {
        var wanted = kinds.stream().map(kind -> switch (kind) {
            case "board" -> "int[][]";
            case "flags" -> "boolean[][]";
            case "born", "survives" -> "int[]";
            case "stream" -> "Iterator<int[]>, Consumer<int[]>";
            default -> "long";
        });
        return parameters(method).replaceAll(" [^ ,]+(?=[,)])", "")
            .equals("(" + String.join(", ", wanted.toList()) + ")");
    }

    private static String nameOfClass(Method method) {
        return method.getDeclaringClass().getSimpleName();
    }

    /** The methods that were written in `type`, in an order that never varies. */
    private static List<Method> methodsOf(Class<?> type) {
        var methods = Design.inOrder(type.getDeclaredMethods());
        methods.removeIf(each -> each.isSynthetic() || Modifier.isAbstract(each.getModifiers()));
        for (var part : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            methods.remove(part.getAccessor());
        }
        methods.removeIf(each -> each.getName().matches("main|equals|hashCode|toString"));
        return methods;
    }

    private static String parameters(Method method) {
        var written = new ArrayList<String>();
        for (Parameter parameter : method.getParameters()) {
            String type = withoutPackages(parameter.getParameterizedType().getTypeName());
            written.add(type + " " + parameter.getName());
        }
        return "(" + String.join(", ", written) + ")";
    }

    private static String withoutPackages(String type) {
        return type.replaceAll("\\w+[.$]", "");
    }

    private static List<Method> only(List<Method> methods, Predicate<Method> test) {
        return methods.stream().filter(test).toList();
    }
}

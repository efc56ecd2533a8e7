package lifekata;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses the method to judge, by its name and its types. */
record Choice(String function, List<String> kinds) {
    /** Why nothing can be called, as the rest of an `unfit` line. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;

        Unfit(String line) {
            super(line);
        }
    }

    /** The methods that could be the answer. `classes` and the result are in the file's order. */
    List<Method> among(List<Class<?>> classes) throws Unfit {
        var named = new ArrayList<Method>();
        for (Class<?> type : classes) named.addAll(methodsOf(type));
        named.removeIf(method -> !isSameName(method.getName(), function));
        if (named.isEmpty()) throw new Unfit("none It may be a method of any class.");
        var fitting = named.stream().filter(this::fits).toList();
        if (!fitting.isEmpty()) return fitting;
        Method last = named.get(named.size() - 1);
        if (hasTheTypes(last)) {
            throw new Unfit("none Its class needs a constructor that takes nothing.");
        }
        throw new Unfit("none Yours takes `" + parameters(last) + "`.");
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

    /** The methods that were written in `type`, in an order that never varies. */
    static List<Method> methodsOf(Class<?> type) {
        var methods = new ArrayList<>(List.of(type.getDeclaredMethods()));
        methods.removeIf(each -> each.isSynthetic() || Modifier.isAbstract(each.getModifiers()));
        methods.sort(Comparator.comparing(Choice::key));
        return methods;
    }

    /** As they would be written, such as `(Set<Cell> live)`. */
    static String parameters(Method method) {
        var written = new ArrayList<String>();
        for (Parameter parameter : method.getParameters()) {
            String type = parameter.getParameterizedType().getTypeName();
            written.add(type.replaceAll("\\w+[.$]", "") + " " + parameter.getName());
        }
        return "(" + String.join(", ", written) + ")";
    }

    private boolean fits(Method method) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return hasTheTypes(method) && (isStatic || Answer.canMake(method.getDeclaringClass()));
    }

    private boolean hasTheTypes(Method method) {
        var wanted = kinds.stream().map(kind -> switch (kind) {
            case "board" -> "int\\[]\\[]";
            case "flags" -> "boolean\\[]\\[]";
            case "born", "survives" -> "int\\[]";
            case "cells", "plane" -> "(Hash)?Set<Cell>";
            default -> "long";
        } + " [^ ,]+");
        return parameters(method).matches("\\(" + String.join(", ", wanted.toList()) + "\\)");
    }
}

package lifekata;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses the method to judge, by names and types alone.
 *
 * @param function the starter's name for it, or the one that the learner asked for
 * @param isAsked whether the learner asked for it, with `--entry`
 */
record Choice(String function, List<String> kinds, boolean isAsked) {
    private static final String STEPS =
        "(?i).*(step|next|tick|evol|advance|generat|iterat(?!or)|update|simulat|life).*";
    private static final String HELPERS =
        "main|equals|hashCode|toString|(set|add|is|has|test)[A-Z].*"
        + "|(?i).*(neighbo|candidate|print|show|display|draw|render|dump|copy|clone|random|clear"
        + "|reset|(?<!f)init|seed|current).*";

    /** Why nothing can be called, as the rest of an `unfit` line. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;

        Unfit(String line) {
            super(line);
        }
    }

    /** The methods that could be the answer. `classes` and the result are in the file's order. */
    List<Method> among(List<Class<?>> classes) throws Unfit {
        var methods = new ArrayList<Method>();
        for (Class<?> type : classes) methods.addAll(methodsOf(type));
        if (methods.isEmpty()) throw new Unfit("none There is no method in it yet.");
        if (isAsked && methods.stream().noneMatch(this::isNamed)) {
            throw new Unfit("none It has no method called `" + function + "`.");
        }
        boolean isSet = kinds.contains("cells") || kinds.contains("plane");
        return isSet ? inAnyDesign(methods) : inOneShape(methods);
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

    private List<Method> inOneShape(List<Method> methods) throws Unfit {
        var named = only(methods, this::isNamed);
        var typed = only(named, this::hasTheTypes);
        var fitting = only(typed, method -> Modifier.isStatic(method.getModifiers())
            || Answer.canMake(method.getDeclaringClass()));
        if (!fitting.isEmpty()) return fitting;
        if (!typed.isEmpty()) {
            throw new Unfit("none Its class needs a constructor that takes nothing.");
        }
        if (!named.isEmpty()) {
            throw new Unfit("none Yours takes `" + parameters(named.get(named.size() - 1)) + "`.");
        }
        var others = only(methods, method -> hasTheTypes(method) && !isHelper(method));
        if (others.isEmpty()) throw new Unfit("none It may be a method of any class.");
        String name = others.get(0).getName();
        throw new Unfit("none To judge `" + name + "`, add `--entry " + name + "`.");
    }

    private List<Method> inAnyDesign(List<Method> methods) throws Unfit {
        var likely = only(methods, method -> isNamed(method) || !isAsked && !isHelper(method));
        var fitting = only(likely, method -> design(method) != null && !isGetter(method));
        // Beside a method that is named like a step, any other is a part of it, even if it fits.
        var steps = only(likely, method -> isNamedLikeAStep(method) && !takesAGrid(method));
        if (!steps.isEmpty()) fitting = only(fitting, steps::contains);
        if (fitting.isEmpty()) throw unfit(prefer(likely, steps::contains));

        fitting = prefer(fitting, this::isNamed);
        fitting = prefer(fitting, method -> nameOfClass(method).equals("Glue"));
        fitting = prefer(fitting, method -> !design(method).step().takes(Plan.Role.GENERATIONS));
        fitting = prefer(fitting, method -> !Modifier.isPrivate(method.getModifiers()));
        var names = fitting.stream().map(Method::getName).distinct().toList();
        if (names.size() > 1) throw new Unfit("several " + String.join(" ", names));
        return prefer(fitting, method -> !design(method).hasState());
    }

    private Unfit unfit(List<Method> methods) {
        var grids = only(methods, method -> takesAGrid(method) && isNamedLikeAStep(method));
        if (!grids.isEmpty()) return new Unfit("grid " + grids.get(0).getName());
        if (methods.isEmpty()) return new Unfit("none None of its methods is named like a step.");
        var found = methods.stream().limit(3).map(method -> "`" + simple(method) + "`").toList();
        String size = kinds.contains("rows") ? " and the board's size" : " alone";
        return new Unfit("none It has " + String.join(", ", found) + ", but nothing that starts"
            + " from a collection of pairs of integers" + size + ", and gives the next one.");
    }

    private Design design(Method method) {
        return Design.of(method, kinds.contains("rows"));
    }

    private boolean isNamed(Method method) {
        return isSameName(method.getName(), function)
            || function.equals(nameOfClass(method) + "." + method.getName());
    }

    /** A method that counts, such as `int generation()`, steps nothing. */
    private boolean isNamedLikeAStep(Method method) {
        String name = method.getName();
        boolean isGetter = name.matches("get(?!Next).*") && method.getParameterCount() == 0;
        boolean isFigure = method.getReturnType().isPrimitive()
            && method.getReturnType() != void.class && design(method) == null;
        return isNamed(method) || name.matches(STEPS) && !isGetter && !isFigure;
    }

    /** Whether it would only hand back the cells that its object has now. */
    private boolean isGetter(Method method) {
        Design design = design(method);
        return design.hasState() && design.keeper() == null && !isNamedLikeAStep(method);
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

    private static boolean isHelper(Method method) {
        return method.getName().matches(HELPERS);
    }

    private static boolean takesAGrid(Method method) {
        return method.getParameterCount() > 0 && Plan.isGrid(method.getParameters()[0]);
    }

    private static String nameOfClass(Method method) {
        return method.getDeclaringClass().getSimpleName();
    }

    /** The methods that were written in `type`, in an order that never varies. */
    private static List<Method> methodsOf(Class<?> type) {
        var methods = new ArrayList<>(List.of(type.getDeclaredMethods()));
        methods.removeIf(each -> each.isSynthetic() || Modifier.isAbstract(each.getModifiers()));
        methods.sort(Comparator.comparing(Choice::key));
        return methods;
    }

    /** Such as `Set<Cell> step(Set<Cell> live)`. */
    private static String simple(Method method) {
        String result = withoutPackages(method.getGenericReturnType().getTypeName());
        return result + " " + method.getName() + parameters(method);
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

    /** Those that pass the test, or all if none does. */
    private static List<Method> prefer(List<Method> methods, Predicate<Method> test) {
        var preferred = only(methods, test);
        return preferred.isEmpty() ? methods : preferred;
    }
}

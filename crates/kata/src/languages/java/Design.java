package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * One way in which a method could step a set of cells, as far as its types tell. Either it is
 * given the cells, or it belongs to an object that was made from them. No name is read here.
 *
 * @param maker the constructor, or null for a static method
 * @param holder the field that has the object's cells, or null if none is needed
 * @param result how the next cells are held
 */
record Design(Arguments step, Arguments maker, Field holder, Cells result) {
    /** Every way, in an order that never varies. `sizes` is 2 on a bounded board, or else 0. */
    static List<Design> all(Method method, int sizes) {
        var all = new ArrayList<Design>();
        Arguments step = Arguments.of(method);
        Class<?> owner = method.getDeclaringClass();
        if (step == null) return all;
        if (Modifier.isStatic(method.getModifiers())) {
            add(all, method, step, null, sizes);
        } else if (!Modifier.isAbstract(owner.getModifiers())) {
            for (Constructor<?> constructor : inOrder(owner.getDeclaredConstructors())) {
                Arguments maker = Arguments.of(constructor);
                if (maker != null) add(all, method, step, maker, sizes);
            }
        }
        return all;
    }

    private static void add(
        List<Design> all, Method method, Arguments step, Arguments maker, int sizes) {
        int spare = step.numbers() + (maker == null ? 0 : maker.numbers()) - sizes;
        Cells made = maker == null ? null : maker.cells();
        // Only the step may take a count, and just one of the two takes the cells.
        if (spare != step.numbers() % 2 || (step.cells() == null) == (made == null)) return;
        Cells returned = Cells.of(method.getGenericReturnType());
        if (made == null) {
            Cells result = method.getReturnType().isPrimitive() ? step.cells() : returned;
            if (result != null) all.add(new Design(step, maker, null, result));
            return;
        }
        for (Field field : Footprint.fieldsOf(method.getDeclaringClass())) {
            Cells held = Cells.of(field.getGenericType());
            if (held != null) all.add(new Design(step, maker, field, held));
        }
        if (returned != null) all.add(new Design(step, maker, null, returned));
    }

    /** Reflection lists members in no fixed order. */
    static <T> List<T> inOrder(T[] members) {
        var sorted = new TreeMap<String, T>();
        for (T member : members) sorted.put(member.toString(), member);
        return new ArrayList<>(sorted.values());
    }

    /** How the cells are handed over. */
    Cells given() {
        return hasState() ? maker.cells() : step.cells();
    }

    boolean hasState() {
        return step.cells() == null;
    }

    int makersNumbers() {
        return maker == null ? 0 : maker.numbers();
    }

    boolean takesACount() {
        return step.numbers() % 2 == 1;
    }

    /** The facts of its `way` line. */
    String facts() {
        boolean isVoid = ((Method) step.target()).getReturnType().isPrimitive();
        String where = hasState() ? "result" : isVoid ? "void" : "";
        return (holder == null ? where : "in " + holder.getName())
            + (takesACount() ? ",count" : "") + (given().couldBeAGrid() ? ",doubtful" : "");
    }
}

package lifekata;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A way to hold the live cells: an array or a standard collection of some type of cell. */
record Cells(Class<?> holder, CellType cell) {
    /** Null if `type` does not hold cells. */
    static Cells of(Type type) {
        Class<?> holder = Types.raw(type);
        if (!holder.isArray() && empty(holder) == null) return null;
        Type item = holder.isArray() ? holder.getComponentType() : Types.argument(type, 0);
        CellType cell = CellType.of(item);
        if (cell == null) return null;
        boolean isSorted = !holder.isArray() && empty(holder) instanceof TreeSet;
        return isSorted && !isOrdered(cell) ? null : new Cells(holder, cell);
    }

    /** Whether it is a set in which two cells at one place would be different keys. */
    boolean hasUnequalKeys() throws NoSuchMethodException {
        return Set.class.isAssignableFrom(holder) && !cell.isHashable() && !needsOrder();
    }

    /** `live` holds a row and a column for each cell in turn. */
    Object make(long[] live) throws ReflectiveOperationException {
        Collection<Object> cells = holder.isArray() ? new ArrayList<>() : empty(holder);
        if (needsOrder()) cells = new TreeSet<>();
        for (int at = 0; at < live.length; at += 2) cells.add(cell.make(live[at], live[at + 1]));
        if (!holder.isArray()) return cells;
        return cells.toArray((Object[]) Array.newInstance(cell.type(), 0));
    }

    long[] read(Object cells) throws IllegalAccessException {
        var each = new ArrayList<Object>();
        var items = cells instanceof Object[] array ? Arrays.asList(array) : (Iterable<?>) cells;
        for (Object item : items) each.add(item);
        var live = new long[2 * each.size()];
        for (int at = 0; at < live.length; at++) live[at] = cell.get(each.get(at / 2), at % 2);
        return live;
    }

    /** A cell that has an order and no hash was written for a TreeSet. */
    private boolean needsOrder() throws NoSuchMethodException {
        return holder.isAssignableFrom(TreeSet.class) && isOrdered(cell) && !cell.isHashable();
    }

    private static boolean isOrdered(CellType cell) {
        return Comparable.class.isAssignableFrom(cell.type());
    }

    /** The most usual collection that is a `holder`, or null if none is. */
    private static Collection<Object> empty(Class<?> holder) {
        List<Collection<Object>> usual = List.of(new HashSet<>(), new ArrayList<>(),
            new LinkedHashSet<>(), new TreeSet<>(), new LinkedList<>());
        for (Collection<Object> each : usual) {
            if (Iterable.class.isAssignableFrom(holder) && holder.isInstance(each)) return each;
        }
        return null;
    }
}

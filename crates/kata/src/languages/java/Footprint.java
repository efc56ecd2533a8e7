package lifekata;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds up the objects that can be reached from one. It sees inside the answer's own
 * classes, and inside the packages that MANIFEST.MF opens.
 */
final class Footprint {
    private static final int HEADER = 12;

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> waiting = new ArrayDeque<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    /** The bytes that `root` reaches and `given` does not. */
    static long of(Object root, Object given) throws IllegalAccessException {
        // Most answers keep next to nothing, and then the boards need not be walked.
        long bytes = new Footprint().walk(root);
        if (bytes < 1024) return bytes;
        var footprint = new Footprint();
        footprint.walk(given);
        return footprint.walk(root);
    }

    /** The fields that each object of `type` has, inherited ones too. */
    static List<Field> fieldsOf(Class<?> type) {
        var found = new ArrayList<Field>();
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (!isStatic && field.trySetAccessible()) found.add(field);
            }
        }
        return found;
    }

    private long walk(Object root) throws IllegalAccessException {
        long bytes = 0;
        reach(root);
        while (!waiting.isEmpty()) bytes += (visit(waiting.pop()) + 7) / 8 * 8;
        return bytes;
    }

    private long visit(Object value) throws IllegalAccessException {
        Class<?> type = value.getClass();
        if (value instanceof ThreadLocal<?> local) reach(local.get());
        if (value instanceof Reference<?> reference) reach(reference.get());
        if (value instanceof Object[] items) {
            for (Object item : items) reach(item);
        }
        if (type.isArray()) {
            return HEADER + 4 + Array.getLength(value) * width(type.getComponentType());
        }
        if (!fields.containsKey(type)) fields.put(type, fieldsOf(type));
        long bytes = HEADER;
        for (Field field : fields.get(type)) {
            bytes += width(field.getType());
            if (!field.getType().isPrimitive()) reach(field.get(value));
        }
        return bytes;
    }

    private void reach(Object value) {
        // From any of these, the whole runtime can be reached.
        boolean isRuntime = value instanceof Class || value instanceof ClassLoader
            || value instanceof Module || value instanceof Thread || value instanceof ThreadGroup;
        if (value != null && !isRuntime && seen.add(value)) waiting.push(value);
    }

    private static long width(Class<?> type) {
        if (type == long.class || type == double.class) return 8;
        if (type == short.class || type == char.class) return 2;
        return type == byte.class || type == boolean.class ? 1 : 4;
    }
}

package lifekata;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.List;

/** Reading generic types. One that cannot be told is `Object`. */
final class Types {
    private Types() {}

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    static Type argument(Type type, int index) {
        if (!(type instanceof ParameterizedType generic)) return Object.class;
        Type[] arguments = generic.getActualTypeArguments();
        Type argument = index < arguments.length ? arguments[index] : Object.class;
        return argument instanceof WildcardType wild ? wild.getUpperBounds()[0] : argument;
    }

    /** The type of a field in `owner`: for `key` in `Pair<Long, Long>`, it is `Long`. */
    static Type of(Field field, Type owner) {
        int index = List.<Type>of(raw(owner).getTypeParameters()).indexOf(field.getGenericType());
        return index < 0 ? field.getGenericType() : argument(owner, index);
    }

    /** `int` or `long` for those and their boxes, and otherwise null. */
    static Class<?> integer(Type type) {
        if (type == int.class || type == Integer.class) return int.class;
        return type == long.class || type == Long.class ? long.class : null;
    }

    static Object box(Class<?> type, long value) {
        if (integer(type) == int.class) return (int) value;
        return value;
    }
}

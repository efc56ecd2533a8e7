package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** The method to judge, and the kinds of parameter that the question gives it. */
record Target(Class<?> owner, Method method, List<String> kinds, String fileName) {
    Classes classes() {
        return (Classes) owner.getClassLoader();
    }

    /** A new object to call the method on, as LeetCode makes for each call. */
    Object receiver() throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : make(owner);
    }

    /** Whether `type` has a constructor that needs nothing from the learner. */
    static boolean canMake(Class<?> type) {
        return plainConstructor(type) != null;
    }

    static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> plain = plainConstructor(type);
        return isInner(type) ? plain.newInstance(make(type.getEnclosingClass()))
                             : plain.newInstance();
    }

    /** An inner class's constructors first take an object of the class around it. */
    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private static Constructor<?> plainConstructor(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) return null;
        if (isInner(type) && !canMake(type.getEnclosingClass())) return null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            boolean isPlain = constructor.getParameterCount() == (isInner(type) ? 1 : 0);
            if (isPlain && constructor.trySetAccessible()) return constructor;
        }
        return null;
    }
}

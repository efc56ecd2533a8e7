package lifekata;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The learner's compiled classes. They go from the front end to the harness in one file. */
final class Classes extends ClassLoader {
    static final String FILE = "answer.classes";

    private final Map<String, byte[]> code;

    Classes(Map<String, byte[]> code) {
        this.code = code;
    }

    static Classes read(String path) throws IOException {
        var code = new HashMap<String, byte[]>();
        try (var file = new DataInputStream(new BufferedInputStream(new FileInputStream(path)))) {
            for (int left = file.readInt(); left > 0; left--) {
                code.put(file.readUTF(), file.readNBytes(file.readInt()));
            }
        }
        return new Classes(code);
    }

    void write(String path) throws IOException {
        try (var file = new DataOutputStream(new FileOutputStream(path))) {
            file.writeInt(code.size());
            for (var entry : code.entrySet()) {
                file.writeUTF(entry.getKey());
                file.writeInt(entry.getValue().length);
                file.write(entry.getValue());
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = code.get(name);
        if (bytes == null) throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** What the static fields hold, in each class that has been used. */
    Object[] statics() throws ReflectiveOperationException {
        // To read a field would set its class up, and only this can tell if that was done.
        Class<?> runtime = Class.forName("jdk.internal.misc.Unsafe");
        Object instance = runtime.getMethod("getUnsafe").invoke(null);
        Method isUnused = runtime.getMethod("shouldBeInitialized", Class.class);
        List<Object> values = new ArrayList<>();
        for (String name : code.keySet()) {
            Class<?> type = findLoadedClass(name);
            if (type == null || (Boolean) isUnused.invoke(instance, type)) continue;
            for (Field field : type.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (isStatic && field.trySetAccessible()) values.add(field.get(null));
            }
        }
        return values.toArray();
    }
}

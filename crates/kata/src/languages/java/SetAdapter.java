package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.util.Collection;
import java.util.HashSet;

/** Calls an answer that steps a set of live cells. */
record SetAdapter(Answer answer) implements Adapter {
    @Override
    public String reply(Request request) throws ReflectiveOperationException {
        var set = (ParameterizedType) answer.method().getGenericParameterTypes()[0];
        var cell = (Class<?>) set.getActualTypeArguments()[0];
        Constructor<?> make = cell.getDeclaredConstructor(long.class, long.class);
        Field[] fields = {cell.getDeclaredField("row"), cell.getDeclaredField("col")};
        make.setAccessible(true);
        Field.setAccessible(fields, true);
        var given = new HashSet<Object>();
        for (int at = 0; at < request.live().length; at += 2) {
            given.add(make.newInstance(request.live()[at], request.live()[at + 1]));
        }

        Collection<?> live = given;
        Meter.start(given);
        for (long call = 0; call < request.generations(); call++) {
            Object[] arguments = answer.kinds().contains("rows")
                ? new Object[] {live, request.rows(), request.cols()}
                : new Object[] {live};
            live = (Collection<?>) answer.method().invoke(answer.receiver(), arguments);
            if (live == null) {
                throw new NullPointerException("step did not return the set of live cells");
            }
        }
        var reply = new StringBuilder(Meter.stop(answer, live));
        for (Object next : live) {
            reply.append(' ').append(fields[0].getLong(next));
            reply.append(' ').append(fields[1].getLong(next)).append(" 1");
        }
        return reply.toString();
    }
}

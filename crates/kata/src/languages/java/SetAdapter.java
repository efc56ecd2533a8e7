package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Calls an answer that steps a set of live cells, in whatever design it has. */
final class SetAdapter implements Adapter {
    private final Answer answer;
    private final Design design;
    private final boolean isCrossed;

    SetAdapter(Answer answer) {
        this.answer = answer;
        design = Design.of(answer.method(), answer.kinds().contains("rows"));
        CellType cell = design.given().cell();
        isCrossed = design.step().crosses(cell)
            || design.maker() != null && design.maker().crosses(cell);
    }

    @Override
    public String preface() throws ReflectiveOperationException {
        String lines = design.given().cell().isNarrow() ? "\nnarrow" : "";
        boolean isUnequal = design.given().hasUnequalKeys() || design.result().hasUnequalKeys();
        return isUnequal ? lines + "\nunequal" : lines;
    }

    @Override
    public String reply(Request request) throws ReflectiveOperationException {
        long[] sizes = isCrossed ? new long[] {request.cols(), request.rows()}
                                 : new long[] {request.rows(), request.cols()};
        Object live = design.given().make(request.live());
        Object receiver = null;
        Meter.start(live);
        for (long call = 0; call < request.generations(); call++) {
            // An object that keeps the cells lasts through the generations. Any other is new.
            if (call == 0 || design.keeper() == null) {
                if (!design.given().holder().isInstance(live)) {
                    live = design.given().make(design.result().read(live));
                }
                receiver = make(live, sizes);
            }
            Method step = answer.method();
            Object returned = step.invoke(receiver, design.step().arguments(live, sizes));
            if (design.keeper() != null) {
                if (step.getReturnType() == answer.owner()) receiver = present(returned);
            } else if (step.getReturnType() != void.class) {
                live = present(returned);
            }
        }
        var reply = new StringBuilder(Meter.stop(answer, receiver, live));
        if (receiver != null && design.keeper() != null) live = present(cellsIn(receiver));
        long[] next = design.result().read(live);
        for (int at = 0; at < next.length; at += 2) {
            reply.append(' ').append(next[at]).append(' ').append(next[at + 1]).append(" 1");
        }
        return reply.toString();
    }

    private Object make(Object live, long[] sizes) throws ReflectiveOperationException {
        Plan maker = design.maker();
        if (maker == null) return null;
        return ((Constructor<?>) maker.target()).newInstance(maker.arguments(live, sizes));
    }

    private Object cellsIn(Object receiver) throws ReflectiveOperationException {
        if (design.keeper() instanceof Field field) return field.get(receiver);
        return ((Method) design.keeper()).invoke(receiver);
    }

    private Object present(Object result) {
        if (result != null) return result;
        String name = answer.method().getName();
        throw new NullPointerException(name + " did not return the set of live cells");
    }
}

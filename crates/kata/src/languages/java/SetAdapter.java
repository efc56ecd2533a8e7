package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** Calls an answer that steps a set of live cells, in one of the ways that its types allow. */
record SetAdapter(Target target, Design design) implements Adapter {
    /** What the judge should know of the design before it names a mistake. */
    private String preface() throws ReflectiveOperationException {
        boolean isUnequal = design.given().hasUnequalKeys() || design.result().hasUnequalKeys();
        return (design.given().cell().isNarrow() ? "narrow\n" : "") + (isUnequal ? "unequal\n" : "")
            + (target.method().getReturnType() == void.class ? "void\n" : "");
    }

    @Override
    public String reply(Request request) throws ReflectiveOperationException {
        long[] numbers = target.kinds().contains("plane") ? new long[] {request.generations()}
            : new long[] {request.rows(), request.cols(), request.generations()};
        long calls = design.takesACount() ? 1 : request.generations();
        Cells given = design.given();
        Object live = given.make(request.live());
        Arguments maker = design.maker();
        Object world = maker == null ? null
            : ((Constructor<?>) maker.target()).newInstance(maker.with(live, numbers, 0));
        Object last = live;
        Meter.start(live);
        for (long call = 0; call < calls; call++) {
            if (call > 0 && !design.hasState()) {
                // A result goes back as it was given, unless the answer takes another type.
                boolean isAlike = given.holder().isInstance(last)
                    && given.cell().type() == design.result().cell().type();
                live = isAlike ? last : given.make(design.result().read(last));
            }
            Method step = target.method();
            last = step.invoke(world, design.step().with(live, numbers, design.makersNumbers()));
            if (step.getReturnType().isPrimitive()) {
                last = live;
            } else if (last == null) {
                throw new NullPointerException(step.getName() + " did not return the live cells");
            } else if (design.holder() != null && target.owner().isInstance(last)) {
                world = last;
            }
        }
        var reply = new StringBuilder(Meter.stop(target, world, last)).insert(0, preface());
        if (design.holder() != null) last = design.holder().get(world);
        if (last == null) return "fault not-cells \tIts cells are null";
        boolean isUnstepped = calls == 0 && design.holder() == null;
        long[] next = isUnstepped ? request.live() : design.result().read(last);
        for (int at = 0; at < next.length; at += 2) {
            reply.append(' ').append(next[at]).append(' ').append(next[at + 1]).append(" 1");
        }
        return reply.toString();
    }
}

package lifekata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * How a method steps a set of cells, as far as its types tell. Either it is given the
 * cells, or it belongs to an object that was made from them.
 *
 * @param maker the constructor, or null for a static method
 * @param keeper the field or getter that has the object's cells, or null if none is needed
 * @param result how the next cells are held
 */
record Design(Plan step, Plan maker, Member keeper, Cells result) {
    private static final String LIVE = "(?i).*(liv|current).*|(get)?(cells|state|population)";
    private static final String NOT_LIVE = "(?i).*(next|new|dead|neighbo|candidate|surviv|will).*";

    /** Null if the method cannot step a board of this kind. */
    static Design of(Method method, boolean isBounded) {
        Plan step = Plan.of(method);
        if (step == null) return null;
        if (Modifier.isStatic(method.getModifiers())) return of(method, step, null, isBounded);
        Class<?> owner = method.getDeclaringClass();
        if (Modifier.isAbstract(owner.getModifiers())) return null;
        Design best = null;
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            Plan maker = Plan.of(constructor);
            if (maker == null || maker.takes(Plan.Role.GENERATIONS)) continue;
            Design design = of(method, step, maker, isBounded);
            if (design != null && (best == null || isSimpler(maker, best.maker))) best = design;
        }
        return best;
    }

    private static Design of(Method method, Plan step, Plan maker, boolean isBounded) {
        boolean takesSize =
            step.takes(Plan.Role.SIZE) || maker != null && maker.takes(Plan.Role.SIZE);
        Cells made = maker == null ? null : maker.cells();
        if (takesSize != isBounded || (step.cells() == null) == (made == null)) return null;
        Cells given = made == null ? step.cells() : made;

        Class<?> returns = method.getReturnType();
        boolean returnsNoCells = returns == void.class || returns == boolean.class;
        Member keeper = null;
        Cells result = Cells.of(method.getGenericReturnType());
        if (made != null && (returnsNoCells || returns == method.getDeclaringClass())) {
            keeper = keeper(method);
            result = cellsOf(keeper);
        } else if (returns == void.class && !given.holder().isArray()) {
            result = given;
        }
        boolean isAlike = result != null && result.cell().type() == given.cell().type();
        return isAlike ? new Design(step, maker, keeper, result) : null;
    }

    /** Reflection lists constructors in no fixed order, so a tie goes by their text. */
    private static boolean isSimpler(Plan one, Plan other) {
        int more = one.roles().size() - other.roles().size();
        return more == 0 ? one.target().toString().compareTo(other.target().toString()) > 0
                         : more < 0;
    }

    /** How the cells are handed over. */
    Cells given() {
        return hasState() ? maker.cells() : step.cells();
    }

    boolean hasState() {
        return step.cells() == null;
    }

    /** The member that plainly has the live cells, or null. */
    private static Member keeper(Method step) {
        var getters = new ArrayList<Member>();
        var fields = new ArrayList<Member>();
        for (Method method : step.getDeclaringClass().getDeclaredMethods()) {
            boolean isGetter = method.getParameterCount() == 0 && !method.isSynthetic()
                && !Modifier.isStatic(method.getModifiers());
            if (isGetter && mayBeLive(method) && method.trySetAccessible()) getters.add(method);
        }
        for (Field field : Footprint.fieldsOf(step.getDeclaringClass())) {
            if (mayBeLive(field)) fields.add(field);
        }
        for (List<Member> members : List.of(live(getters), fields, live(fields), getters)) {
            if (members.size() == 1) return members.get(0);
        }
        return null;
    }

    private static boolean mayBeLive(Member member) {
        return cellsOf(member) != null && !member.getName().matches(NOT_LIVE);
    }

    private static List<Member> live(List<Member> members) {
        return members.stream().filter(member -> member.getName().matches(LIVE)).toList();
    }

    private static Cells cellsOf(Member member) {
        if (member instanceof Field field) return Cells.of(field.getGenericType());
        return member instanceof Method getter ? Cells.of(getter.getGenericReturnType()) : null;
    }
}

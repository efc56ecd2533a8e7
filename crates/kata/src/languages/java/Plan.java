package lifekata;

import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What to pass for each parameter of a method or a constructor. `cells` may be null. */
record Plan(Executable target, List<Role> roles, Cells cells) {
    enum Role { OUTER, CELLS, SIZE, GENERATIONS }

    private static final String GENERATIONS = "[nkt]|.*(gen|step|times|iter|tick|turn|round).*";
    private static final String ACROSS = "x|c|w|(max|n|num)?_?(x|col|width).*";
    private static final String DOWN = "y|r|h|(max|n|num)?_?(y|row|height).*";

    /** Null if it takes something that the question does not give. */
    static Plan of(Executable target) {
        var roles = new ArrayList<Role>();
        var numbers = new ArrayList<Parameter>();
        Cells cells = null;
        for (Parameter parameter : target.getParameters()) {
            if (parameter.getName().startsWith("this$")) {
                if (!Answer.canMake(parameter.getType())) return null;
                roles.add(Role.OUTER);
            } else if (Types.integer(parameter.getType()) != null) {
                numbers.add(parameter);
                roles.add(Role.SIZE);
            } else {
                if (cells != null || isGrid(parameter)) return null;
                cells = Cells.of(parameter.getParameterizedType());
                if (cells == null) return null;
                roles.add(Role.CELLS);
            }
        }
        // Sizes come in twos, so an odd number out must be the generations.
        if (numbers.size() % 2 == 1) {
            Parameter odd = null;
            for (Parameter number : numbers) {
                boolean isSide = numbers.size() > 1 && odd != null && name(number).equals("n");
                if (name(number).matches(GENERATIONS) && !isSide) odd = number;
            }
            if (odd == null) return null;
            roles.set(List.of(target.getParameters()).indexOf(odd), Role.GENERATIONS);
        }
        return numbers.size() > 3 || !target.trySetAccessible()
            ? null
            : new Plan(target, roles, cells);
    }

    /** Rows of integers could be a grid or a list of cells, and only the name can tell. */
    static boolean isGrid(Parameter parameter) {
        String type = parameter.getParameterizedType().getTypeName();
        boolean isRows = type.equals("int[][]") || type.contains("List<java.util.List<java.lang.I");
        return isRows && !name(parameter).matches(".*(liv|coord|point|position).*");
    }

    boolean takes(Role role) {
        return roles.contains(role);
    }

    /** Whether the first size is the extent of a cell's second coordinate. */
    boolean crosses(CellType cell) {
        if (!takes(Role.SIZE)) return false;
        String size = name(target.getParameters()[roles.indexOf(Role.SIZE)]);
        String coordinate = cell.firstName().toLowerCase(Locale.ROOT);
        // Many people write (x, y) for (row, col), so those say nothing beside rows and columns.
        if (coordinate.matches("[xy]") && size.matches(".*(row|col).*")) return false;
        return coordinate.matches(ACROSS) && size.matches(DOWN)
            || coordinate.matches(DOWN) && size.matches(ACROSS);
    }

    /** `sizes` is in the order in which they are taken. */
    Object[] arguments(Object live, long[] sizes) throws ReflectiveOperationException {
        Class<?>[] types = target.getParameterTypes();
        var arguments = new Object[types.length];
        int size = 0;
        for (int at = 0; at < types.length; at++) {
            arguments[at] = switch (roles.get(at)) {
                case OUTER -> Answer.make(types[at]);
                case CELLS -> live;
                case SIZE -> Types.box(types[at], sizes[size++]);
                case GENERATIONS -> Types.box(types[at], 1);
            };
        }
        return arguments;
    }

    private static String name(Parameter parameter) {
        return parameter.getName().toLowerCase(Locale.ROOT);
    }
}

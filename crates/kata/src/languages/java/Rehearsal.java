package lifekata;

import java.lang.management.ManagementFactory;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Uses what a check will use, so that Java can archive those classes and load them sooner. */
final class Rehearsal {
    private record Cell(long row, int col) {}

    private Rehearsal() {}

    public static void main(String[] args) throws Exception {
        FrontEnd.main(new String[] {"board", "gameOfLife"});
        ManagementFactory.getThreadMXBean();
        ManagementFactory.getMemoryPoolMXBeans().get(0).getUsage();
        var cells = IntStream.range(0, 9).flatMap(row -> IntStream.rangeClosed(0, row))
            .filter(row -> row > 0).mapToObj(row -> new Cell(row, 0));
        System.out.println(cells.collect(Collectors.groupingBy(it -> it, Collectors.counting())));
    }
}

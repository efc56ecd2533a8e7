package lifekata;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The time that a call takes, and the most memory that it holds.
 *
 * <p>Bytes allocated would mislead, since an answer that is in place may still make
 * garbage for each cell. So the answer calls {@link #kataTick} after each statement,
 * and at some ticks the meter collects the garbage and reads what is left. Those are
 * the first tick of each statement, which finds what one phase hands to the next,
 * and ticks 256, 1024, 4096 and so on, which find what a loop piles up. No clock or
 * second thread takes part, so a busy machine changes nothing.
 */
public final class Meter {
    /** Statements are numbered up to this, and then from 0 again. */
    static final int SITES = 4096;

    private static final boolean IS_ON = "measure".equals(System.getenv("JUDGE_MODE"));
    /** Null for the wall's clock. Windows counts processor time too coarsely for one call. */
    private static final java.lang.management.ThreadMXBean CLOCK =
        "time".equals(System.getenv("JUDGE_MODE")) && File.separatorChar == '/'
            ? ManagementFactory.getThreadMXBean() : null;
    private static final boolean IS_COMPARING = System.getenv("JUDGE_COMPARING") != null;
    /** So few new bytes are not worth a collection, unless the figure itself is wanted. */
    private static final long LITTLE = IS_COMPARING ? 0 : 2048;
    /** For so many ticks after each of the chosen ones, it notes which lines allocate. */
    private static final int FOLLOWED = 1024;
    private static final boolean[] HAS_RUN = new boolean[SITES];
    /** No input is let go, or a static that still held one would seem to hold a copy. */
    private static final List<Object> INPUTS = new ArrayList<>();

    /** The time of this request so far. A stream's has a call for each generation. */
    static long nanos;
    private static long ticks;
    private static long nextLook;
    private static long started;
    /** Null between calls. */
    private static Meter running;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
    private final Thread caller = Thread.currentThread();
    private final Lines lines = new Lines();
    private long checkpoint = 256;
    private long followedUntil;
    /** What had been allocated at the last look, and at the last collection. */
    private long atLook;
    private long atCollection;
    private long held;
    private long peak;

    private Meter() {}

    /** Called after a statement. Unless memory is being measured, this compiles to nothing. */
    public static void kataTick(int site, int line) {
        if (IS_ON && (++ticks >= nextLook || !HAS_RUN[site])) look(site, line);
    }

    /** A tick inside an expression. */
    public static int kataTick(int site, int line, int index) {
        kataTick(site, line);
        return index;
    }

    /** Holds a new variable past its tick. Compiled code would drop one that is never read. */
    public static void kataKeep(Object value) {
        Reference.reachabilityFence(value);
    }

    /** Starts on a call. Its input is no extra memory. */
    static void start(Object input) {
        if (IS_ON) {
            INPUTS.add(input);
            Arrays.fill(HAS_RUN, false);
            ticks = 0;
            running = new Meter();
            running.collect();
        }
        started = now();
    }

    /** The start of a `done` reply. `kept` is the answer's object, and what it returned. */
    static String stop(Target target, Object... kept) throws ReflectiveOperationException {
        nanos += now() - started;
        Meter meter = running;
        running = null;
        if (meter == null || ticks == 0 && !IS_COMPARING) return "done " + nanos + " - 0";

        // What outlives the call may be the JDK's, so only the answer's part is added back.
        long bytes = meter.peak == 0 ? 0 : Math.max(0, meter.peak - meter.collect());
        bytes += Footprint.of(List.of(kept, target.classes().statics()), INPUTS);
        int line = meter.lines.thatHolds(bytes);
        String place = line == 0 ? "" : "allocated " + target.fileName() + ":" + line + "\n";
        return place + "done " + nanos + " " + bytes + " 0";
    }

    private static long now() {
        return CLOCK == null ? System.nanoTime() : CLOCK.getCurrentThreadCpuTime();
    }

    private static synchronized void look(int site, int line) {
        if (running == null) return;
        long paused = now();
        running.measure(!HAS_RUN[site], line);
        HAS_RUN[site] = true;
        started += now() - paused;
    }

    private void measure(boolean isFirst, int line) {
        boolean isChosen = isFirst || ticks >= checkpoint;
        if (ticks >= checkpoint) checkpoint *= 4;
        if (Thread.currentThread() != caller) {
            // There is no count of what other threads have allocated.
            if (isChosen) peak = Math.max(peak, heap());
        } else {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            if (ticks <= followedUntil + 1) lines.allocated(line, allocated - atLook);
            atLook = allocated;
            long fresh = allocated - atCollection;
            if (isChosen && fresh > LITTLE) {
                long before = held;
                peak = Math.max(peak, collect());
                lines.settle(fresh, held - before);
            } else if (isChosen && !isFirst) {
                lines.settle(fresh, 0);
            }
            if (isChosen) followedUntil = ticks + FOLLOWED;
        }
        nextLook = ticks <= followedUntil ? ticks + 1 : checkpoint;
    }

    private long collect() {
        held = heap();
        atCollection = threads.getCurrentThreadAllocatedBytes();
        atLook = atCollection;
        return held;
    }

    /** The bytes that survive a full collection. */
    private long heap() {
        System.gc();
        long used = 0;
        for (MemoryPoolMXBean pool : pools) {
            if (pool.getType() == MemoryType.HEAP) used += pool.getCollectionUsage().getUsed();
        }
        return used;
    }

    /** Works out which line made the memory that is held. Line 0 stands for an unknown one. */
    private static final class Lines {
        private static final int LAST = 2000;

        private final long[] recent = new long[LAST + 1];
        private final long[] kept = new long[LAST + 1];

        void allocated(int line, long bytes) {
            recent[line > LAST ? 0 : line] += bytes;
        }

        /** If most of the fresh bytes were kept, the line that allocated most has kept them. */
        void settle(long fresh, long growth) {
            if (growth * 2 > fresh) kept[largest(recent)] += growth;
            Arrays.fill(recent, 0);
        }

        int thatHolds(long bytes) {
            int line = largest(kept);
            return kept[line] * 5 > bytes ? line : 0;
        }

        private static int largest(long[] bytes) {
            int best = 0;
            for (int line = 1; line <= LAST; line++) {
                if (bytes[line] > bytes[best]) best = line;
            }
            return best;
        }
    }
}

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Time, and memory held. Bytes allocated would mislead, since an answer that is
 * in place may still make garbage for each cell. So where it allocates much, a
 * second thread collects the garbage in mid-call, and reads what is left.
 */
final class KataMeter extends Thread {
    /** An answer that allocates no more than this cannot be holding more. */
    private static final long LITTLE = 2048;
    /** This much is worth catching, however short the call. */
    private static final long MUCH = 64 << 10;
    private static final int SAMPLES = 4;
    private static final int MOST_REPEATS = 200;
    private static boolean isWarm;

    interface Job {
        /** Makes the input afresh. */
        void reset() throws Exception;

        void work() throws Exception;
    }

    private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
    private final long pause;
    private volatile boolean isWorking = true;
    private volatile long most = -1;
    private volatile int samples;

    private KataMeter(long pause) {
        this.pause = pause;
    }

    /** The start of a reply. Memory is measured only if there is an owner. */
    static String cost(Job job, Class<?> owner) throws Exception {
        if (owner != null && !isWarm) {
            // Loading classes is no part of the answer.
            job.reset();
            job.work();
            isWarm = true;
        }
        job.reset();
        long statics = owner == null ? 0 : inStatics(owner);
        long before = owner == null ? 0 : allocated();
        long started = System.nanoTime();
        job.work();
        long nanos = System.nanoTime() - started;
        if (owner == null) return "done " + nanos + " - 0";
        long allocated = allocated() - before;
        long held = allocated <= LITTLE ? allocated : held(job, nanos, allocated);
        statics = Math.max(statics, inStatics(owner));
        boolean isUnknown = held < 0 && statics < MUCH;
        return "done " + nanos + " " + (isUnknown ? "-" : Math.max(held, 0) + statics) + " 0";
    }

    private static long allocated() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean())
            .getCurrentThreadAllocatedBytes();
    }

    /** The most that was seen to be held, or -1 if no collection fell inside a call. */
    private static long held(Job job, long nanos, long allocated) throws Exception {
        // A call this short cannot be caught. It is on a small board, and the large ones decide.
        if (nanos < 1_000_000 && allocated < MUCH) return -1;
        long most = -1;
        for (int repeat = 0, samples = 0; repeat < MOST_REPEATS && samples < SAMPLES / 2;
             repeat++) {
            job.reset();
            var sampler = new KataMeter(nanos / (SAMPLES + 1 + repeat));
            sampler.inUse();
            long before = sampler.inUse();
            sampler.start();
            job.work();
            sampler.isWorking = false;
            sampler.join();
            samples += sampler.samples;
            if (sampler.samples > 0) most = Math.max(most, Math.max(0, sampler.most - before));
        }
        return most;
    }

    @Override
    public void run() {
        while (isWorking && samples < SAMPLES) {
            LockSupport.parkNanos(pause);
            long used = inUse();
            if (isWorking) {
                most = Math.max(most, used);
                samples++;
            }
        }
    }

    private long inUse() {
        System.gc();
        long used = 0;
        for (MemoryPoolMXBean pool : pools) {
            if (pool.getType() == MemoryType.HEAP) used += pool.getCollectionUsage().getUsed();
        }
        return used;
    }

    /** Roughly, the arrays and collections in the static fields of the answer's classes. */
    private static long inStatics(Class<?> owner) throws IllegalAccessException {
        long bytes = 0;
        for (Class<?> type : owner.getNestHost().getNestMembers()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (isStatic && field.trySetAccessible()) bytes += size(field.get(null));
            }
        }
        return bytes;
    }

    private static long size(Object value) {
        if (value instanceof Object[] items) {
            long bytes = 4L * items.length;
            for (Object item : items) bytes += size(item);
            return bytes;
        }
        if (value instanceof Collection<?> items) return size(items.toArray());
        if (value instanceof Map<?, ?> map) return 32L * map.size();
        if (value instanceof BitSet bits) return bits.size() / 8;
        if (value instanceof byte[] || value instanceof boolean[]) return Array.getLength(value);
        return value != null && value.getClass().isArray() ? 4L * Array.getLength(value) : 0;
    }
}

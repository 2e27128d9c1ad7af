package java.lang.management;

import cpool.Rules;

/** The heap's sizes at one moment, in bytes. */
public class MemoryUsage {
    private final long committed;
    private final long used;
    private final long max;

    MemoryUsage(Runtime runtime) {
        committed = runtime.totalMemory();
        used = committed - runtime.freeMemory();
        max = runtime.maxMemory();
    }

    public long getUsed() {
        return used;
    }

    public long getCommitted() {
        return committed;
    }

    public long getMax() {
        return max;
    }

    @Override
    public String toString() {
        throw Rules.unsupported("MemoryUsage.toString");
    }
}

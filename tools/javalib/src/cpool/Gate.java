package cpool;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Where threads wait for a condition. No thread is preempted in library code, so a condition that
 * has been seen to hold still does when the caller goes on.
 */
public final class Gate {
    public synchronized void signal() {
        notifyAll();
    }

    public void await(BooleanSupplier condition) throws InterruptedException {
        await(condition, Long.MAX_VALUE, TimeUnit.DAYS);
    }

    /** Returns false if the time ran out. */
    public synchronized boolean await(BooleanSupplier condition, long timeout, TimeUnit unit)
            throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        long nanos = unit.toNanos(timeout);
        for (long start = System.nanoTime(); !condition.getAsBoolean(); ) {
            long left = nanos - (System.nanoTime() - start);
            if (left <= 0) {
                return false;
            }
            wait(nanos == Long.MAX_VALUE ? 0 : TimeUnit.NANOSECONDS.toMillis(left) + 1);
        }
        return true;
    }

    public void awaitUninterruptibly(BooleanSupplier condition) {
        boolean interrupted = false;
        while (!condition.getAsBoolean()) {
            try {
                await(condition);
            } catch (InterruptedException postponed) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

package java.util.concurrent.locks;

import cpool.Gate;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

/** A lock that its owner may take again. It makes no promise of fairness. */
public class ReentrantLock implements Lock, Serializable {
    private final Gate gate = new Gate();
    private Thread owner;
    private int holds;

    public ReentrantLock() {}

    private boolean isAvailable() {
        return owner == null || owner == Thread.currentThread();
    }

    private boolean take() {
        owner = Thread.currentThread();
        holds++;
        return true;
    }

    @Override
    public void lock() {
        gate.awaitUninterruptibly(this::isAvailable);
        take();
    }

    @Override
    public void lockInterruptibly() throws InterruptedException {
        gate.await(this::isAvailable);
        take();
    }

    @Override
    public boolean tryLock() {
        return isAvailable() && take();
    }

    @Override
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        return gate.await(this::isAvailable, timeout, unit) && take();
    }

    @Override
    public void unlock() {
        if (owner != Thread.currentThread()) {
            throw new IllegalMonitorStateException();
        }
        if (--holds == 0) {
            owner = null;
            gate.signal();
        }
    }

    public boolean isLocked() {
        return owner != null;
    }

    public boolean isHeldByCurrentThread() {
        return owner == Thread.currentThread();
    }

    public int getHoldCount() {
        return owner == Thread.currentThread() ? holds : 0;
    }

    @Override
    public String toString() {
        return super.toString() + (owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]");
    }
}

package java.util.concurrent;

import cpool.Gate;

/** Holds threads back until a count reaches zero. */
public class CountDownLatch {
    private final Gate gate = new Gate();
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count < 0");
        }
        this.count = count;
    }

    public void await() throws InterruptedException {
        gate.await(() -> count == 0);
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return gate.await(() -> count == 0, timeout, unit);
    }

    public void countDown() {
        if (count > 0 && --count == 0) {
            gate.signal();
        }
    }

    public long getCount() {
        return count;
    }

    @Override
    public String toString() {
        return super.toString() + "[Count = " + count + "]";
    }
}

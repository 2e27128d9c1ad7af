package java.util.concurrent;

import java.util.Random;

/** A generator that cannot be seeded. The threads take turns, so they can share one. */
public final class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom SHARED = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return SHARED;
    }

    @Override
    public void setSeed(long seed) {
        if (SHARED != null) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }
}

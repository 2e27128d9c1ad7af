package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.stream.Flow;
import java.util.stream.IntStream;

/** The 48-bit linear congruential generator that the Java specification prescribes. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 0xB;
    private static final int STATE_BITS = 48;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;
    private static final int FLOAT_BITS = 24;
    private static final int DOUBLE_HIGH_BITS = 26;
    private static final int DOUBLE_LOW_BITS = 27;

    private long state;

    public Random() {
        this(freshSeed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    /** The next of a sequence that the seed of the run decides. */
    static native long freshSeed();

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + INCREMENT & STATE_MASK;
        return (int) (state >>> STATE_BITS - bits);
    }

    public int nextInt() {
        return next(Integer.SIZE);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        int size = Integer.SIZE - 1;
        if ((bound & bound - 1) == 0) {
            return (int) ((long) bound * next(size) >> size);
        }
        while (true) {
            int drawn = next(size);
            // The last, incomplete stretch of the range would favour small results.
            if (drawn - drawn % bound + (bound - 1) >= 0) {
                return drawn % bound;
            }
        }
    }

    public int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        int span = bound - origin;
        while (true) {
            int drawn = nextInt();
            int half = drawn >>> 1;
            if ((span & span - 1) == 0) {
                return origin + (drawn & span - 1);
            } else if (span > 0 && half - half % span + (span - 1) >= 0) {
                return origin + half % span;
            } else if (span < 0 && drawn >= origin && drawn < bound) {
                return drawn;
            }
        }
    }

    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    public IntStream ints(long count, int origin, int bound) {
        if (count < 0 || origin >= bound) {
            throw new IllegalArgumentException(Rules.UNKNOWN_MESSAGE);
        }
        // Before nextInt(origin, bound) existed, streams drew as nextInt(bound) does.
        boolean shifts = bound - origin > 0 && !Rules.holds("RANDOM_STREAMS_DRAW_FROM_RANGE");
        return IntStream.over(Flow.indexed(
                0, () -> count, index -> shifts ? origin + nextInt(bound - origin) : nextInt(origin, bound)));
    }

    public long nextLong() {
        return ((long) next(Integer.SIZE) << Integer.SIZE) + next(Integer.SIZE);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(FLOAT_BITS) / (float) (1 << FLOAT_BITS);
    }

    public double nextDouble() {
        long drawn = ((long) next(DOUBLE_HIGH_BITS) << DOUBLE_LOW_BITS) + next(DOUBLE_LOW_BITS);
        return drawn / (double) (1L << DOUBLE_HIGH_BITS + DOUBLE_LOW_BITS);
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % Integer.BYTES == 0 ? nextInt() : drawn >> Byte.SIZE;
            bytes[i] = (byte) drawn;
        }
    }
}

package java.util;

import cpool.Rules;
import java.io.Serializable;

/** A 128-bit identifier. */
public final class UUID implements Serializable, Comparable<UUID> {
    private static final int VERSION_SHIFT = 12;
    private static final long VERSION_MASK = 0xfL << VERSION_SHIFT;
    private static final long RANDOM_VERSION = 4L << VERSION_SHIFT;
    private static final int HALF_DIGITS = 16;
    private static final int HEXADECIMAL = 16;
    private static final int[] DASHES = {8, 13, 18, 23};

    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        // The two top bits of the low half name the standard variant.
        return new UUID(Random.freshSeed() & ~VERSION_MASK | RANDOM_VERSION,
                Random.freshSeed() >>> 2 | Long.MIN_VALUE);
    }

    public static UUID fromString(String text) {
        if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
            throw Rules.unsupported("UUID.fromString of text that is not in the standard form");
        }
        String digits = text.replace("-", "");
        return new UUID(Long.parseUnsignedLong(digits.substring(0, HALF_DIGITS), HEXADECIMAL),
                Long.parseUnsignedLong(digits.substring(HALF_DIGITS), HEXADECIMAL));
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) ((high & VERSION_MASK) >> VERSION_SHIFT);
    }

    @Override
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUID given && compareTo(given) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (long half : new long[] {high, low}) {
            String digits = Long.toHexString(half);
            text.append("0".repeat(HALF_DIGITS - digits.length())).append(digits);
        }
        for (int at : DASHES) {
            text.insert(at, '-');
        }
        return text.toString();
    }
}

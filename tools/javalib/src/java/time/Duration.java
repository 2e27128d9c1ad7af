package java.time;

import cpool.Rules;
import java.io.Serializable;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;

/** A span of time, as far as timing needs one: it must fit a long of nanoseconds, about 292 years. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0);

    static final long MILLI = 1_000_000;
    static final long SECOND = 1000 * MILLI;
    static final long MINUTE = 60 * SECOND;
    static final long HOUR = 60 * MINUTE;
    static final long DAY = 24 * HOUR;

    private static final int NANO_HASH_FACTOR = 51;

    final long nanos;

    private Duration(long nanos) {
        this.nanos = nanos;
    }

    /** start + count * unit */
    static long sum(long start, long count, long unit) {
        try {
            return Math.addExact(start, Math.multiplyExact(count, unit));
        } catch (ArithmeticException overflow) {
            throw Rules.unsupported("a time of more than 292 years");
        }
    }

    static int hashOf(long nanos) {
        return Long.hashCode(Math.floorDiv(nanos, SECOND)) + NANO_HASH_FACTOR * (int) Math.floorMod(nanos, SECOND);
    }

    /** Orders by seconds; within one, gives the difference. */
    static int compare(long first, long second) {
        int order = Long.compare(Math.floorDiv(first, SECOND), Math.floorDiv(second, SECOND));
        return order != 0 ? order : (int) (first - second);
    }

    public static Duration ofNanos(long nanos) {
        return nanos == 0 ? ZERO : new Duration(nanos);
    }

    public static Duration ofMillis(long millis) {
        return ofNanos(sum(0, millis, MILLI));
    }

    public static Duration ofSeconds(long seconds) {
        return ofNanos(sum(0, seconds, SECOND));
    }

    public static Duration ofMinutes(long minutes) {
        return ofNanos(sum(0, minutes, MINUTE));
    }

    public static Duration ofHours(long hours) {
        return ofNanos(sum(0, hours, HOUR));
    }

    public static Duration between(Temporal start, Temporal end) {
        if (!(start instanceof Instant from && end instanceof Instant to)) {
            throw Rules.unsupported("Duration.between for anything but two Instants");
        }
        return ofNanos(sum(to.nanos, from.nanos, -1));
    }

    public Duration plus(Duration other) {
        return other.nanos == 0 ? this : ofNanos(sum(nanos, other.nanos, 1));
    }

    public Duration minus(Duration other) {
        return other.nanos == 0 ? this : ofNanos(sum(nanos, other.nanos, -1));
    }

    public Duration multipliedBy(long factor) {
        return factor == 1 ? this : ofNanos(sum(0, nanos, factor));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("Cannot divide by zero");
        }
        return divisor == -1 ? multipliedBy(-1) : divisor == 1 ? this : ofNanos(nanos / divisor);
    }

    public Duration abs() {
        return multipliedBy(nanos < 0 ? -1 : 1);
    }

    public boolean isZero() {
        return nanos == 0;
    }

    public boolean isNegative() {
        return nanos < 0;
    }

    public long getSeconds() {
        return Math.floorDiv(nanos, SECOND);
    }

    public int getNano() {
        return (int) Math.floorMod(nanos, SECOND);
    }

    public long toNanos() {
        return nanos;
    }

    public long toMillis() {
        return nanos < 0 && !Rules.holds("NEGATIVE_MILLIS_ROUND_TO_ZERO") ? Math.floorDiv(nanos, MILLI) : nanos / MILLI;
    }

    public long toSeconds() {
        return getSeconds();
    }

    public long toMinutes() {
        return getSeconds() / (MINUTE / SECOND);
    }

    public long toHours() {
        return getSeconds() / (HOUR / SECOND);
    }

    public int toMillisPart() {
        return (int) (getNano() / MILLI);
    }

    public int toSecondsPart() {
        return (int) (getSeconds() % (MINUTE / SECOND));
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % (HOUR / MINUTE));
    }

    @Override
    public int compareTo(Duration other) {
        return compare(nanos, other.nanos);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Duration duration && nanos == duration.nanos;
    }

    @Override
    public int hashCode() {
        return hashOf(nanos);
    }

    /** As ISO 8601 has it: PT1M2.5S. */
    @Override
    public String toString() {
        if (nanos == 0) {
            return Rules.literal("PT0S");
        }
        long rest = Math.abs(nanos % MINUTE);
        if (nanos < 0 && rest > MINUTE - SECOND) {
            throw Rules.unsupported("the text of a negative Duration just short of a minute");
        }
        String text = "PT" + part(nanos / HOUR, "H") + part(nanos % HOUR / MINUTE, "M");
        return rest == 0 ? text : text + (nanos < 0 ? "-" : "") + rest / SECOND + fraction(rest % SECOND, 1) + "S";
    }

    private static String part(long count, String unit) {
        return count == 0 ? "" : count + unit;
    }

    /** A point and the digits, without the last groups of that many zeros. Empty for none. */
    static String fraction(long nanos, int group) {
        String digits = Long.toString(SECOND + nanos).substring(1);
        while (digits.endsWith("0".repeat(group))) {
            digits = digits.substring(0, digits.length() - group);
        }
        return digits.isEmpty() ? "" : "." + digits;
    }
}

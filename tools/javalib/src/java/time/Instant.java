package java.time;

import cpool.Rules;
import java.io.Serializable;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;

/** A moment within 292 years of 1970. */
public final class Instant implements Temporal, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(0);

    private static final long MICRO = 1000;
    private static final int EPOCH_YEAR = 1970;

    final long nanos;

    private Instant(long nanos) {
        this.nanos = nanos;
    }

    private static Instant at(long nanos) {
        return nanos == 0 ? EPOCH : new Instant(nanos);
    }

    private static native long clock();

    public static Instant now() {
        long tick = Rules.holds("CLOCK_HAS_NANOS") ? 1 : Rules.holds("CLOCK_HAS_MICROS") ? MICRO : Duration.MILLI;
        return at(clock() / tick * tick);
    }

    public static Instant ofEpochMilli(long millis) {
        return EPOCH.plusMillis(millis);
    }

    public static Instant ofEpochSecond(long seconds) {
        return EPOCH.plusSeconds(seconds);
    }

    public long toEpochMilli() {
        return Math.floorDiv(nanos, Duration.MILLI);
    }

    public long getEpochSecond() {
        return Math.floorDiv(nanos, Duration.SECOND);
    }

    public int getNano() {
        return (int) Math.floorMod(nanos, Duration.SECOND);
    }

    private Instant moved(long count, long unit) {
        return count == 0 ? this : at(Duration.sum(nanos, count, unit));
    }

    public Instant plus(TemporalAmount amount) {
        return moved(nanosOf(amount), 1);
    }

    public Instant minus(TemporalAmount amount) {
        return moved(nanosOf(amount), -1);
    }

    private static long nanosOf(TemporalAmount amount) {
        if (amount instanceof Duration duration) {
            return duration.nanos;
        }
        throw Rules.unsupported("an amount of time that is not a Duration");
    }

    public Instant plusSeconds(long seconds) {
        return moved(seconds, Duration.SECOND);
    }

    public Instant plusMillis(long millis) {
        return moved(millis, Duration.MILLI);
    }

    public Instant minusSeconds(long seconds) {
        return moved(seconds, -Duration.SECOND);
    }

    public Instant minusMillis(long millis) {
        return moved(millis, -Duration.MILLI);
    }

    public boolean isBefore(Instant other) {
        return nanos < other.nanos;
    }

    public boolean isAfter(Instant other) {
        return nanos > other.nanos;
    }

    @Override
    public int compareTo(Instant other) {
        return Duration.compare(nanos, other.nanos);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Instant instant && nanos == instant.nanos;
    }

    @Override
    public int hashCode() {
        return Duration.hashOf(nanos);
    }

    /** As ISO 8601 has it: 2001-09-09T01:46:40.500Z. */
    @Override
    public String toString() {
        long time = Math.floorMod(nanos, Duration.DAY);
        return date(Math.floorDiv(nanos, Duration.DAY)) + "T" + twoDigits(time / Duration.HOUR) + ":"
                + twoDigits(time % Duration.HOUR / Duration.MINUTE) + ":"
                + twoDigits(time % Duration.MINUTE / Duration.SECOND) + Duration.fraction(getNano(), 3) + "Z";
    }

    private static String date(long epochDay) {
        long day = epochDay;
        int month = EPOCH_YEAR * 12;
        while (day < 0) {
            day += daysIn(--month);
        }
        while (day >= daysIn(month)) {
            day -= daysIn(month++);
        }
        return month / 12 + "-" + twoDigits(month % 12 + 1) + "-" + twoDigits(day + 1);
    }

    /** Months count from January of the year 0. */
    private static int daysIn(int month) {
        int year = month / 12;
        return switch (month % 12 + 1) {
            case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}

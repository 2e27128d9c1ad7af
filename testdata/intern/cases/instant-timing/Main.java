import java.time.*;

public class Main {
    public static void main(String[] args) {
        Instant start = Instant.now();
        "work".intern();
        System.out.println(Duration.between(start, Instant.now()).toMillis() >= 0);

        for (long nanos : new long[] {0, 1, -1_500_001, 60_000_000_000L, -60_500_000_000L, 951_827_696_789_000_000L}) {
            Duration span = Duration.ofNanos(nanos);
            Instant end = Instant.EPOCH.plus(span);
            System.out.println(span + " " + span.getSeconds() + " " + span.toMinutes() + " " + span.dividedBy(7) + " "
                    + span.hashCode() + " " + span.compareTo(Duration.ofMillis(2)) + " " + end + " "
                    + end.toEpochMilli() + " " + end.hashCode() + " " + Duration.between(end, Instant.EPOCH));
        }
    }
}

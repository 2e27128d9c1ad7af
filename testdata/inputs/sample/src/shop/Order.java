package shop;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;

/** Holds every kind of constant and attribute that javac writes. The tests know its line numbers. */
@Order.Note(value = "on the class", more = @Order.Tag({"nested one", "nested two"}), kind = Long.class)
public class Order implements Runnable {
    @interface Note {
        String value() default "by default";

        Tag more() default @Tag({});

        Class<?> kind() default void.class;
    }

    @Target(ElementType.TYPE_USE)
    @interface Tag {
        String[] value();
    }

    sealed interface Item permits Book, Size {}

    record Book(@Tag("on a component") String title, long pages) implements Item {}

    enum Size implements Item { SMALL, LARGE }

    @Note("on a field")
    static final int LIMIT = -100_000;
    static final long BIG = 1L << 40;
    static final float RATE = 0.1f;
    static final double HUGE = 2e23;
    static final String TEXT = "caf\u00e9 \0 \ud83d\ude00 \"quoted\"\n";

    static String describe(@Note("on a parameter") Item item) throws java.io.IOException {
        return switch (item) {
            case Book book -> "book " + book.title();
            case Size.SMALL -> "small";
            case Size.LARGE -> "large";
        };
    }

    @Override
    public void run() {
        List<@Tag("on a local") String> names = List.of("first");
        try {
            names.forEach(System.out::println);
        } catch (IllegalStateException e) {
            new Thread() {}.start();
        }
    }
}

package java.util;

import java.io.Serializable;

/** The comparators that exist once, so that programs may compare them with ==. */
@SuppressWarnings("unchecked")
final class Orders {
    private static final Comparator<Object> NATURAL = Natural.INSTANCE;
    private static final Comparator<Object> REVERSE = new Reversed<>(NATURAL);

    private Orders() {}

    static <T> Comparator<T> natural() {
        return (Comparator<T>) NATURAL;
    }

    /** Throughout java.util, a null comparator stands for the natural order. */
    static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order == null ? natural() : order;
    }

    static <T> Comparator<T> reverseOf(Comparator<T> order) {
        if (order == null || order == NATURAL) {
            return (Comparator<T>) REVERSE;
        }
        return order instanceof Reversed<T> reversed ? reversed.base : new Reversed<>(order);
    }

    /** As the JDK's comparators are. A lambda would need the machinery of serialization. */
    static <T> Comparator<T> serializable(Comparator<T> order) {
        return new Marked<>(order);
    }

    private static final class Marked<T> implements Comparator<T>, Serializable {
        private final Comparator<T> base;

        Marked(Comparator<T> base) {
            this.base = base;
        }

        public int compare(T first, T second) {
            return base.compare(first, second);
        }
    }

    private enum Natural implements Comparator<Object> {
        INSTANCE;

        public int compare(Object first, Object second) {
            return ((Comparable<Object>) first).compareTo(second);
        }
    }

    private static final class Reversed<T> implements Comparator<T>, Serializable {
        private final Comparator<T> base;

        Reversed(Comparator<T> base) {
            this.base = base;
        }

        public int compare(T first, T second) {
            return base.compare(second, first);
        }

        public boolean equals(Object other) {
            return other instanceof Reversed<?> reversed && base.equals(reversed.base);
        }

        public int hashCode() {
            return base.hashCode() ^ Integer.MIN_VALUE;
        }
    }

    /** Puts null before or after everything else. Without a base, all else is equal. */
    static final class WithNulls<T> implements Comparator<T>, Serializable {
        private final boolean nullsFirst;
        private final Comparator<T> base;

        WithNulls(boolean nullsFirst, Comparator<? super T> base) {
            this.nullsFirst = nullsFirst;
            this.base = (Comparator<T>) base;
        }

        public int compare(T first, T second) {
            if (first == null || second == null) {
                return first == second ? 0 : (first == null) == nullsFirst ? -1 : 1;
            }
            return base == null ? 0 : base.compare(first, second);
        }

        public Comparator<T> thenComparing(Comparator<? super T> next) {
            Objects.requireNonNull(next);
            return new WithNulls<T>(nullsFirst, base == null ? next : base.thenComparing(next));
        }

        public Comparator<T> reversed() {
            return new WithNulls<>(!nullsFirst, base == null ? null : base.reversed());
        }
    }
}

package java.util.stream;

import cpool.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Not in the JDK: a stage of a stream, which pulls one element at a time from the stage before it.
 * The streams of primitives are views of a flow of boxes.
 */
public abstract class Flow<T> implements Stream<T> {
    /** The element that advance found. */
    T current;
    /** Counts the elements without visiting them, or is null. */
    LongSupplier size;
    boolean naturallySorted;
    boolean parallel;

    private boolean used;

    Flow() {}

    /** Moves to the next element. Not to be called again once it has returned false. */
    abstract boolean advance();

    final boolean found(T element) {
        current = element;
        return true;
    }

    @Override
    public final Flow<T> flow() {
        return this;
    }

    /** Each stage may be taken over just once. */
    final Flow<T> use() {
        if (used) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
        used = true;
        return this;
    }

    @Override
    public final void close() {
        used = true;
    }

    /** Puts a stage after this one. */
    private <R> Flow<R> then(Flow<R> next, boolean keepsSize, boolean keepsOrder) {
        use();
        next.size = keepsSize ? size : null;
        next.naturallySorted = keepsOrder && naturallySorted;
        next.parallel = parallel;
        return next;
    }

    public static <T> Flow<T> indexed(long start, LongSupplier end, LongFunction<T> element) {
        Flow<T> flow = new Flow<>() {
            private long next = start;

            @Override
            boolean advance() {
                return next < end.getAsLong() && found(element.apply(next++));
            }
        };
        flow.size = () -> Math.max(0, end.getAsLong() - start);
        return flow;
    }

    static Flow<Integer> counting(int start, long end) {
        Flow<Integer> flow = new Flow<>() {
            private long next = start;

            @Override
            boolean advance() {
                return next < end && found((int) next++);
            }
        };
        flow.size = () -> Math.max(0, end - start);
        flow.naturallySorted = true;
        return flow;
    }

    public static <T> Flow<T> over(Collection<T> source) {
        if (!Rules.isBuiltOnSkeleton(source)) {
            return iterating(source, true);
        }
        if (source instanceof List<T> list && list instanceof RandomAccess && Rules.holds("LIST_STREAMS_BY_INDEX")) {
            long[] end = {-1};
            return indexed(0, () -> end[0] < 0 ? end[0] = list.size() : end[0], index -> list.get((int) index));
        }
        return overIterator(source);
    }

    /** Asks for the iterator and the size once each, and leaves it to the iterator to see a change. */
    public static <T> Flow<T> overIterator(Collection<T> source) {
        return iterating(source, false);
    }

    private static <T> Flow<T> iterating(Collection<T> source, boolean watchesSize) {
        var flow = new Flow<T>() {
            private Iterator<T> elements;
            private int expectedSize;

            int open() {
                if (elements == null) {
                    elements = source.iterator();
                    expectedSize = source.size();
                }
                return expectedSize;
            }

            @Override
            boolean advance() {
                if (elements == null) {
                    open();
                }
                if (watchesSize && source.size() != expectedSize) {
                    throw Rules.unsupported("changing a collection while a stream reads it");
                }
                return elements.hasNext() && found(elements.next());
            }
        };
        flow.size = flow::open;
        flow.naturallySorted = source instanceof SortedSet<T> set && set.comparator() == null;
        return flow;
    }

    /** Ends where the supplier gives null. */
    public static <T> Flow<T> untilNull(Supplier<T> supplier) {
        return generated(supplier).leading(Objects::nonNull);
    }

    static <T> Flow<T> generated(Supplier<? extends T> supplier) {
        return new Flow<>() {
            @Override
            boolean advance() {
                return found(supplier.get());
            }
        };
    }

    static <T> Flow<T> iterated(T seed, UnaryOperator<T> step) {
        return new Flow<>() {
            private boolean started;

            @Override
            boolean advance() {
                current = started ? step.apply(current) : seed;
                started = true;
                return true;
            }
        };
    }

    final <R> Flow<R> mapped(Function<? super T, ? extends R> mapper, boolean keepsOrder) {
        Objects.requireNonNull(mapper);
        return then(new Flow<R>() {
            @Override
            boolean advance() {
                if (!Flow.this.advance()) {
                    return false;
                }
                current = mapper.apply(Flow.this.current);
                return true;
            }
        }, true, keepsOrder);
    }

    final Flow<T> filtered(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return then(new Flow<T>() {
            @Override
            boolean advance() {
                while (Flow.this.advance()) {
                    if (wanted.test(Flow.this.current)) {
                        return found(Flow.this.current);
                    }
                }
                return false;
            }
        }, false, true);
    }

    final Flow<T> leading(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return then(new Flow<T>() {
            @Override
            boolean advance() {
                return Flow.this.advance() && wanted.test(Flow.this.current) && found(Flow.this.current);
            }
        }, false, true);
    }

    final Flow<T> unique() {
        Set<T> seen = new HashSet<>();
        return filtered(seen::add);
    }

    final Flow<T> slice(long skipped, long most) {
        if (skipped < 0 || most < 0) {
            throw new IllegalArgumentException(Long.toString(Math.min(skipped, most)));
        }
        Flow<T> slice = then(new Flow<T>() {
            private long toSkip = skipped;
            private long left = most;

            @Override
            boolean advance() {
                for (; toSkip > 0; toSkip--) {
                    if (!Flow.this.advance()) {
                        return false;
                    }
                }
                return left-- > 0 && Flow.this.advance() && found(Flow.this.current);
            }
        }, false, true);
        if (size != null && Rules.holds("STREAM_SLICE_KEEPS_SIZE")) {
            slice.size = () -> Math.min(Math.max(size.getAsLong() - skipped, 0), most);
        }
        return slice;
    }

    final <R> Flow<R> flattened(Function<? super T, ? extends Stream<? extends R>> mapper) {
        Objects.requireNonNull(mapper);
        return then(new Flow<R>() {
            private Flow<? extends R> inner;

            @Override
            boolean advance() {
                while (inner == null || !inner.advance()) {
                    if (!Flow.this.advance()) {
                        return false;
                    }
                    Stream<? extends R> next = mapper.apply(Flow.this.current);
                    inner = next == null ? null : next.flow().use();
                }
                return found(inner.current);
            }
        }, false, false);
    }

    /** In natural order if there is no comparator. */
    final Flow<T> ordered(Comparator<? super T> order) {
        if (order == null && naturallySorted) {
            return mapped(element -> element, true);
        }
        Flow<T> sorted = then(new Flow<T>() {
            private Iterator<T> elements;

            @Override
            boolean advance() {
                if (elements == null) {
                    List<T> all = Flow.this.drain();
                    all.sort(order);
                    elements = all.iterator();
                }
                return elements.hasNext() && found(elements.next());
            }
        }, true, false);
        sorted.naturallySorted = order == null;
        return sorted;
    }

    final List<T> drain() {
        List<T> all = new ArrayList<>();
        while (advance()) {
            all.add(current);
        }
        return all;
    }

    @Override
    public final Iterator<T> iterator() {
        use();
        return new Iterator<>() {
            private boolean looked;
            private boolean more;

            @Override
            public boolean hasNext() {
                more = looked ? more : advance();
                looked = true;
                return more;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                looked = false;
                return current;
            }
        };
    }
}

package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object wanted);

    Iterator<E> iterator();

    Object[] toArray();

    <T> T[] toArray(T[] target);

    boolean add(E element);

    boolean remove(Object unwanted);

    boolean containsAll(Collection<?> wanted);

    boolean addAll(Collection<? extends E> added);

    boolean removeAll(Collection<?> unwanted);

    boolean retainAll(Collection<?> wanted);

    void clear();

    boolean equals(Object other);

    int hashCode();

    default <T> T[] toArray(IntFunction<T[]> maker) {
        return toArray(maker.apply(0));
    }

    default boolean removeIf(Predicate<? super E> unwanted) {
        return Elements.removeEach(this, Objects.requireNonNull(unwanted));
    }

    default Stream<E> stream() {
        return Flow.over(this);
    }

    default Stream<E> parallelStream() {
        return stream().parallel();
    }
}

package java.util;

import cpool.Rules;

/** A set in the order of a comparator. */
public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();

    SortedSet<E> subSet(E from, E to);

    SortedSet<E> headSet(E to);

    SortedSet<E> tailSet(E from);

    E first();

    E last();

    default E getFirst() {
        return first();
    }

    default E getLast() {
        return last();
    }

    default E removeFirst() {
        E element = first();
        remove(element);
        return element;
    }

    default E removeLast() {
        E element = last();
        remove(element);
        return element;
    }

    default SortedSet<E> reversed() {
        throw Rules.unsupported("reversing a SortedSet that is not navigable");
    }
}

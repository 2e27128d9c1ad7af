package java.util;

/** Passes each call through a gate to another navigable set. */
final class GatedNavigableSet<E> extends GatedSet.Sorted<E> implements NavigableSet<E> {
    static final NavigableSet<Object> EMPTY = new GatedNavigableSet<>(new TreeSet<>(), Gate.READ_ONLY);

    private final NavigableSet<E> set;

    GatedNavigableSet(NavigableSet<E> set, Gate gate) {
        super(set, gate);
        this.set = set;
    }

    public E lower(E value) {
        return gate.read(() -> set.lower(value));
    }

    public E floor(E value) {
        return gate.read(() -> set.floor(value));
    }

    public E ceiling(E value) {
        return gate.read(() -> set.ceiling(value));
    }

    public E higher(E value) {
        return gate.read(() -> set.higher(value));
    }

    public E pollFirst() {
        return gate.write(set::pollFirst);
    }

    public E pollLast() {
        return gate.write(set::pollLast);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public NavigableSet<E> descendingSet() {
        return new GatedNavigableSet<>(gate.read(set::descendingSet), gate);
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new GatedNavigableSet<>(gate.read(() -> set.subSet(from, fromInclusive, to, toInclusive)), gate);
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new GatedNavigableSet<>(gate.read(() -> set.headSet(to, inclusive)), gate);
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new GatedNavigableSet<>(gate.read(() -> set.tailSet(from, inclusive)), gate);
    }
}

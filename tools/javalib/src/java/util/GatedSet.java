package java.util;

/** Passes each call through a gate to another set. */
class GatedSet<E> extends GatedCollection.WithEquality<E> implements Set<E> {
    GatedSet(Set<E> base, Gate gate) {
        super(base, gate);
    }

    static class Sorted<E> extends GatedSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        Sorted(SortedSet<E> set, Gate gate) {
            super(set, gate);
            this.set = set;
        }

        public Comparator<? super E> comparator() {
            return set.comparator();
        }

        public E first() {
            return gate.read(set::first);
        }

        public E last() {
            return gate.read(set::last);
        }

        public SortedSet<E> subSet(E from, E to) {
            return new Sorted<>(gate.read(() -> set.subSet(from, to)), gate);
        }

        public SortedSet<E> headSet(E to) {
            return new Sorted<>(gate.read(() -> set.headSet(to)), gate);
        }

        public SortedSet<E> tailSet(E from) {
            return new Sorted<>(gate.read(() -> set.tailSet(from)), gate);
        }
    }
}

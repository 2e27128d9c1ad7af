package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Passes each call through a gate to another collection. */
class GatedCollection<E> implements Collection<E>, Serializable {
    final Gate gate;
    final Collection<E> base;

    GatedCollection(Collection<E> base, Gate gate) {
        this.base = Objects.requireNonNull(base);
        this.gate = gate;
    }

    public int size() {
        return gate.read(base::size);
    }

    public boolean isEmpty() {
        return gate.read(base::isEmpty);
    }

    public boolean contains(Object wanted) {
        return gate.read(() -> base.contains(wanted));
    }

    public boolean containsAll(Collection<?> wanted) {
        return gate.read(() -> base.containsAll(wanted));
    }

    public Iterator<E> iterator() {
        return gate.iterator(base.iterator());
    }

    public void forEach(Consumer<? super E> action) {
        gate.visit(() -> base.forEach(action));
    }

    public Object[] toArray() {
        return gate.read(base::toArray);
    }

    public <T> T[] toArray(T[] target) {
        return gate.read(() -> base.toArray(target));
    }

    public String toString() {
        return gate.read(base::toString);
    }

    public boolean add(E element) {
        return gate.write(() -> base.add(element));
    }

    public boolean addAll(Collection<? extends E> added) {
        return gate.write(() -> base.addAll(added));
    }

    public boolean remove(Object unwanted) {
        return gate.write(() -> base.remove(unwanted));
    }

    public boolean removeAll(Collection<?> unwanted) {
        return gate.write(() -> base.removeAll(unwanted));
    }

    public boolean retainAll(Collection<?> wanted) {
        return gate.write(() -> base.retainAll(wanted));
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return gate.write(() -> base.removeIf(unwanted));
    }

    public void clear() {
        gate.change(base::clear);
    }

    /** Unlike a mere collection, a list or a set is equal to others with the same elements. */
    static class WithEquality<E> extends GatedCollection<E> {
        WithEquality(Collection<E> base, Gate gate) {
            super(base, gate);
        }

        public boolean equals(Object other) {
            return other == this || gate.read(() -> base.equals(other));
        }

        public int hashCode() {
            return gate.read(base::hashCode);
        }
    }
}

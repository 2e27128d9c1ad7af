package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;

/** A view of a ConcurrentHashMap. Like the JDK's, it is no AbstractCollection, so it borrows from one. */
abstract class MapView<E> implements Collection<E>, Serializable {
    private final Collection<E> usual = new AbstractCollection<>() {
        public int size() {
            return MapView.this.size();
        }

        public Iterator<E> iterator() {
            return MapView.this.iterator();
        }

        public boolean add(E element) {
            return MapView.this.add(element);
        }
    };

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object wanted) {
        return usual.contains(wanted);
    }

    public boolean containsAll(Collection<?> wanted) {
        for (Object element : wanted) {
            if (element == null || !contains(element)) {
                return false;
            }
        }
        return true;
    }

    public Object[] toArray() {
        return usual.toArray();
    }

    public <T> T[] toArray(T[] target) {
        return usual.toArray(target);
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends E> added) {
        return usual.addAll(added);
    }

    public boolean remove(Object unwanted) {
        return usual.remove(unwanted);
    }

    public boolean removeAll(Collection<?> unwanted) {
        return usual.removeAll(unwanted);
    }

    public boolean retainAll(Collection<?> wanted) {
        return usual.retainAll(wanted);
    }

    public void clear() {
        usual.clear();
    }

    /** Never the literal. */
    public String toString() {
        return new String(usual.toString());
    }

    abstract static class OfSet<E> extends MapView<E> implements Set<E> {
        public boolean equals(Object other) {
            return other == this || other instanceof Set<?> set && containsAll(set) && set.containsAll(this);
        }

        public int hashCode() {
            int sum = 0;
            for (E element : this) {
                sum += Objects.hashCode(element);
            }
            return sum;
        }
    }
}

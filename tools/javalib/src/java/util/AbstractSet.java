package java.util;

/** Equality and hashing for sets. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        try {
            return other == this || (other instanceof Set<?> set && set.size() == size() && containsAll(set));
        } catch (ClassCastException | NullPointerException cannotBeHere) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) {
            sum += Objects.hashCode(element);
        }
        return sum;
    }

    /** Walks the smaller of the two, so whose idea of equality counts depends on the sizes. */
    public boolean removeAll(Collection<?> unwanted) {
        if (Objects.requireNonNull(unwanted).size() >= size()) {
            return super.removeAll(unwanted);
        }
        boolean changed = false;
        for (Object element : unwanted) {
            changed |= remove(element);
        }
        return changed;
    }
}

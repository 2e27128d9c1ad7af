package java.util;

/** A list made from get and size, and optionally set, add and remove by index. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    /** What iterators and views watch. A list that keeps its elements in another reports that one's. */
    int changes() {
        return modCount;
    }

    /** Whether equals takes an element to equal itself without asking it. */
    boolean trustsIdentity() {
        return false;
    }

    /** How a sublist reads and writes, which for some lists bypasses a subclass's get and set. */
    E stored(int index) {
        return get(index);
    }

    E store(int index, E element) {
        return set(index, element);
    }

    /** The message asks for the size anew. */
    private int position(int index) {
        return index >= 0 && index <= size() ? index : Checks.position(index, size());
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int indexOf(Object wanted) {
        ListIterator<E> cursor = listIterator();
        return Elements.seek(cursor, wanted) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object wanted) {
        ListIterator<E> cursor = listIterator(size());
        return Elements.seek(Elements.backwards(cursor), wanted) ? cursor.nextIndex() : -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        int next = position(index);
        for (E element : added) {
            add(next++, element);
        }
        return next != index;
    }

    public Iterator<E> iterator() {
        return new ListCursor<>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new ListCursor<>(this, position(index)).bothWays();
    }

    public List<E> subList(int from, int to) {
        Checks.subList(from, to, size());
        return ListWindow.of(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof List<?> list)) {
            return false;
        }
        boolean trusting = trustsIdentity();
        Iterator<E> ours = listIterator();
        Iterator<?> theirs = list.listIterator();
        while (ours.hasNext() && theirs.hasNext()) {
            Object our = ours.next();
            Object their = theirs.next();
            if (!(trusting && our == their) && !Elements.matches(our, their)) {
                return false;
            }
        }
        return !ours.hasNext() && !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) {
            hash = Arrays.HASH_MULTIPLIER * hash + Objects.hashCode(element);
        }
        return hash;
    }

    protected void removeRange(int from, int to) {
        Iterator<E> cursor = listIterator(from);
        for (int i = from; i < to; i++) {
            Elements.takeNext(cursor);
        }
    }
}

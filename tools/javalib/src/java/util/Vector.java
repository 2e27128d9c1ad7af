package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A synchronized list, with its own messages and a capacity that programs can see. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 10;

    protected int capacityIncrement;
    private ArrayList<E> items = new ArrayList<>();
    private int capacity;

    public Vector() {
        this(DEFAULT_CAPACITY);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        this.capacity = Checks.notNegative(capacity, "Illegal Capacity: ");
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        items.addAll(source);
        capacity = items.size();
    }

    int changes() {
        return items.modCount;
    }

    private void reserve(int needed) {
        if (needed > capacity) {
            capacity = Math.max(needed, capacity + (capacityIncrement > 0 ? capacityIncrement : capacity));
        }
    }

    private boolean grown(boolean changed) {
        reserve(items.size());
        return changed;
    }

    /** For the methods of List. */
    private int index(int index) {
        if (index >= items.size()) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return notBeforeArray(index);
    }

    /** For the older methods, with "Element" in their names. */
    private int elementIndex(int index) {
        if (index >= items.size()) {
            throw new ArrayIndexOutOfBoundsException(index + " >= " + items.size());
        }
        return notBeforeArray(index);
    }

    /** The JDK leaves a negative index to its array, whose length is in the message. */
    private int notBeforeArray(int index) {
        return index < 0 ? (new int[capacity])[index] : index;
    }

    public synchronized int capacity() {
        return capacity;
    }

    public synchronized void ensureCapacity(int needed) {
        if (needed > 0) {
            items.modCount++;
            reserve(needed);
        }
    }

    public synchronized void trimToSize() {
        items.trimToSize();
        capacity = items.size();
    }

    public synchronized void setSize(int size) {
        items.removeRange(Math.min(notBeforeArray(size), items.size()), items.size());
        grown(items.addAll(Collections.nCopies(size - items.size(), null)));
    }

    public synchronized int size() {
        return items.size();
    }

    public synchronized boolean isEmpty() {
        return items.isEmpty();
    }

    public synchronized E get(int index) {
        return items.get(index(index));
    }

    public synchronized E elementAt(int index) {
        return items.get(elementIndex(index));
    }

    public synchronized E firstElement() {
        return items.getFirst();
    }

    public synchronized E lastElement() {
        return items.getLast();
    }

    public synchronized E set(int index, E element) {
        return items.set(index(index), element);
    }

    public synchronized void setElementAt(E element, int index) {
        items.set(elementIndex(index), element);
    }

    public boolean contains(Object wanted) {
        return indexOf(wanted, 0) >= 0;
    }

    public synchronized boolean containsAll(Collection<?> wanted) {
        return super.containsAll(wanted);
    }

    public int indexOf(Object wanted) {
        return indexOf(wanted, 0);
    }

    public synchronized int indexOf(Object wanted, int from) {
        int start = Math.min(notBeforeArray(from), items.size());
        int distance = items.subList(start, items.size()).indexOf(wanted);
        return distance < 0 ? -1 : start + distance;
    }

    public synchronized int lastIndexOf(Object wanted) {
        return lastIndexOf(wanted, items.size() - 1);
    }

    public synchronized int lastIndexOf(Object wanted, int from) {
        if (from >= items.size()) {
            throw new IndexOutOfBoundsException(from + " >= " + items.size());
        }
        return from < 0 ? -1 : items.subList(0, from + 1).lastIndexOf(wanted);
    }

    public synchronized boolean add(E element) {
        return grown(items.add(element));
    }

    public synchronized void addElement(E element) {
        grown(items.add(element));
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public synchronized void insertElementAt(E element, int index) {
        if (index > items.size()) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + items.size());
        }
        reserve(items.size() + 1);
        if (index < 0) {
            // The JDK's exception comes from making room in its array.
            Object[] slots = new Object[capacity];
            System.arraycopy(slots, index, slots, index + 1, items.size() - index);
        }
        items.add(index, element);
    }

    public synchronized boolean addAll(Collection<? extends E> added) {
        return grown(items.addAll(added));
    }

    public synchronized boolean addAll(int index, Collection<? extends E> added) {
        if (index < 0 || index > items.size()) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return grown(items.addAll(index, added));
    }

    public synchronized E remove(int index) {
        return items.remove(index(index));
    }

    public synchronized void removeElementAt(int index) {
        if (index < 0) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        items.remove(elementIndex(index));
    }

    public boolean remove(Object unwanted) {
        return removeElement(unwanted);
    }

    public synchronized boolean removeElement(Object unwanted) {
        items.modCount++;
        int index = indexOf(unwanted);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public synchronized boolean removeAll(Collection<?> unwanted) {
        return items.removeAll(unwanted);
    }

    public synchronized boolean retainAll(Collection<?> wanted) {
        return items.retainAll(wanted);
    }

    public synchronized boolean removeIf(Predicate<? super E> unwanted) {
        return items.removeIf(unwanted);
    }

    protected synchronized void removeRange(int from, int to) {
        items.removeRange(from, to);
    }

    public void clear() {
        removeAllElements();
    }

    public synchronized void removeAllElements() {
        items.clear();
    }

    public synchronized void forEach(Consumer<? super E> action) {
        items.forEach(action);
    }

    public synchronized void replaceAll(UnaryOperator<E> operator) {
        items.replaceAll(operator);
    }

    public synchronized void sort(Comparator<? super E> order) {
        items.sort(order);
    }

    public synchronized Object[] toArray() {
        return items.toArray();
    }

    public synchronized <T> T[] toArray(T[] target) {
        return items.toArray(target);
    }

    public synchronized void copyInto(Object[] target) {
        System.arraycopy(items.toArray(), 0, target, 0, items.size());
    }

    public synchronized Iterator<E> iterator() {
        return new Cursor(0);
    }

    public synchronized ListIterator<E> listIterator() {
        return new Cursor(0).bothWays();
    }

    public synchronized ListIterator<E> listIterator(int index) {
        if (index < 0 || index > items.size()) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return new Cursor(index).bothWays();
    }

    public Enumeration<E> elements() {
        return new Enumeration<>() {
            private int position;

            public boolean hasMoreElements() {
                return position < items.size();
            }

            public E nextElement() {
                if (!hasMoreElements()) {
                    throw new NoSuchElementException(Rules.literal("Vector Enumeration"));
                }
                return items.get(position++);
            }
        };
    }

    public synchronized List<E> subList(int from, int to) {
        return GatedList.of(super.subList(from, to), new Gate.Locked(this));
    }

    public synchronized boolean equals(Object other) {
        return super.equals(other);
    }

    public synchronized int hashCode() {
        return super.hashCode();
    }

    public synchronized String toString() {
        return super.toString();
    }

    @SuppressWarnings("unchecked")
    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.items = new ArrayList<>(items);
            copy.capacity = items.size();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** Reads past a subclass's get and size, but makes its changes through the public methods. */
    private final class Cursor extends ListCursor<E> {
        Cursor(int position) {
            super(Vector.this, position);
        }

        public boolean hasNext() {
            return position != items.size();
        }

        E fetch(int index) {
            Checks.exists(index >= 0 && index < items.size());
            return items.get(index);
        }
    }
}

package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.Consumer;

/** A deque in a circular array. */
@SuppressWarnings("unchecked")
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 8;

    /** The length is a power of two. */
    private Object[] ring = new Object[FIRST_CAPACITY];
    private int head;
    private int size;
    private int changes;

    public ArrayDeque() {}

    public ArrayDeque(int expectedSize) {}

    public ArrayDeque(Collection<? extends E> source) {
        if (Rules.holds("DEQUE_ADDS_ALL_BY_ADD_LAST")) {
            source.forEach(this::addLast);
        } else {
            addAll(source);
        }
    }

    private int slot(int index) {
        return (head + index) & (ring.length - 1);
    }

    private Object[] unrolled(int length) {
        Object[] elements = new Object[length];
        int beforeWrap = Math.min(size, ring.length - head);
        System.arraycopy(ring, head, elements, 0, beforeWrap);
        System.arraycopy(ring, 0, elements, beforeWrap, size - beforeWrap);
        return elements;
    }

    private void makeRoomFor(E element) {
        Objects.requireNonNull(element);
        if (size == ring.length) {
            ring = unrolled(2 * size);
            head = 0;
        }
        size++;
        changes++;
    }

    /** Closes the gap from the nearer end. */
    private E take(int index) {
        E element = (E) ring[slot(index)];
        int step = index < size / 2 ? -1 : 1;
        int end = step < 0 ? 0 : size - 1;
        for (int i = index; i != end; i += step) {
            ring[slot(i)] = ring[slot(i + step)];
        }
        ring[slot(end)] = null;
        head = step < 0 ? slot(1) : head;
        size--;
        changes++;
        return element;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void addFirst(E element) {
        makeRoomFor(element);
        head = slot(-1);
        ring[head] = element;
    }

    public void addLast(E element) {
        makeRoomFor(element);
        ring[slot(size - 1)] = element;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean addAll(Collection<? extends E> added) {
        if (!Rules.holds("DEQUE_ADDS_ALL_BY_ADD_LAST")) {
            return super.addAll(added);
        }
        int before = size();
        added.forEach(this::addLast);
        return size() > before;
    }

    public boolean contains(Object wanted) {
        return Elements.seek(new Cursor(false), wanted);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pollFirst() {
        return size == 0 ? null : take(0);
    }

    public E pollLast() {
        return size == 0 ? null : take(size - 1);
    }

    public E poll() {
        return pollFirst();
    }

    public E removeFirst() {
        return Checks.existing(pollFirst());
    }

    public E removeLast() {
        return Checks.existing(pollLast());
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E peekFirst() {
        return (E) ring[head];
    }

    public E peekLast() {
        return (E) ring[slot(size - 1)];
    }

    public E peek() {
        return peekFirst();
    }

    public E getFirst() {
        return Checks.existing((E) ring[head]);
    }

    public E getLast() {
        return Checks.existing((E) ring[slot(size - 1)]);
    }

    public E element() {
        return getFirst();
    }

    public boolean remove(Object unwanted) {
        return removeFirstOccurrence(unwanted);
    }

    public boolean removeFirstOccurrence(Object unwanted) {
        return Elements.removeFirstMatch(new Cursor(false), unwanted);
    }

    public boolean removeLastOccurrence(Object unwanted) {
        return Elements.removeFirstMatch(new Cursor(true), unwanted);
    }

    public void clear() {
        ring = new Object[FIRST_CAPACITY];
        head = 0;
        size = 0;
        changes++;
    }

    public Object[] toArray() {
        return unrolled(size);
    }

    public <T> T[] toArray(T[] target) {
        return Elements.copyInto(target, unrolled(size), size);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public void forEach(Consumer<? super E> action) {
        Cursor cursor = new Cursor(false);
        cursor.forEachRemaining(action);
        cursor.requireUnchanged();
    }

    public Iterator<E> iterator() {
        return new Cursor(false);
    }

    public Iterator<E> descendingIterator() {
        return new Cursor(true);
    }

    private final class Cursor implements Iterator<E> {
        private final boolean descending;
        private int remaining = size;
        private int expectedChanges = changes;
        private boolean hasCurrent;

        Cursor(boolean descending) {
            this.descending = descending;
        }

        /** What the JDK does after a change depends on its release and on the layout of its array. */
        private void requireUnchanged() {
            if (changes != expectedChanges) {
                throw Rules.unsupported("changing an ArrayDeque while iterating over it");
            }
        }

        private int currentIndex() {
            return descending ? remaining : size - remaining - 1;
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            Checks.exists(remaining > 0);
            requireUnchanged();
            remaining--;
            hasCurrent = true;
            return (E) ring[slot(currentIndex())];
        }

        public void remove() {
            Checks.hasCurrent(hasCurrent);
            requireUnchanged();
            take(currentIndex());
            hasCurrent = false;
            expectedChanges = changes;
        }
    }
}

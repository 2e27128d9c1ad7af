package java.util;

import cpool.NotSerializable;

/** A deque seen from its other end. */
final class ReversedDeque<E> extends GatedCollection<E> implements Deque<E>, NotSerializable {
    private final Deque<E> base;

    ReversedDeque(Deque<E> base) {
        super(backwards(base), Gate.OPEN);
        this.base = base;
    }

    private static <E> Collection<E> backwards(Deque<E> base) {
        return new AbstractCollection<>() {
            public int size() {
                return base.size();
            }

            public void clear() {
                base.clear();
            }

            public Iterator<E> iterator() {
                return base.descendingIterator();
            }

            public boolean add(E element) {
                base.addFirst(element);
                return true;
            }
        };
    }

    public Deque<E> reversed() {
        return base;
    }

    public Iterator<E> descendingIterator() {
        return base.iterator();
    }

    public void addFirst(E element) {
        base.addLast(element);
    }

    public void addLast(E element) {
        base.addFirst(element);
    }

    public void push(E element) {
        base.addLast(element);
    }

    public boolean offer(E element) {
        return base.offerFirst(element);
    }

    public boolean offerFirst(E element) {
        return base.offerLast(element);
    }

    public boolean offerLast(E element) {
        return base.offerFirst(element);
    }

    public E remove() {
        return base.removeLast();
    }

    public E pop() {
        return base.removeLast();
    }

    public E removeFirst() {
        return base.removeLast();
    }

    public E removeLast() {
        return base.removeFirst();
    }

    public E poll() {
        return base.pollLast();
    }

    public E pollFirst() {
        return base.pollLast();
    }

    public E pollLast() {
        return base.pollFirst();
    }

    public E element() {
        return base.getLast();
    }

    public E getFirst() {
        return base.getLast();
    }

    public E getLast() {
        return base.getFirst();
    }

    public E peek() {
        return base.peekLast();
    }

    public E peekFirst() {
        return base.peekLast();
    }

    public E peekLast() {
        return base.peekFirst();
    }

    public boolean removeFirstOccurrence(Object unwanted) {
        return base.removeLastOccurrence(unwanted);
    }

    public boolean removeLastOccurrence(Object unwanted) {
        return base.removeFirstOccurrence(unwanted);
    }
}

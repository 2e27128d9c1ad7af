package java.util;

import java.io.Serializable;

/** A doubly linked list, which is also a deque. */
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private static class Link<E> {
        Link<E> after = this;
        Link<E> before = this;
        E element;
    }

    /** Closes the links into a ring, and holds what a list shares with its reversed view. */
    private static final class Ends<E> extends Link<E> {
        int size;
        int changes;
    }

    private Ends<E> ends = new Ends<>();
    /** The list that this one shows backwards, or null. */
    private LinkedList<E> mirrored;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    public LinkedList<E> reversed() {
        if (mirrored != null) {
            return mirrored;
        }
        LinkedList<E> view = new LinkedList<>() {
            public Iterator<E> iterator() {
                return LinkedList.this.descendingIterator();
            }

            public List<E> subList(int from, int to) {
                return ReversedList.of(LinkedList.this, Gate.OPEN).subList(from, to);
            }
        };
        view.ends = ends;
        view.mirrored = this;
        return view;
    }

    private Link<E> following(Link<E> link) {
        return mirrored == null ? link.after : link.before;
    }

    private Link<E> preceding(Link<E> link) {
        return mirrored == null ? link.before : link.after;
    }

    /** Walks from the nearer end. Just past the last element stands `ends`. */
    private Link<E> linkAt(int index) {
        Link<E> link = ends;
        if (index < ends.size / 2) {
            for (int i = -1; i < index; i++) {
                link = following(link);
            }
        } else {
            for (int i = ends.size; i > index; i--) {
                link = preceding(link);
            }
        }
        return link;
    }

    private Link<E> elementAt(int index) {
        return linkAt(mirrored == null ? Checks.index(index, ends.size) : Objects.checkIndex(index, ends.size));
    }

    private void insertBefore(Link<E> successor, E element) {
        Link<E> link = new Link<>();
        link.element = element;
        link.after = mirrored == null ? successor : successor.after;
        link.before = link.after.before;
        link.before.after = link;
        link.after.before = link;
        ends.size++;
        ends.changes++;
    }

    private E unlink(Link<E> link) {
        link.before.after = link.after;
        link.after.before = link.before;
        ends.size--;
        ends.changes++;
        return link.element;
    }

    private Link<E> existing(Link<E> link) {
        Checks.exists(link != ends);
        return link;
    }

    int changes() {
        return ends.changes;
    }

    public int size() {
        return ends.size;
    }

    public E get(int index) {
        return elementAt(index).element;
    }

    public E set(int index, E element) {
        Link<E> link = elementAt(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public boolean contains(Object wanted) {
        return indexOf(wanted) >= 0;
    }

    public int indexOf(Object wanted) {
        Cursor cursor = new Cursor(0);
        return Elements.seek(cursor, wanted) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object wanted) {
        Cursor cursor = new Cursor(ends.size);
        return Elements.seek(Elements.backwards(cursor), wanted) ? cursor.nextIndex() : -1;
    }

    public boolean remove(Object unwanted) {
        return Elements.removeFirstMatch(new Cursor(0), unwanted);
    }

    public boolean add(E element) {
        insertBefore(ends, element);
        return true;
    }

    public void add(int index, E element) {
        insertBefore(linkAt(Checks.position(index, ends.size)), element);
    }

    public void addFirst(E element) {
        insertBefore(following(ends), element);
    }

    public void addLast(E element) {
        insertBefore(ends, element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(ends.size, added);
    }

    @SuppressWarnings("unchecked")
    public boolean addAll(int index, Collection<? extends E> added) {
        Link<E> successor = linkAt(Checks.position(index, ends.size));
        Object[] elements = added.toArray();
        for (Object element : elements) {
            insertBefore(successor, (E) element);
        }
        return elements.length > 0;
    }

    public boolean offer(E element) {
        return add(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public E getFirst() {
        return existing(following(ends)).element;
    }

    public E getLast() {
        return existing(preceding(ends)).element;
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return following(ends).element;
    }

    public E peekFirst() {
        return following(ends).element;
    }

    public E peekLast() {
        return preceding(ends).element;
    }

    public E remove(int index) {
        return unlink(elementAt(index));
    }

    public E removeFirst() {
        return unlink(existing(following(ends)));
    }

    public E removeLast() {
        return unlink(existing(preceding(ends)));
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E poll() {
        return ends.size == 0 ? null : unlink(following(ends));
    }

    public E pollFirst() {
        return ends.size == 0 ? null : unlink(following(ends));
    }

    public E pollLast() {
        return ends.size == 0 ? null : unlink(preceding(ends));
    }

    public boolean removeFirstOccurrence(Object unwanted) {
        return remove(unwanted);
    }

    public boolean removeLastOccurrence(Object unwanted) {
        return Elements.removeFirstMatch(Elements.backwards(new Cursor(ends.size)), unwanted);
    }

    public void clear() {
        ends.after = ends;
        ends.before = ends;
        ends.size = 0;
        ends.changes++;
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = new Ends<>();
            copy.mirrored = null;
            new Cursor(0).forEachRemaining(copy::add);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(Checks.position(index, ends.size));
    }

    public Iterator<E> descendingIterator() {
        return Elements.backwards(new Cursor(ends.size));
    }

    private final class Cursor implements ListIterator<E> {
        private Link<E> ahead;
        private Link<E> current;
        private int position;
        private int expectedChanges = ends.changes;

        Cursor(int position) {
            this.position = position;
            ahead = linkAt(position);
        }

        public boolean hasNext() {
            return position < ends.size;
        }

        public boolean hasPrevious() {
            return position > 0;
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public E next() {
            Checks.unchanged(ends.changes, expectedChanges);
            current = existing(ahead);
            ahead = following(ahead);
            position++;
            return current.element;
        }

        public E previous() {
            Checks.unchanged(ends.changes, expectedChanges);
            current = existing(preceding(ahead));
            ahead = current;
            position--;
            return current.element;
        }

        public void remove() {
            Checks.unchanged(ends.changes, expectedChanges);
            Checks.hasCurrent(current != null);
            if (current == ahead) {
                ahead = following(ahead);
            } else {
                position--;
            }
            unlink(current);
            current = null;
            expectedChanges++;
        }

        public void set(E element) {
            Checks.hasCurrent(current != null);
            Checks.unchanged(ends.changes, expectedChanges);
            current.element = element;
        }

        public void add(E element) {
            Checks.unchanged(ends.changes, expectedChanges);
            insertBefore(ahead, element);
            position++;
            current = null;
            expectedChanges++;
        }
    }
}

package java.util;

import cpool.Rules;

/** The iterator of a list that is reached by index. Only {@link #bothWays} is a ListIterator. */
class ListCursor<E> implements Iterator<E> {
    private static final int NONE = -1;

    final AbstractList<E> list;
    int position;
    int current = NONE;
    int expectedChanges;

    ListCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        expectedChanges = list.changes();
    }

    /** The element at an index that may lie outside the list. */
    E fetch(int index) {
        try {
            return list.get(index);
        } catch (IndexOutOfBoundsException outside) {
            throw Rules.holds("LIST_END_HAS_CAUSE") ? new NoSuchElementException(outside)
                                                    : new NoSuchElementException();
        }
    }

    /** Not "less than": a loop whose body shortened the list must go on to fail. */
    public boolean hasNext() {
        return position != list.size();
    }

    public E next() {
        Checks.unchanged(list.changes(), expectedChanges);
        E element = fetch(position);
        current = position++;
        return element;
    }

    public void remove() {
        Checks.hasCurrent(current != NONE);
        Checks.unchanged(list.changes(), expectedChanges);
        list.remove(current);
        resumeAt(current);
    }

    private void resumeAt(int index) {
        position = index;
        current = NONE;
        expectedChanges = list.changes();
    }

    final ListIterator<E> bothWays() {
        return new BothWays();
    }

    private final class BothWays implements ListIterator<E> {
        public boolean hasNext() {
            return ListCursor.this.hasNext();
        }

        public E next() {
            return ListCursor.this.next();
        }

        public void remove() {
            ListCursor.this.remove();
        }

        public boolean hasPrevious() {
            return position != 0;
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public E previous() {
            Checks.unchanged(list.changes(), expectedChanges);
            E element = fetch(position - 1);
            current = --position;
            return element;
        }

        public void set(E element) {
            Checks.hasCurrent(current != NONE);
            Checks.unchanged(list.changes(), expectedChanges);
            list.set(current, element);
            expectedChanges = list.changes();
        }

        public void add(E element) {
            Checks.unchanged(list.changes(), expectedChanges);
            list.add(position, element);
            resumeAt(position + 1);
        }
    }

    /** Sees the end coming, where the plain one learns of it from the exception of get. */
    static class Bounded<E> extends ListCursor<E> {
        Bounded(AbstractList<E> list, int position) {
            super(list, position);
        }

        E fetch(int index) {
            Checks.exists(index >= 0 && index < list.size());
            return list.get(index);
        }
    }
}

package java.util;

/** A list made from a ListIterator and a size. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return stepOver(listIterator(index), index);
    }

    public E set(int index, E element) {
        ListIterator<E> cursor = listIterator(index);
        E old = stepOver(cursor, index);
        cursor.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> cursor = listIterator(index);
        E old = stepOver(cursor, index);
        cursor.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        ListIterator<E> cursor = listIterator(index);
        boolean changed = false;
        for (E element : added) {
            cursor.add(element);
            changed = true;
        }
        return changed;
    }

    private E stepOver(Iterator<E> cursor, int index) {
        try {
            return cursor.next();
        } catch (NoSuchElementException atEnd) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }
}

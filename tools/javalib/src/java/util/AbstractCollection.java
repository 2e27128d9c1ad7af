package java.util;

import cpool.Rules;

/** A collection made from an iterator and a size. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object wanted) {
        return Elements.seek(iterator(), wanted);
    }

    public Object[] toArray() {
        return Elements.snapshot(this);
    }

    public <T> T[] toArray(T[] target) {
        return Elements.storeInto(target, this);
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object unwanted) {
        return Elements.removeFirstMatch(iterator(), unwanted);
    }

    public boolean containsAll(Collection<?> wanted) {
        for (Object element : wanted) {
            if (!contains(element)) {
                return false;
            }
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> added) {
        boolean changed = false;
        for (E element : added) {
            changed |= add(element);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> unwanted) {
        return Elements.removeEach(this, unwanted::contains);
    }

    public boolean retainAll(Collection<?> wanted) {
        Objects.requireNonNull(wanted);
        return Elements.removeEach(this, element -> !wanted.contains(element));
    }

    public void clear() {
        Elements.removeEach(this, element -> true);
    }

    public String toString() {
        Iterator<E> elements = iterator();
        if (!elements.hasNext()) {
            return Rules.literal("[]");
        }
        StringBuilder text = new StringBuilder();
        do {
            E element = elements.next();
            text.append(text.length() == 0 ? "[" : ", ").append(element == this ? "(this Collection)" : element);
        } while (elements.hasNext());
        return text.append(']').toString();
    }
}

package java.util;

import cpool.NotSerializable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list seen from its other end. Programs get it inside a View, which is no AbstractList. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> base;

    private ReversedList(List<E> base) {
        this.base = base;
    }

    static <E> List<E> of(List<E> base, Gate gate) {
        return base instanceof RandomAccess ? new IndexedView<>(base, gate) : new View<>(base, gate);
    }

    int changes() {
        return base instanceof AbstractList<E> list ? list.changes() : 0;
    }

    public int size() {
        return base.size();
    }

    public E get(int index) {
        return base.get(mirrored(index));
    }

    public E set(int index, E element) {
        return base.set(mirrored(index), element);
    }

    public E remove(int index) {
        return base.remove(mirrored(index));
    }

    public void add(int index, E element) {
        base.add(size() - Checks.position(index, size()), element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(size(), added);
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        List<E> backwards = new ArrayList<>(added);
        Collections.reverse(backwards);
        int position = size() - Checks.position(index, size());
        return !backwards.isEmpty() && base.addAll(position, backwards);
    }

    public void clear() {
        base.clear();
    }

    public boolean contains(Object wanted) {
        return base.contains(wanted);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return base.removeIf(unwanted);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        base.replaceAll(operator);
    }

    public void sort(Comparator<? super E> order) {
        base.sort(Collections.reverseOrder(order));
    }

    public Iterator<E> iterator() {
        return Elements.backwards(base.listIterator(size()));
    }

    public ListIterator<E> listIterator(int index) {
        return new ListCursor.Bounded<>(this, Checks.position(index, size())).bothWays();
    }

    private int mirrored(int index) {
        return size() - 1 - Objects.checkIndex(index, size());
    }

    private static class View<E> extends GatedList<E> implements NotSerializable {
        private final List<E> forwards;

        View(List<E> forwards, Gate gate) {
            super(new ReversedList<>(forwards), gate);
            this.forwards = forwards;
        }

        public List<E> reversed() {
            return forwards;
        }

        public List<E> subList(int from, int to) {
            int size = size();
            Objects.checkFromToIndex(from, to, size);
            return new View<>(forwards.subList(size - to, size - from), gate);
        }
    }

    private static final class IndexedView<E> extends View<E> implements RandomAccess {
        IndexedView(List<E> forwards, Gate gate) {
            super(forwards, gate);
        }
    }
}

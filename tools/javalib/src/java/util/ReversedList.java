package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list seen from its other end. */
class ReversedList<E> extends AbstractList<E> {
    private final List<E> base;

    private ReversedList(List<E> base) {
        this.base = base;
    }

    static <E> List<E> of(List<E> base) {
        return base instanceof RandomAccess ? new Indexed<>(base) : new ReversedList<>(base);
    }

    int changes() {
        return base instanceof AbstractList<E> list ? list.changes() : 0;
    }

    public List<E> reversed() {
        return base;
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

    public List<E> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        return of(base.subList(size() - to, size() - from));
    }

    private int mirrored(int index) {
        return size() - 1 - Objects.checkIndex(index, size());
    }

    private static final class Indexed<E> extends ReversedList<E> implements RandomAccess {
        Indexed(List<E> base) {
            super(base);
        }
    }
}

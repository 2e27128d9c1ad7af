package java.util;

import java.util.function.UnaryOperator;

/** An ordered collection whose elements have indexes. */
public interface List<E> extends SequencedCollection<E> {
    boolean addAll(int index, Collection<? extends E> added);

    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    E remove(int index);

    int indexOf(Object wanted);

    int lastIndexOf(Object wanted);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> cursor = listIterator(); cursor.hasNext(); ) {
            cursor.set(operator.apply(cursor.next()));
        }
    }

    @SuppressWarnings("unchecked")
    default void sort(Comparator<? super E> order) {
        E[] elements = (E[]) toArray();
        Arrays.sort(elements, order);
        ListIterator<E> cursor = listIterator();
        for (E element : elements) {
            cursor.next();
            cursor.set(element);
        }
    }

    default void addFirst(E element) {
        add(0, element);
    }

    default void addLast(E element) {
        add(element);
    }

    default E getFirst() {
        Checks.exists(!isEmpty());
        return get(0);
    }

    default E getLast() {
        Checks.exists(!isEmpty());
        return get(size() - 1);
    }

    default E removeFirst() {
        Checks.exists(!isEmpty());
        return remove(0);
    }

    default E removeLast() {
        Checks.exists(!isEmpty());
        return remove(size() - 1);
    }

    default List<E> reversed() {
        return ReversedList.of(this, Gate.OPEN);
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        return Immutable.listCopy(source);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> List<E> of(E... elements) {
        return Immutable.list((Object[]) elements);
    }

    static <E> List<E> of() {
        return Immutable.list();
    }

    static <E> List<E> of(E e1) {
        return Immutable.list(e1);
    }

    static <E> List<E> of(E e1, E e2) {
        return Immutable.list(e1, e2);
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return Immutable.list(e1, e2, e3);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Immutable.list(e1, e2, e3, e4);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Immutable.list(e1, e2, e3, e4, e5);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Immutable.list(e1, e2, e3, e4, e5, e6);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }
}

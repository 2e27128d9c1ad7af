package java.util;

import java.util.function.UnaryOperator;

/** Passes each call through a gate to another list. */
class GatedList<E> extends GatedCollection.WithEquality<E> implements List<E> {
    private final List<E> list;

    GatedList(List<E> list, Gate gate) {
        super(list, gate);
        this.list = list;
    }

    static <E> List<E> of(List<E> list, Gate gate) {
        return list instanceof RandomAccess ? new Indexed<>(list, gate) : new GatedList<>(list, gate);
    }

    public E get(int index) {
        return gate.read(() -> list.get(index));
    }

    public int indexOf(Object wanted) {
        return gate.read(() -> list.indexOf(wanted));
    }

    public int lastIndexOf(Object wanted) {
        return gate.read(() -> list.lastIndexOf(wanted));
    }

    public ListIterator<E> listIterator() {
        return gate.listIterator(list.listIterator());
    }

    public ListIterator<E> listIterator(int index) {
        return gate.listIterator(list.listIterator(index));
    }

    public List<E> subList(int from, int to) {
        return of(gate.read(() -> list.subList(from, to)), gate);
    }

    public E set(int index, E element) {
        return gate.write(() -> list.set(index, element));
    }

    public void add(int index, E element) {
        gate.change(() -> list.add(index, element));
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        return gate.write(() -> list.addAll(index, added));
    }

    public E remove(int index) {
        return gate.write(() -> list.remove(index));
    }

    public void replaceAll(UnaryOperator<E> operator) {
        gate.change(() -> list.replaceAll(operator));
    }

    public void sort(Comparator<? super E> order) {
        gate.change(() -> list.sort(order));
    }

    static class Indexed<E> extends GatedList<E> implements RandomAccess {
        Indexed(List<E> list, Gate gate) {
            super(list, gate);
        }
    }
}

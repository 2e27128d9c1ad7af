package java.util.concurrent;

import cpool.Rules;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list that threads share. Each change makes a new copy, so an iterator sees none. */
public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private final Object lock = new Object();
    /** Never changed once it stands here. */
    private List<E> items;

    public CopyOnWriteArrayList() {
        items = new ArrayList<>();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        items = new ArrayList<>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    private <T> T edit(Function<List<E>, T> change) {
        synchronized (lock) {
            List<E> copy = new ArrayList<>(items);
            T result = change.apply(copy);
            items = copy;
            return result;
        }
    }

    /** The JDK leaves a bad index to its array. */
    private int checked(int index) {
        return index >= 0 && index < items.size() ? index : (new int[items.size()])[index];
    }

    public int size() {
        return items.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object wanted) {
        return items.contains(wanted);
    }

    public boolean containsAll(Collection<?> wanted) {
        return items.containsAll(wanted);
    }

    public int indexOf(Object wanted) {
        return items.indexOf(wanted);
    }

    public int lastIndexOf(Object wanted) {
        return items.lastIndexOf(wanted);
    }

    public E get(int index) {
        return items.get(checked(index));
    }

    public E set(int index, E element) {
        return edit(list -> list.set(checked(index), element));
    }

    public boolean add(E element) {
        return edit(list -> list.add(element));
    }

    public void add(int index, E element) {
        addAll(index, Collections.singleton(element));
    }

    public boolean addAll(Collection<? extends E> added) {
        return edit(list -> list.addAll(added));
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        return edit(list -> list.addAll(index, added));
    }

    public boolean addIfAbsent(E element) {
        return edit(list -> !list.contains(element) && list.add(element));
    }

    public E remove(int index) {
        return edit(list -> list.remove(checked(index)));
    }

    public boolean remove(Object unwanted) {
        return edit(list -> list.remove(unwanted));
    }

    public boolean removeAll(Collection<?> unwanted) {
        return edit(list -> list.removeAll(unwanted));
    }

    public boolean retainAll(Collection<?> wanted) {
        return edit(list -> list.retainAll(wanted));
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return edit(list -> list.removeIf(unwanted));
    }

    public void clear() {
        removeIf(element -> true);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        edit(list -> {
            list.replaceAll(operator);
            return null;
        });
    }

    public void sort(Comparator<? super E> order) {
        edit(list -> {
            list.sort(order);
            return null;
        });
    }

    public Object[] toArray() {
        return items.toArray();
    }

    public <T> T[] toArray(T[] target) {
        return items.toArray(target);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(items).listIterator(index);
    }

    public List<E> subList(int from, int to) {
        throw Rules.unsupported("CopyOnWriteArrayList.subList");
    }

    public List<E> reversed() {
        throw Rules.unsupported("CopyOnWriteArrayList.reversed");
    }

    public boolean equals(Object other) {
        return other == this || items.equals(other);
    }

    public int hashCode() {
        return items.hashCode();
    }

    public String toString() {
        return items.toString();
    }

    public Object clone() {
        return new CopyOnWriteArrayList<>(items);
    }
}

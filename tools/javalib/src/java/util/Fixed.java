package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The empty and one-element collections of Collections. They refuse a change only if it would be one. */
final class Fixed {
    static final Iterator<Object> NO_ELEMENTS = new NoElements();
    static final ListIterator<Object> NO_LIST_ELEMENTS = new NoListElements();
    static final Enumeration<Object> NO_MORE_ELEMENTS = Collections.enumeration(new EmptyList<>());

    private Fixed() {}

    private static class NoElements implements Iterator<Object> {
        public boolean hasNext() {
            return false;
        }

        public Object next() {
            throw new NoSuchElementException();
        }

        public void remove() {
            throw new IllegalStateException();
        }
    }

    private static final class NoListElements extends NoElements implements ListIterator<Object> {
        public boolean hasPrevious() {
            return false;
        }

        public int nextIndex() {
            return 0;
        }

        public int previousIndex() {
            return -1;
        }

        public Object previous() {
            throw new NoSuchElementException();
        }

        public void set(Object element) {
            throw new IllegalStateException();
        }

        public void add(Object element) {
            throw new UnsupportedOperationException();
        }
    }

    /** One object, any number of times. */
    static class Copies<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() {
            return count;
        }

        public E get(int index) {
            if (index < 0 || index >= count) {
                refuse(index);
            }
            return element;
        }

        int refuse(int index) {
            return Rules.holds("COPIES_INDEX_OUT_OF_BOUNDS") ? Objects.checkIndex(index, count)
                                                             : Checks.index(index, count);
        }

        public List<E> subList(int from, int to) {
            List<E> window = super.subList(from, to);
            return getClass() == Copies.class ? new Copies<>(window.size(), element) : window;
        }

        public Object[] toArray() {
            Object[] elements = new Object[count];
            Arrays.fill(elements, element);
            return elements;
        }
    }

    static final class EmptyList<E> extends Copies<E> {
        EmptyList() {
            super(0, null);
        }

        int refuse(int index) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }

        public Iterator<E> iterator() {
            return Collections.emptyIterator();
        }

        public ListIterator<E> listIterator() {
            return Collections.emptyListIterator();
        }
    }

    static final class SingletonList<E> extends Copies<E> {
        SingletonList(E element) {
            super(1, element);
        }

        int refuse(int index) {
            return Checks.index(index, 1);
        }

        public Iterator<E> iterator() {
            return Gate.READ_ONLY.iterator(new ListCursor.Bounded<>(this, 0));
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw new UnsupportedOperationException();
        }

        public void sort(Comparator<? super E> order) {}
    }

    /** An empty or a one-element list, as a set. */
    static final class SmallSet<E> extends AbstractSet<E> implements Serializable {
        private final List<E> list;

        SmallSet(List<E> list) {
            this.list = list;
        }

        public int size() {
            return list.size();
        }

        public Iterator<E> iterator() {
            return list.iterator();
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            return list.removeIf(unwanted);
        }
    }

    static final class SmallMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Set<K> keys;
        private final Set<V> values;
        private final Set<Entry<K, V>> entries;

        SmallMap(Set<K> keys, Set<V> values, Set<Entry<K, V>> entries) {
            this.keys = keys;
            this.values = values;
            this.entries = entries;
        }

        public Set<K> keySet() {
            return keys;
        }

        public Collection<V> values() {
            return values;
        }

        public Set<Entry<K, V>> entrySet() {
            return entries;
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
            if (!isEmpty()) {
                refuse();
            }
            Objects.requireNonNull(function);
        }

        private static <T> T refuse() {
            throw new UnsupportedOperationException();
        }

        public V putIfAbsent(K key, V value) {
            return refuse();
        }

        public boolean remove(Object key, Object value) {
            return refuse();
        }

        public V replace(K key, V value) {
            return refuse();
        }

        public boolean replace(K key, V expected, V value) {
            return refuse();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
            return refuse();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            return refuse();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            return refuse();
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
            return refuse();
        }
    }
}

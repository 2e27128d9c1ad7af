package java.util;

import cpool.Rules;
import cpool.StreamResult;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What List.of, Set.of and Map.of make: collections that cannot change and refuse null, even as a
 * question. The JDK shuffles the sets and maps anew in each run; here they keep the order given.
 */
@SuppressWarnings("unchecked")
final class Immutable {
    private Immutable() {}

    static <E> List<E> list(Object... elements) {
        Object[] copy = Arrays.copyOf(elements, elements.length, Object[].class);
        for (Object element : copy) {
            Objects.requireNonNull(element);
        }
        return copy.length == 0 ? (List<E>) WholeList.EMPTY : new WholeList<>(copy, false);
    }

    static <E> List<E> listCopy(Collection<? extends E> source) {
        if (source instanceof StreamResult) {
            return new WholeList<>(source.toArray(), true);
        }
        return source instanceof OfList<?> list && !list.items.isPart && !list.items.takesNull ? (List<E>) source
                                                                                               : list(source.toArray());
    }

    static <E> Set<E> set(Object... elements) {
        OfMap<E, Object> table = new OfMap<>();
        for (Object element : elements) {
            table.define((E) dereferenced(element), element, "element");
        }
        return elements.length == 0 ? (Set<E>) OfSet.EMPTY : new OfSet<>(table);
    }

    static <E> Set<E> setCopy(Collection<? extends E> source) {
        return source instanceof OfSet ? (Set<E>) source : set(new HashSet<>(source).toArray());
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        OfMap<K, V> table = new OfMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            table.define((K) keysAndValues[i], (V) keysAndValues[i + 1], "key");
        }
        return keysAndValues.length == 0 ? (Map<K, V>) OfMap.EMPTY : table;
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Object[] keysAndValues = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            keysAndValues[2 * i] = ((Map.Entry<?, ?>) entries[i]).getKey();
            keysAndValues[2 * i + 1] = ((Map.Entry<?, ?>) entries[i]).getValue();
        }
        return map(keysAndValues);
    }

    static <K, V> Map<K, V> mapCopy(Map<? extends K, ? extends V> source) {
        return source instanceof OfMap ? (Map<K, V>) source : mapOfEntries(source.entrySet().toArray());
    }

    static <K, V> Map.Entry<K, V> entry(K key, V value) {
        return new NullFreePair<>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    static <K, V> Map.Entry<K, V> entryCopy(Map.Entry<? extends K, ? extends V> source) {
        boolean immutable = Objects.requireNonNull(source) instanceof NullFreePair;
        return immutable ? (Map.Entry<K, V>) source : entry(source.getKey(), source.getValue());
    }

    /** Fails on null as the JDK does where it calls a method: with a message that we cannot know. */
    private static Object dereferenced(Object object) {
        object.getClass();
        return object;
    }

    static class Pair<K, V> extends AbstractEntry<K, V> {
        private final K key;
        private final V value;

        Pair(K key, V value) {
            this.key = key;
            this.value = value;
        }
        Pair(Map.Entry<K, V> source) {
            this(source.getKey(), source.getValue());
        }

        public K getKey() {
            return key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V replacement) {
            throw new UnsupportedOperationException(Rules.literal("not supported"));
        }
    }

    private static final class NullFreePair<K, V> extends Pair<K, V> {
        NullFreePair(K key, V value) {
            super(key, value);
        }
    }

    /** Refuses each change, even one that would change nothing. */
    private abstract static class Frozen<E> extends AbstractCollection<E> {
        public boolean addAll(Collection<? extends E> added) {
            throw new UnsupportedOperationException();
        }

        public boolean remove(Object unwanted) {
            throw new UnsupportedOperationException();
        }

        public boolean removeAll(Collection<?> unwanted) {
            throw new UnsupportedOperationException();
        }

        public boolean retainAll(Collection<?> wanted) {
            throw new UnsupportedOperationException();
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            throw new UnsupportedOperationException();
        }

        public void clear() {
            throw new UnsupportedOperationException();
        }
    }

    private static class OfList<E> extends Frozen<E> implements List<E>, RandomAccess {
        private final Items<E> items;

        OfList(Items<E> items) {
            this.items = items;
        }

        public int size() {
            return items.size();
        }

        public E get(int index) {
            return items.get(index);
        }

        public boolean contains(Object wanted) {
            return indexOf(wanted) >= 0;
        }

        public int indexOf(Object wanted) {
            return items.indexOf(wanted);
        }

        public int lastIndexOf(Object wanted) {
            return items.lastIndexOf(wanted);
        }

        public Iterator<E> iterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return Gate.READ_ONLY.listIterator(items.listIterator(index));
        }

        public List<E> subList(int from, int to) {
            return new OfList<>(items.subList(from, to));
        }

        public List<E> reversed() {
            return ReversedList.of(this, Gate.READ_ONLY);
        }

        public boolean equals(Object other) {
            return other == this || items.equals(other);
        }

        public int hashCode() {
            return items.hashCode();
        }

        public E set(int index, E element) {
            throw new UnsupportedOperationException();
        }

        public void add(int index, E element) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(int index, Collection<? extends E> added) {
            throw new UnsupportedOperationException();
        }

        public E remove(int index) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw new UnsupportedOperationException();
        }

        public void sort(Comparator<? super E> order) {
            throw new UnsupportedOperationException();
        }

        public E removeFirst() {
            Checks.exists(size() > 0 || Rules.holds("IMMUTABLE_LIST_REFUSES_FIRST"));
            return remove(0);
        }

        public E removeLast() {
            return removeFirst();
        }
    }

    private static final class WholeList<E> extends OfList<E> implements Serializable {
        static final List<Object> EMPTY = new WholeList<>(new Object[0], false);

        WholeList(Object[] elements, boolean takesNull) {
            super(new Items<>(elements, false, takesNull));
        }
    }

    private static final class Items<E> extends AbstractList<E> implements RandomAccess {
        /** The JDK keeps up to this many elements in fields, and words its exception otherwise. */
        private static final int MOST_IN_FIELDS = 2;

        private final Object[] elements;
        private final boolean isPart;
        private final boolean takesNull;

        Items(Object[] elements, boolean isPart, boolean takesNull) {
            this.elements = elements;
            this.isPart = isPart;
            this.takesNull = takesNull;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            if (isPart) {
                return (E) elements[Objects.checkIndex(index, elements.length)];
            }
            boolean isInFields = !takesNull && elements.length > 0 && elements.length <= MOST_IN_FIELDS;
            if (isInFields && (index < 0 || index >= elements.length)) {
                throw outside(index);
            }
            return (E) elements[index];
        }

        boolean trustsIdentity() {
            return true;
        }

        private IndexOutOfBoundsException outside(int index) {
            return new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
        }

        public int indexOf(Object wanted) {
            return super.indexOf(takesNull ? wanted : Objects.requireNonNull(wanted));
        }

        public int lastIndexOf(Object wanted) {
            return super.lastIndexOf(takesNull ? wanted : Objects.requireNonNull(wanted));
        }

        public ListIterator<E> listIterator(int index) {
            if (index < 0 || index > elements.length) {
                throw outside(index);
            }
            return new ListCursor.Bounded<>(this, index).bothWays();
        }

        public Items<E> subList(int from, int to) {
            Checks.subList(from, to, elements.length);
            return new Items<>(Arrays.copyOfRange(elements, from, to), true, takesNull);
        }
    }

    private static final class OfSet<E> extends Frozen<E> implements Set<E>, Serializable {
        static final Set<Object> EMPTY = new OfSet<>(new OfMap<>());

        private final Set<E> keys;

        OfSet(OfMap<E, ?> table) {
            keys = table.pairs.keySet();
        }

        public int size() {
            return keys.size();
        }

        public boolean contains(Object wanted) {
            return keys.contains(dereferenced(wanted));
        }

        public Iterator<E> iterator() {
            return Elements.readOnly(keys.iterator());
        }

        public boolean equals(Object other) {
            return other == this || keys.equals(other);
        }

        public int hashCode() {
            return keys.hashCode();
        }
    }

    /** Its views refuse a change only when they come to make one. */
    private static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        static final Map<Object, Object> EMPTY = new OfMap<>();

        private final Map<K, Entry<K, V>> pairs = new LinkedHashMap<>();

        void define(K key, V value, String role) {
            if (pairs.putIfAbsent(key, entry(key, value)) != null) {
                throw new IllegalArgumentException("duplicate " + role + ": " + key);
            }
        }

        public int size() {
            return pairs.size();
        }

        public V get(Object key) {
            Entry<K, V> pair = pairs.get(dereferenced(key));
            return pair == null ? null : pair.getValue();
        }

        public boolean containsKey(Object key) {
            return get(key) != null;
        }

        public boolean containsValue(Object value) {
            return super.containsValue(dereferenced(value));
        }

        public void clear() {
            throw new UnsupportedOperationException();
        }

        public void putAll(Map<? extends K, ? extends V> added) {
            throw new UnsupportedOperationException();
        }

        public V putIfAbsent(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public V remove(Object key) {
            throw new UnsupportedOperationException();
        }

        public boolean remove(Object key, Object value) {
            throw new UnsupportedOperationException();
        }

        public V replace(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public boolean replace(K key, V expected, V value) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public Set<Entry<K, V>> entrySet() {
            if (pairs.size() == 1) {
                return set(pairs.values().toArray());
            }
            return new AbstractSet<>() {
                public int size() {
                    return pairs.size();
                }

                public Iterator<Entry<K, V>> iterator() {
                    return Elements.readOnly(pairs.values().iterator());
                }
            };
        }
    }
}

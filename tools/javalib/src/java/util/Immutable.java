package java.util;

import cpool.Rules;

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
        return copy.length == 0 ? (List<E>) OfList.EMPTY : new OfList<>(new Items<>(copy, false));
    }

    static <E> List<E> listCopy(Collection<? extends E> source) {
        return source instanceof OfList<?> list && !list.items.isPart ? (List<E>) source : list(source.toArray());
    }

    static <E> Set<E> set(Object... elements) {
        Table<E, Object> table = new Table<>();
        for (Object element : elements) {
            table.define((E) dereferenced(element), element, "element");
        }
        return elements.length == 0 ? (Set<E>) OfSet.EMPTY : new OfSet<>(table);
    }

    static <E> Set<E> setCopy(Collection<? extends E> source) {
        return source instanceof OfSet ? (Set<E>) source : set(new HashSet<>(source).toArray());
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Table<K, V> table = new Table<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            table.define((K) keysAndValues[i], (V) keysAndValues[i + 1], "key");
        }
        return keysAndValues.length == 0 ? (Map<K, V>) OfMap.EMPTY : new OfMap<>(table);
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

    private static final class OfList<E> extends GatedList.Indexed<E> {
        static final List<Object> EMPTY = new OfList<>(new Items<>(new Object[0], false));

        private final Items<E> items;

        OfList(Items<E> items) {
            super(items, Gate.READ_ONLY);
            this.items = items;
        }

        public int size() {
            return items.size();
        }

        public E get(int index) {
            return items.get(index);
        }

        public List<E> subList(int from, int to) {
            return new OfList<>(items.subList(from, to));
        }

        public List<E> reversed() {
            return GatedList.of(super.reversed(), Gate.READ_ONLY);
        }

        public E removeFirst() {
            Checks.exists(size() > 0 || Rules.holds("IMMUTABLE_LIST_REFUSES_FIRST"));
            return remove(0);
        }

        public E removeLast() {
            return removeFirst();
        }
    }

    private static final class Items<E> extends AbstractList<E> implements RandomAccess {
        /** The JDK keeps up to this many elements in fields, and words its exception otherwise. */
        private static final int MOST_IN_FIELDS = 2;

        private final Object[] elements;
        private final boolean isPart;

        Items(Object[] elements, boolean isPart) {
            this.elements = elements;
            this.isPart = isPart;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            if (isPart) {
                return (E) elements[Objects.checkIndex(index, elements.length)];
            }
            if (elements.length > 0 && elements.length <= MOST_IN_FIELDS && (index < 0 || index >= elements.length)) {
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

        public boolean contains(Object wanted) {
            return indexOf(wanted) >= 0;
        }

        public int indexOf(Object wanted) {
            return super.indexOf(Objects.requireNonNull(wanted));
        }

        public int lastIndexOf(Object wanted) {
            return super.lastIndexOf(Objects.requireNonNull(wanted));
        }

        public Iterator<E> iterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            if (index < 0 || index > elements.length) {
                throw outside(index);
            }
            return new ListCursor.Bounded<>(this, index).bothWays();
        }

        public Items<E> subList(int from, int to) {
            Checks.subList(from, to, elements.length);
            return new Items<>(Arrays.copyOfRange(elements, from, to), true);
        }
    }

    private static final class OfSet<E> extends GatedSet<E> {
        static final Set<Object> EMPTY = new OfSet<>(new Table<>());

        OfSet(Table<E, ?> table) {
            super(table.keySet(), Gate.READ_ONLY);
        }

        public Iterator<E> iterator() {
            return Elements.readOnly(base.iterator());
        }
    }

    /** Its views refuse a change only when they come to make one. */
    private static final class OfMap<K, V> extends GatedMap<K, V> {
        static final Map<Object, Object> EMPTY = new OfMap<>(new Table<>());

        private final Table<K, V> table;

        OfMap(Table<K, V> table) {
            super(table, Gate.READ_ONLY);
            this.table = table;
        }

        public Set<K> keySet() {
            return table.keySet();
        }

        public Collection<V> values() {
            return table.values();
        }

        public Set<Entry<K, V>> entrySet() {
            return table.entrySet();
        }
    }

    private static final class Table<K, V> extends AbstractMap<K, V> {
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

        public Set<Entry<K, V>> entrySet() {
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

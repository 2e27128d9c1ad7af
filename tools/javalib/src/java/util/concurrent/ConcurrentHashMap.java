package java.util.concurrent;

import cpool.Enumerator;
import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A map that threads share and that may change under its iterators. One lock covers all changes. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int DEFAULT_BINS = 16;
    private static final int MOST_BINS = 1 << 30;
    private static final float LOAD_FACTOR = 0.75f;
    /** A search this long makes a small table grow. In a large one the JDK reorders the bin. */
    private static final int LONG_SEARCH = 8;
    private static final int LARGE_TABLE = 64;

    /** The bins for which a function of the program is running, innermost first. Also the lock. */
    private final ArrayList<Integer> reserved = new ArrayList<>();
    /** Null until the first entry comes. */
    private SplitTable<K, V> table;
    private int plannedBins;
    private int size;
    private boolean orderIsUnknown;
    private KeySetView<K, V> keys;
    private Collection<V> values;
    private Set<Entry<K, V>> entries;

    public ConcurrentHashMap() {
        plannedBins = DEFAULT_BINS;
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, LOAD_FACTOR);
        if (!Rules.holds("CONCURRENT_MAP_SIZED_BY_LOAD")) {
            plannedBins = roomyBinsFor(capacity);
        }
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) {
            throw new IllegalArgumentException();
        }
        plannedBins = binsFor((long) (1.0 + Math.max(capacity, writers) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this(source.size());
        plannedBins = Rules.holds("CONCURRENT_PUT_ALL_COUNTS_BOTH") ? plannedBins : DEFAULT_BINS;
        putAll(source);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(true);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    private static int binsFor(long capacity) {
        return capacity <= 1 ? 1 : (int) Math.min(Long.highestOneBit(capacity - 1) << 1, MOST_BINS);
    }

    private static int roomyBinsFor(long count) {
        return binsFor(count + count / 2 + 1);
    }

    private static int hashOf(Object key) {
        if (key == null) {
            throw Nulls.invoking("Object.hashCode()", "key");
        }
        int hash = key.hashCode();
        return hash ^ hash >>> Short.SIZE;
    }

    private static void refuseRecursion(boolean recursive) {
        if (recursive) {
            throw Rules.unsupported("changing a ConcurrentHashMap inside its own compute method");
        }
    }

    private void makeTable() {
        table = table != null ? table : new SplitTable<>(plannedBins);
    }

    private void grow() {
        refuseRecursion(!reserved.isEmpty());
        table = table.doubled();
    }

    private void makeRoomFor(int count) {
        int wanted = roomyBinsFor(count);
        table = table != null ? table : new SplitTable<>(Math.max(plannedBins, wanted));
        while (table.sizeLimit() < wanted) {
            grow();
        }
    }

    /** What a change makes of a value. Null stands for no entry, in both. */
    private interface Change<V> {
        V apply(V old);
    }

    /** Makes every change of one key. Returns the value that it had, or that it has now. */
    private V update(int hash, K key, boolean mayAdd, boolean returnsOld, Change<V> change) {
        synchronized (reserved) {
            if (table == null && !mayAdd) {
                return null;
            }
            makeTable();
            int index = table.binOf(hash);
            int searched = 0;
            SplitTable.Node<K, V> before = null;
            SplitTable.Node<K, V> node = table.bins[index];
            for (; node != null && !node.has(hash, key); before = node, node = node.next) {
                searched++;
            }
            V old = node == null ? null : node.value;
            V value = applyReserving(index, change, old);
            if (node != null && value != null) {
                node.value = value;
            } else if (node != null || value != null) {
                relink(index, before, node != null ? node.next : new SplitTable.Node<>(hash, key, value, null));
                size += node != null ? -1 : 1;
            }
            if (mayAdd) {
                adapt(node == null ? searched : searched + 1, node == null && value != null);
            }
            return returnsOld ? old : value;
        }
    }

    /** Later JDKs look at the first node of the bin before they lock it and search. */
    private V addIfAbsent(K key, boolean returnsOld, Change<V> change) {
        int hash = hashOf(key);
        SplitTable.Node<K, V> first = table == null ? null : table.bins[table.binOf(hash)];
        if (first != null && Rules.holds("CONCURRENT_MAP_PEEKS_FIRST") && first.has(hash, key)) {
            return first.value;
        }
        return update(hash, key, true, returnsOld, old -> old != null ? old : change.apply(null));
    }

    private V applyReserving(int index, Change<V> change, V old) {
        refuseRecursion(reserved.contains(index));
        reserved.add(index);
        try {
            return change.apply(old);
        } finally {
            reserved.removeLast();
        }
    }

    private void relink(int index, SplitTable.Node<K, V> before, SplitTable.Node<K, V> node) {
        if (before == null) {
            table.bins[index] = node;
        } else {
            before.next = node;
        }
    }

    private void adapt(int searched, boolean added) {
        if (searched >= LONG_SEARCH && table.bins.length < LARGE_TABLE) {
            makeRoomFor(2 * table.bins.length);
        } else if (searched >= LONG_SEARCH) {
            orderIsUnknown = true;
        }
        while (added && size >= table.sizeLimit()) {
            grow();
        }
    }

    private static void requireAll(Object... arguments) {
        for (Object argument : arguments) {
            Objects.requireNonNull(argument);
        }
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public V get(Object key) {
        int hash = hashOf(key);
        SplitTable.Node<K, V> node = table == null ? null : table.bins[table.binOf(hash)];
        while (node != null && !node.has(hash, key)) {
            node = node.next;
        }
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null ? value : fallback;
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        Objects.requireNonNull(value);
        SplitTable<K, V>.Walk walk = startWalk();
        SplitTable.Node<K, V> node = walk.step();
        while (node != null && !Objects.equals(value, node.value)) {
            node = walk.step();
        }
        return node != null;
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public V put(K key, V value) {
        return store(key, value);
    }

    private V store(K key, V value) {
        requireAll(key, value);
        return update(hashOf(key), key, true, true, old -> value);
    }

    public V putIfAbsent(K key, V value) {
        requireAll(key, value);
        return addIfAbsent(key, true, old -> value);
    }

    public void putAll(Map<? extends K, ? extends V> added) {
        synchronized (reserved) {
            if (!Rules.holds("CONCURRENT_PUT_ALL_COUNTS_BOTH")) {
                makeRoomFor(added.size());
            } else if (table != null) {
                makeRoomFor(size + added.size());
            }
        }
        for (Entry<? extends K, ? extends V> entry : added.entrySet()) {
            store(entry.getKey(), entry.getValue());
        }
    }

    @SuppressWarnings("unchecked")
    public V remove(Object key) {
        return update(hashOf(key), (K) key, false, true, old -> null);
    }

    @SuppressWarnings("unchecked")
    public boolean remove(Object key, Object value) {
        return Objects.requireNonNull(key) != null && value != null && exchange((K) key, value, null);
    }

    public V replace(K key, V value) {
        requireAll(key, value);
        return update(hashOf(key), key, false, true, old -> old == null ? null : value);
    }

    public boolean replace(K key, V expected, V value) {
        requireAll(key, expected, value);
        return exchange(key, expected, value);
    }

    private boolean exchange(K key, Object expected, V value) {
        boolean[] matched = {false};
        update(hashOf(key), key, false, true, old -> {
            matched[0] = old != null && Objects.equals(expected, old);
            return matched[0] ? value : old;
        });
        return matched[0];
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        requireAll(key, function);
        return addIfAbsent(key, false, old -> function.apply(key));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        requireAll(key, function);
        makeTable();
        return update(hashOf(key), key, false, false, old -> old == null ? null : function.apply(key, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        requireAll(key, function);
        return update(hashOf(key), key, true, false, old -> function.apply(key, old));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        requireAll(key, value, function);
        return update(hashOf(key), key, true, false, old -> old == null ? value : function.apply(old, value));
    }

    /** Looks for each entry only after the action on the one before, unlike an iterator. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        SplitTable<K, V>.Walk walk = startWalk();
        for (SplitTable.Node<K, V> node = step(walk); node != null; node = step(walk)) {
            action.accept(node.key, node.value);
        }
    }

    private SplitTable<K, V>.Walk startWalk() {
        return (table != null ? table : new SplitTable<K, V>(0)).new Walk();
    }

    private SplitTable.Node<K, V> step(SplitTable<K, V>.Walk walk) {
        if (orderIsUnknown) {
            throw Rules.unsupported("iterating over a ConcurrentHashMap with many colliding keys");
        }
        return walk.step();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> computeIfPresent(key, function.andThen(Objects::requireNonNull)));
    }

    public void clear() {
        synchronized (reserved) {
            refuseRecursion(!reserved.isEmpty());
            if (table != null) {
                Arrays.fill(table.bins, null);
            }
            size = 0;
            orderIsUnknown = false;
        }
    }

    public String toString() {
        return size == 0 ? new String("{}") : super.toString();
    }

    public KeySetView<K, V> keySet() {
        return keys != null ? keys : (keys = new KeySetView<>(this, null));
    }

    public KeySetView<K, V> keySet(V valueOfAdded) {
        return new KeySetView<>(this, Objects.requireNonNull(valueOfAdded));
    }

    public Enumeration<K> keys() {
        return new EnumeratingCursor<>(node -> node.key);
    }

    public Enumeration<V> elements() {
        return new EnumeratingCursor<>(node -> node.value);
    }

    public Collection<V> values() {
        return values != null ? values : (values = new Values());
    }

    public Set<Entry<K, V>> entrySet() {
        return entries != null ? entries : (entries = new Entries());
    }

    /** The keys of a map, to which one can add if they have a value to go with them. */
    public static class KeySetView<K, V> extends MapView.OfSet<K> {
        private final ConcurrentHashMap<K, V> map;
        private final V valueOfAdded;

        private KeySetView(ConcurrentHashMap<K, V> map, V valueOfAdded) {
            this.map = map;
            this.valueOfAdded = valueOfAdded;
        }

        public ConcurrentHashMap<K, V> getMap() {
            return map;
        }

        public V getMappedValue() {
            return valueOfAdded;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            return map.remove(key) != null;
        }

        public void clear() {
            map.clear();
        }

        public boolean add(K key) {
            return valueOfAdded == null ? super.add(key) : map.putIfAbsent(key, valueOfAdded) == null;
        }

        public boolean addAll(Collection<? extends K> added) {
            return valueOfAdded == null ? super.add(null) : super.addAll(added);
        }

        public void forEach(Consumer<? super K> action) {
            Objects.requireNonNull(action);
            map.forEach((key, value) -> action.accept(key));
        }

        public Iterator<K> iterator() {
            return map.new EnumeratingCursor<>(node -> node.key);
        }
    }

    private final class Values extends MapView<V> {
        public int size() {
            return size;
        }

        public boolean contains(Object value) {
            return containsValue(value);
        }

        public boolean addAll(Collection<? extends V> added) {
            throw new UnsupportedOperationException();
        }

        public void forEach(Consumer<? super V> action) {
            Objects.requireNonNull(action);
            ConcurrentHashMap.this.forEach((key, value) -> action.accept(value));
        }

        public Iterator<V> iterator() {
            return new EnumeratingCursor<>(node -> node.value);
        }
    }

    private final class Entries extends MapView.OfSet<Entry<K, V>> {
        public int size() {
            return size;
        }

        public boolean add(Entry<K, V> entry) {
            return store(entry.getKey(), entry.getValue()) == null;
        }

        public void forEach(Consumer<? super Entry<K, V>> action) {
            Objects.requireNonNull(action);
            ConcurrentHashMap.this.forEach((key, value) -> action.accept(new WritingEntry(key, value)));
        }

        public Iterator<Entry<K, V>> iterator() {
            return new Cursor<>(node -> new WritingEntry(node.key, node.value));
        }
    }

    private final class WritingEntry implements Entry<K, V> {
        private final Entry<K, V> seen;

        WritingEntry(K key, V value) {
            seen = new SimpleEntry<>(key, value);
        }

        public K getKey() {
            return seen.getKey();
        }

        public V getValue() {
            return seen.getValue();
        }

        public V setValue(V value) {
            put(getKey(), value);
            return seen.setValue(value);
        }

        public boolean equals(Object other) {
            return seen.equals(other);
        }

        public int hashCode() {
            return seen.hashCode();
        }

        public String toString() {
            return seen.toString();
        }
    }

    private final class EnumeratingCursor<T> extends Cursor<T> implements Enumerator<T> {
        EnumeratingCursor(Function<SplitTable.Node<K, V>, T> part) {
            super(part);
        }
    }

    private class Cursor<T> implements Iterator<T> {
        private final Function<SplitTable.Node<K, V>, T> part;
        private final SplitTable<K, V>.Walk walk = startWalk();
        private SplitTable.Node<K, V> ahead = step(walk);
        private K currentKey;

        Cursor(Function<SplitTable.Node<K, V>, T> part) {
            this.part = part;
        }

        public boolean hasNext() {
            return ahead != null;
        }

        public T next() {
            if (ahead == null) {
                throw new NoSuchElementException();
            }
            T result = part.apply(ahead);
            currentKey = ahead.key;
            ahead = step(walk);
            return result;
        }

        public void remove() {
            if (currentKey == null) {
                throw new IllegalStateException();
            }
            ConcurrentHashMap.this.remove(currentKey);
            currentKey = null;
        }
    }
}

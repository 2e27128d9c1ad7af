package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A hash table with a chain in each bin. Programs print their maps, so everything that decides the
 * order is as observed in the JDK: when the table grows, and where in its chain a new entry goes.
 */
public class HashMap<K, V> extends StoreMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static final float DEFAULT_LOAD_FACTOR = 0.75f;
    static final int DEFAULT_BINS = 16;
    private static final int MOST_BINS = 1 << 30;
    /** A longer chain makes a small table grow. In a large one it gets an index. */
    private static final int LONGEST_CHAIN = 8;
    private static final int LARGE_TABLE = 64;

    static class Node<K, V> extends AbstractEntry.Stored<K, V> {
        final int hash;
        Node<K, V> next;
        /** Kept only in a crowded bin. */
        Node<K, V> previous;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    /** Null until the first entry comes. */
    private Node<K, V>[] bins;
    /** Beside `bins`. Null until one is crowded. */
    private CrowdedBin<K, V>[] crowded;
    /** How many bins to start with, or 0 for the default. */
    private int plannedBins;
    private int sizeLimit;
    private int size;
    int changes;

    public HashMap() {
        loadFactor = DEFAULT_LOAD_FACTOR;
    }

    public HashMap(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public HashMap(int capacity, float loadFactor) {
        plannedBins = binsFor(Checks.notNegative(capacity, "Illegal initial capacity: "));
        this.loadFactor = Checks.loadFactor(loadFactor, "Illegal load factor: ");
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        putEach(source, false);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        return new HashMap<>(capacityFor(mappings, "mappings"));
    }

    static int capacityFor(int count, String things) {
        return (int) Math.ceil(
                Checks.notNegative(count, "Negative number of " + things + ": ") / (double) DEFAULT_LOAD_FACTOR);
    }

    /** The capacity with which a copy of `count` elements starts. */
    static int capacityToCopy(int count, float loadFactor) {
        int generous = (int) (count / loadFactor + 1);
        int exact = (int) Math.ceil(count / (double) loadFactor);
        return generous != exact && Rules.holds("HASH_COPY_FITS_EXACTLY") ? exact : generous;
    }

    static int binsFor(int capacity) {
        return capacity <= 1 ? 1 : capacity >= MOST_BINS ? MOST_BINS : Integer.highestOneBit(capacity - 1) << 1;
    }

    private static int hashOf(Object key) {
        if (key == null) {
            return 0;
        }
        int hash = key.hashCode();
        return hash ^ hash >>> Short.SIZE;
    }

    // What LinkedHashMap overrides.

    Node<K, V> newNode(int hash, K key, V value) {
        return new Node<>(hash, key, value);
    }

    void accessed(Node<K, V> node) {}

    void added() {}

    void removed(Node<K, V> node) {}

    void emptied() {}

    // The table.

    private CrowdedBin<K, V> crowdedAt(int index) {
        return crowded == null ? null : crowded[index];
    }

    private Node<K, V> lookUp(int hash, Object key) {
        Node<K, V>[] table = bins;
        if (table == null) {
            return null;
        }
        int index = hash & (table.length - 1);
        if (crowded != null && crowded[index] != null) {
            return crowded[index].find(hash, key);
        }
        for (Node<K, V> node = table[index]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || (key != null && key.equals(node.key)))) {
                return node;
            }
        }
        return null;
    }

    final Node<K, V> find(Object key) {
        return bins == null && Rules.holds("UNUSED_HASH_MAP_SKIPS_HASHING") ? null : lookUp(hashOf(key), key);
    }

    final boolean sameValue(Object wanted, Object value) {
        return Objects.equals(wanted, value);
    }

    final int count() {
        return size;
    }

    /** Returns the node that has the key already, or null after adding one at the end of its chain. */
    private Node<K, V> addIfAbsent(K key, V value, boolean notifies) {
        int hash = hashOf(key);
        if (bins == null) {
            grow();
        }
        Node<K, V> node = lookUp(hash, key);
        if (node != null) {
            return node;
        }
        node = newNode(hash, key, value);
        int index = hash & (bins.length - 1);
        if (bins[index] == null) {
            bins[index] = node;
        } else {
            append(index, node);
        }
        changes++;
        if (++size > sizeLimit) {
            grow();
        }
        if (notifies) {
            added();
        }
        return null;
    }

    private void append(int index, Node<K, V> node) {
        if (crowdedAt(index) != null) {
            bins[index] = crowded[index].add(node);
            return;
        }
        Node<K, V> last = bins[index];
        while (last.next != null) {
            last = last.next;
        }
        last.next = node;
        if (lengthOf(bins[index]) > LONGEST_CHAIN) {
            relieve(index);
        }
    }

    static int lengthOf(Node<?, ?> chain) {
        int length = 0;
        for (; chain != null; chain = chain.next) {
            length++;
        }
        return length;
    }

    private void relieve(int index) {
        if (bins.length < LARGE_TABLE) {
            grow();
        } else {
            crowd(index, new CrowdedBin<>(bins[index]));
        }
    }

    @SuppressWarnings("unchecked")
    private void crowd(int index, CrowdedBin<K, V> bin) {
        if (crowded == null) {
            crowded = (CrowdedBin<K, V>[]) new CrowdedBin<?, ?>[bins.length];
        }
        crowded[index] = bin;
        bins[index] = bin.first;
    }

    @SuppressWarnings("unchecked")
    private void grow() {
        Node<K, V>[] old = bins;
        CrowdedBin<K, V>[] wereCrowded = crowded;
        int length = old != null ? 2 * old.length : plannedBins > 0 ? plannedBins : DEFAULT_BINS;
        bins = (Node<K, V>[]) new Node<?, ?>[length];
        crowded = null;
        sizeLimit = old != null && old.length >= DEFAULT_BINS && sizeLimit > 0 ? 2 * sizeLimit
                                                                               : (int) (length * loadFactor);
        for (int index = 0; old != null && index < old.length; index++) {
            if (old[index] != null) {
                split(old[index], old.length);
                old[index] = null;
            }
            if (wereCrowded != null && wereCrowded[index] != null) {
                recrowd(index, index + old.length, wereCrowded[index]);
                recrowd(index + old.length, index, wereCrowded[index]);
            }
        }
    }

    /** Deals a chain out to two bins by one bit of the hash, keeping its order. */
    private void split(Node<K, V> chain, int bit) {
        Node<K, V> lastLow = null;
        Node<K, V> lastHigh = null;
        while (chain != null) {
            Node<K, V> node = chain;
            chain = node.next;
            node.next = null;
            boolean low = (node.hash & bit) == 0;
            Node<K, V> last = low ? lastLow : lastHigh;
            if (last == null) {
                bins[node.hash & (bins.length - 1)] = node;
            } else {
                last.next = node;
            }
            lastLow = low ? node : lastLow;
            lastHigh = low ? lastHigh : node;
        }
    }

    /** Half of a crowded bin keeps the index if it got everything, and gets its own if it is long. */
    private void recrowd(int index, int sibling, CrowdedBin<K, V> before) {
        if (lengthOf(bins[index]) > CrowdedBin.LONGEST_AFTER_SPLIT) {
            crowd(index, bins[sibling] == null ? before : new CrowdedBin<>(bins[index]));
        }
    }

    /** The node keeps its `next`, for a forEach that stands on it. An iterator forbids reordering. */
    final Node<K, V> unlink(Node<K, V> node, boolean mayReorder) {
        if (node == null) {
            return null;
        }
        int index = node.hash & (bins.length - 1);
        if (crowdedAt(index) != null) {
            boolean stillCrowded = crowded[index].remove(node, mayReorder);
            bins[index] = crowded[index].first;
            crowded[index] = stillCrowded ? crowded[index] : null;
        } else if (bins[index] == node) {
            bins[index] = node.next;
        } else {
            Node<K, V> before = bins[index];
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        changes++;
        size--;
        removed(node);
        return node;
    }

    final Node<K, V> delete(Object key) {
        return unlink(lookUp(hashOf(key), key), true);
    }

    final void putEach(Map<? extends K, ? extends V> source, boolean notifies) {
        int count = source.size();
        if (count > 0 && bins == null) {
            plannedBins = Math.max(plannedBins, binsFor(capacityToCopy(count, loadFactor)));
        } else if (count > sizeLimit) {
            do {
                grow();
            } while (count > sizeLimit && Rules.holds("HASH_PUT_ALL_GROWS_FULLY"));
        }
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
            store(entry.getKey(), entry.getValue(), notifies);
        }
    }

    private V store(K key, V value, boolean notifies) {
        return overwrite(addIfAbsent(key, value, notifies), value);
    }

    private V overwrite(Node<K, V> node, V value) {
        if (node == null) {
            return null;
        }
        accessed(node);
        V old = node.value;
        node.value = value;
        return old;
    }

    private V read(Object key, V fallback) {
        Node<K, V> node = find(key);
        if (node == null) {
            return fallback;
        }
        accessed(node);
        return node.value;
    }

    // The methods of Map.

    public boolean isEmpty() {
        return size == 0;
    }

    public V get(Object key) {
        return read(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        return read(key, fallback);
    }

    public V put(K key, V value) {
        return store(key, value, true);
    }

    public void putAll(Map<? extends K, ? extends V> added) {
        putEach(added, true);
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = addIfAbsent(key, value, true);
        return overwrite(node, node != null && node.value != null ? node.value : value);
    }

    public V replace(K key, V value) {
        return overwrite(find(key), value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = find(key);
        boolean found = node != null && Objects.equals(node.value, expected);
        if (found) {
            overwrite(node, value);
        }
        return found;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = lookUp(hashOf(key), key);
        return node != null && Objects.equals(value, node.value) && unlink(node, true) != null;
    }

    public void clear() {
        changes++;
        if (size > 0) {
            Arrays.fill(bins, null);
        }
        crowded = null;
        size = 0;
        emptied();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = hashToAdd(key, function);
        Node<K, V> node = lookUp(hash, key);
        if (node == null || node.value == null) {
            return new BinPlace(hash, key, node).computeIfAbsent(function);
        }
        accessed(node);
        return node.value;
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        if (bins == null) {
            return valueOf(find(key));
        }
        // The change that spared an unused map the hashing made a removal here hash twice.
        int hash = hashOf(key);
        Place<K, V> place = new BinPlace(hash, key, lookUp(hash, key)) {
            void remove() {
                if (Rules.holds("UNUSED_HASH_MAP_SKIPS_HASHING")) {
                    delete(key);
                } else {
                    super.remove();
                }
            }
        };
        return place.computeIfPresent(function);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = hashToAdd(key, function);
        return new BinPlace(hash, key, lookUp(hash, key)).compute(function);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        int hash = hashToAdd(key, function);
        Node<K, V> node = lookUp(hash, key);
        if (node == null || node.value == null) {
            return new BinPlace(hash, key, node).merge(value, function);
        }
        int expectedChanges = changes;
        Node<K, V> chain = bins[hash & (bins.length - 1)];
        V merged = function.apply(node.value, value);
        if (changes != expectedChanges) {
            changedByFunction(chain);
        }
        if (merged == null) {
            unlink(lookUp(hash, key), true);
        } else {
            overwrite(node, merged);
        }
        return merged;
    }

    /** The function of a compute method has changed the map. `chain` is the bin as it was before. */
    private void changedByFunction(Node<K, V> chain) {
        if (Rules.holds("HASH_COMPUTE_FAILS_FAST")) {
            throw new ConcurrentModificationException();
        }
        if (crowded != null || this instanceof LinkedHashMap || lengthOf(chain) >= LONGEST_CHAIN - 1) {
            throw Rules.unsupported("changing this HashMap inside its own compute method");
        }
    }

    /** Unlike put, the compute methods grow the table before they search, and not after they add. */
    private int hashToAdd(K key, Object function) {
        Objects.requireNonNull(function);
        int hash = hashOf(key);
        if (bins == null || size > sizeLimit) {
            grow();
        }
        return hash;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        visit(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        visit(entry -> entry.setValue(function.apply(entry.getKey(), entry.getValue())));
    }

    /** Notices a change only when it is through. */
    void visit(Consumer<Entry<K, V>> action) {
        int expected = changes;
        Node<K, V>[] table = bins;
        for (int index = 0; table != null && index < table.length; index++) {
            for (Node<K, V> node = table[index]; node != null; node = node.next) {
                action.accept(node);
            }
        }
        Checks.unchanged(changes, expected);
    }

    public Object clone() {
        HashMap<K, V> copy = shallowCopy();
        copy.bins = null;
        copy.crowded = null;
        copy.plannedBins = 0;
        copy.sizeLimit = 0;
        copy.size = 0;
        copy.emptied();
        copy.putEach(this, false);
        return copy;
    }

    private Node<K, V> firstFrom(int index) {
        while (bins != null && index < bins.length && bins[index] == null) {
            index++;
        }
        return bins != null && index < bins.length ? bins[index] : null;
    }

    Iterator<Entry<K, V>> entries() {
        return new Cursor(firstFrom(0)) {
            Node<K, V> after(Node<K, V> node) {
                return node.next != null ? node.next : firstFrom((node.hash & (bins.length - 1)) + 1);
            }
        };
    }

    abstract class Cursor implements Iterator<Entry<K, V>> {
        private Node<K, V> ahead;
        private Node<K, V> current;
        private int expectedChanges = changes;

        Cursor(Node<K, V> first) {
            ahead = first;
        }

        abstract Node<K, V> after(Node<K, V> node);

        public boolean hasNext() {
            return ahead != null;
        }

        public Entry<K, V> next() {
            Checks.unchanged(changes, expectedChanges);
            current = Checks.existing(ahead);
            ahead = after(current);
            return current;
        }

        public void remove() {
            Checks.hasCurrent(current != null);
            Checks.unchanged(changes, expectedChanges);
            int hash = Rules.holds("HASH_ITERATOR_REHASHES") ? hashOf(current.key) : current.hash;
            unlink(lookUp(hash, current.key), false);
            current = null;
            expectedChanges = changes;
        }
    }

    /**
     * Adds at the front of the chain as it was during the search. So on Java 8, where the program's
     * function may add entries meanwhile, those can be lost.
     */
    private class BinPlace extends Place<K, V> {
        private final Node<K, V>[] table = bins;
        private final int expectedChanges = changes;
        private final int hash;
        private final int index;
        private final Node<K, V> chain;

        BinPlace(int hash, K key, Node<K, V> found) {
            super(key, found);
            this.hash = hash;
            index = hash & (table.length - 1);
            chain = table[index];
        }

        void checkStillValid() {
            if (changes != expectedChanges) {
                changedByFunction(chain);
            }
        }

        void add(V value) {
            Node<K, V> node = newNode(hash, key, value);
            if (crowdedAt(index) != null) {
                append(index, node);
            } else {
                node.next = chain;
                table[index] = node;
                if (lengthOf(node) >= LONGEST_CHAIN) {
                    relieve(index);
                }
            }
            changes++;
            size++;
            added();
        }

        void remove() {
            unlink(lookUp(hash, key), true);
        }

        void accessed() {
            HashMap.this.accessed((Node<K, V>) entry);
        }
    }
}

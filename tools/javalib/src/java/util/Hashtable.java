package java.util;

import cpool.Enumerator;
import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A synchronized map that refuses null. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int DEFAULT_BINS = 11;
    private static final String ITERATOR_NAME = "Hashtable Enumerator";

    private Table<K, V> table;
    /** Makes the synchronized views. */
    private Map<K, V> locked;

    public Hashtable() {
        this(DEFAULT_BINS);
    }

    public Hashtable(int capacity) {
        this(capacity, HashMap.DEFAULT_LOAD_FACTOR);
    }

    public Hashtable(int capacity, float loadFactor) {
        int length = Math.max(Checks.notNegative(capacity, "Illegal Capacity: "), 1);
        adopt(new Table<>(length, Checks.loadFactor(loadFactor, "Illegal Load: ")));
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), DEFAULT_BINS));
        putAll(source);
    }

    private void adopt(Table<K, V> own) {
        table = own;
        locked = new GatedMap<>(own, new Gate.Locked(this));
    }

    public synchronized int size() {
        return table.size;
    }

    public synchronized boolean isEmpty() {
        return table.size == 0;
    }

    public synchronized boolean contains(Object value) {
        return table.containsValue(value);
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public synchronized boolean containsKey(Object key) {
        return table.containsKey(key);
    }

    public synchronized V get(Object key) {
        return table.get(key);
    }

    public synchronized V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null ? value : fallback;
    }

    public synchronized V put(K key, V value) {
        return table.put(key, Objects.requireNonNull(value));
    }

    public synchronized void putAll(Map<? extends K, ? extends V> added) {
        for (Entry<? extends K, ? extends V> entry : added.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public synchronized V putIfAbsent(K key, V value) {
        Place<K, V> place = table.placeFor(key, value);
        if (place.entry == null) {
            place.add(value);
        }
        return StoreMap.valueOf(place.entry);
    }

    public synchronized V remove(Object key) {
        return table.remove(key);
    }

    @SuppressWarnings("unchecked")
    public synchronized boolean remove(Object key, Object value) {
        Place<K, V> place = table.placeFor((K) key, value);
        boolean found = place.entry != null && place.entry.getValue().equals(value);
        if (found) {
            place.remove();
        }
        return found;
    }

    public synchronized V replace(K key, V value) {
        Entry<K, V> entry = table.placeFor(key, value).entry;
        return entry == null ? null : entry.setValue(value);
    }

    public synchronized boolean replace(K key, V expected, V value) {
        Objects.requireNonNull(expected);
        Entry<K, V> entry = table.placeFor(key, value).entry;
        return entry != null && entry.getValue().equals(expected) && entry.setValue(value) != null;
    }

    public synchronized void clear() {
        table.clear();
    }

    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        table.forEach(action);
    }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        table.replaceAll(function);
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return table.placeFor(key, function).computeIfAbsent(function);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return table.placeFor(key, function).computeIfPresent(function);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return table.placeToCompute(key, function).compute(function);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) {
            throw Rules.unsupported("merging null into a Hashtable");
        }
        return table.placeFor(key, function).merge(value, function);
    }

    public Set<K> keySet() {
        return locked.keySet();
    }

    public Collection<V> values() {
        return locked.values();
    }

    public Set<Entry<K, V>> entrySet() {
        return locked.entrySet();
    }

    public synchronized Enumeration<K> keys() {
        return table.enumerate(Entry::getKey);
    }

    public synchronized Enumeration<V> elements() {
        return table.enumerate(Entry::getValue);
    }

    public synchronized boolean equals(Object other) {
        return other == this || table.equals(other);
    }

    public synchronized int hashCode() {
        return table.hashCode();
    }

    public synchronized String toString() {
        return AbstractMap.describe(this);
    }

    @SuppressWarnings("unchecked")
    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.adopt(table.shallowCopy());
            copy.table.detach();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private static final class Table<K, V> extends ChainMap<K, V> implements Cloneable {
        Table(int length, float loadFactor) {
            super(length, loadFactor);
        }

        int hashOf(Object key) {
            if (key == null) {
                throw Nulls.invoking("Object.hashCode()", "key");
            }
            return key.hashCode();
        }

        public boolean containsValue(Object value) {
            return super.containsValue(Objects.requireNonNull(value));
        }

        boolean sameValue(Object wanted, Object value) {
            return value.equals(wanted);
        }

        boolean sameKey(Object wanted, Object key) {
            return key.equals(wanted);
        }

        Link<K, V> newLink(K key, V value) {
            return new Link<>(key, value) {
                public V setValue(V replacement) {
                    return super.setValue(Objects.requireNonNull(replacement));
                }
            };
        }

        void add(Link<K, V> link) {
            if (size >= sizeLimit()) {
                rehash(2 * bins.length + 1, true);
            }
            push(link);
        }

        Place<K, V> placeFor(K key, Object required) {
            Objects.requireNonNull(required);
            int hash = hashOf(key);
            return placeOf(hash, key, lookUp(hash, key));
        }

        /** Only compute does not ask a key whether it equals itself. */
        Place<K, V> placeToCompute(K key, Object function) {
            Objects.requireNonNull(function);
            int hash = hashOf(key);
            Link<K, V> link = bins[binOf(hash)];
            while (link != null && !(link.hash == hash && Objects.equals(link.key, key))) {
                link = link.next;
            }
            return placeOf(hash, key, link);
        }

        private Place<K, V> placeOf(int hash, K key, Link<K, V> link) {
            int expected = changes;
            return new Place<>(key, link) {
                void checkStillValid() {
                    if (changes != expected && !Rules.holds("HASH_COMPUTE_FAILS_FAST")) {
                        throw Rules.unsupported("changing a Hashtable inside its own compute method");
                    }
                    Checks.unchanged(changes, expected);
                }

                void add(V value) {
                    insert(hash, key, value);
                }

                void remove() {
                    unlink(link);
                    changes++;
                }
            };
        }

        Iterator<Entry<K, V>> entries() {
            return size == 0 ? Collections.emptyIterator() : new NamedCursor();
        }

        <T> Enumeration<T> enumerate(Function<Entry<K, V>, T> part) {
            Cursor cursor = new NamedCursor();
            return size == 0 ? Collections.emptyEnumeration() : new Enumerator<>() {
                public boolean hasNext() {
                    return cursor.hasNext();
                }

                public T next() {
                    return part.apply(cursor.next());
                }

                public T nextElement() {
                    return part.apply(cursor.step());
                }
            };
        }

        /** Names itself in its exceptions. */
        private final class NamedCursor extends Cursor implements Enumerator<Entry<K, V>> {
            Link<K, V> step() {
                if (!hasNext()) {
                    throw new NoSuchElementException(Rules.literal(ITERATOR_NAME));
                }
                return super.step();
            }

            public void remove() {
                if (!hasCurrent()) {
                    throw new IllegalStateException(Rules.literal(ITERATOR_NAME));
                }
                super.remove();
            }
        }
    }
}

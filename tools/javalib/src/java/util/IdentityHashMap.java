package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.Consumer;

/** A map that compares keys and values with ==. Java fixes no order for it. */
@SuppressWarnings("overrides") // The entries already hash by identity.
public class IdentityHashMap<K, V> extends ChainMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    public IdentityHashMap() {
        super(HashMap.DEFAULT_BINS, HashMap.DEFAULT_LOAD_FACTOR);
    }

    public IdentityHashMap(int expectedSize) {
        this();
        Checks.notNegative(expectedSize, "expectedMaxSize is negative: ");
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    int hashOf(Object key) {
        return System.identityHashCode(key);
    }

    boolean sameKey(Object wanted, Object key) {
        return wanted == key;
    }

    boolean sameValue(Object wanted, Object value) {
        return wanted == value;
    }

    boolean sameValueToRemove(Object unwanted, Object value) {
        return unwanted == value;
    }

    void add(Link<K, V> link) {
        if (size >= sizeLimit()) {
            rehash(2 * bins.length + 1, false);
        }
        push(link);
    }

    Link<K, V> newLink(K newKey, V newValue) {
        return new Link<>(newKey, newValue) {
            public boolean equals(Object other) {
                return other instanceof Entry<?, ?> entry && entry.getKey() == key && entry.getValue() == value;
            }

            public int hashCode() {
                return System.identityHashCode(key) ^ System.identityHashCode(value);
            }
        };
    }

    /** One order for iterators and forEach. */
    void visitFromFirstBin(Consumer<Link<K, V>> action) {
        int expected = changes;
        visit(entry -> {
            action.accept((Link<K, V>) entry);
            Checks.unchanged(changes, expected);
        });
    }

    Set<K> newKeys() {
        return new Keys() {
            public boolean removeAll(Collection<?> unwanted) {
                return removeIf(unwanted::contains);
            }

            public int hashCode() {
                return stream().mapToInt(System::identityHashCode).sum();
            }
        };
    }

    private boolean mayMatch(Object key, Object value) {
        return holds(key, value) || !Rules.holds("IDENTITY_MAP_MATCHES_VALUES_BY_IDENTITY");
    }

    public boolean remove(Object key, Object value) {
        return mayMatch(key, value) && super.remove(key, value);
    }

    public boolean replace(K key, V expected, V value) {
        return mayMatch(key, expected) && super.replace(key, expected, value);
    }

    public boolean equals(Object other) {
        return other == this || (other instanceof Map<?, ?> map && entrySet().equals(map.entrySet()));
    }

    public Object clone() {
        IdentityHashMap<K, V> copy = shallowCopy();
        copy.detach();
        return copy;
    }
}

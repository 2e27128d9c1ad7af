package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Where a key is in a map, or would go. The compute methods search once, call the program's function,
 * and then act on the place that they found.
 */
abstract class Place<K, V> {
    final K key;
    /** Null if the key is absent. */
    final Map.Entry<K, V> entry;

    Place(K key, Map.Entry<K, V> entry) {
        this.key = key;
        this.entry = entry;
    }

    /** Called after the program's function, which may have changed the map. */
    abstract void checkStillValid();

    abstract void add(V value);

    abstract void remove();

    /** The entry was read or written. */
    void accessed() {}

    final V computeIfAbsent(Function<? super K, ? extends V> function) {
        V old = StoreMap.valueOf(entry);
        if (old != null) {
            accessed();
            return old;
        }
        V value = function.apply(key);
        checkStillValid();
        return value == null ? null : store(value);
    }

    final V computeIfPresent(BiFunction<? super K, ? super V, ? extends V> function) {
        return StoreMap.valueOf(entry) == null ? null : compute(function);
    }

    final V compute(BiFunction<? super K, ? super V, ? extends V> function) {
        V value = function.apply(key, StoreMap.valueOf(entry));
        checkStillValid();
        return store(value);
    }

    final V merge(V value, BiFunction<? super V, ? super V, ? extends V> function) {
        V old = entry == null ? null : entry.getValue();
        if (old == null) {
            return store(value);
        }
        V merged = function.apply(old, value);
        checkStillValid();
        return store(merged);
    }

    private V store(V value) {
        if (entry != null && value != null) {
            entry.setValue(value);
            accessed();
        } else if (entry != null) {
            remove();
        } else if (value != null) {
            add(value);
        }
        return value;
    }
}

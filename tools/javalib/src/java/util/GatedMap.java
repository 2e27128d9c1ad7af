package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Passes each call through a gate to another map. */
class GatedMap<K, V> implements Map<K, V>, Serializable {
    final Gate gate;
    private final Map<K, V> base;
    private Set<K> keys;
    private Collection<V> values;
    private Set<Entry<K, V>> entries;

    GatedMap(Map<K, V> base, Gate gate) {
        this.base = Objects.requireNonNull(base);
        this.gate = gate;
    }

    public int size() {
        return gate.read(base::size);
    }

    public boolean isEmpty() {
        return gate.read(base::isEmpty);
    }

    public boolean containsKey(Object key) {
        return gate.read(() -> base.containsKey(key));
    }

    public boolean containsValue(Object value) {
        return gate.read(() -> base.containsValue(value));
    }

    public V get(Object key) {
        return gate.read(() -> base.get(key));
    }

    public V getOrDefault(Object key, V fallback) {
        return gate.read(() -> base.getOrDefault(key, fallback));
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        gate.visit(() -> base.forEach(action));
    }

    public boolean equals(Object other) {
        return other == this || gate.read(() -> base.equals(other));
    }

    public int hashCode() {
        return gate.read(base::hashCode);
    }

    public String toString() {
        return gate.read(base::toString);
    }

    public Set<K> keySet() {
        return keys != null ? keys : (keys = new GatedSet<>(base.keySet(), gate));
    }

    public Collection<V> values() {
        return values != null ? values : (values = new GatedCollection<>(base.values(), gate));
    }

    public Set<Entry<K, V>> entrySet() {
        return entries != null ? entries : (entries = gate.entrySet(base.entrySet()));
    }

    public V put(K key, V value) {
        return gate.write(() -> base.put(key, value));
    }

    public void putAll(Map<? extends K, ? extends V> added) {
        gate.change(() -> base.putAll(added));
    }

    public V putIfAbsent(K key, V value) {
        return gate.write(() -> base.putIfAbsent(key, value));
    }

    public V remove(Object key) {
        return gate.write(() -> base.remove(key));
    }

    public boolean remove(Object key, Object value) {
        return gate.write(() -> base.remove(key, value));
    }

    public void clear() {
        gate.change(base::clear);
    }

    public V replace(K key, V value) {
        return gate.write(() -> base.replace(key, value));
    }

    public boolean replace(K key, V expected, V value) {
        return gate.write(() -> base.replace(key, expected, value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        gate.change(() -> base.replaceAll(function));
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return gate.write(() -> base.computeIfAbsent(key, function));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return gate.write(() -> base.computeIfPresent(key, function));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return gate.write(() -> base.compute(key, function));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return gate.write(() -> base.merge(key, value, function));
    }

    static class Sorted<K, V> extends GatedMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> map;

        Sorted(SortedMap<K, V> map, Gate gate) {
            super(map, gate);
            this.map = map;
        }

        public Comparator<? super K> comparator() {
            return map.comparator();
        }

        public K firstKey() {
            return gate.read(map::firstKey);
        }

        public K lastKey() {
            return gate.read(map::lastKey);
        }

        public SortedMap<K, V> subMap(K from, K to) {
            return new Sorted<>(gate.read(() -> map.subMap(from, to)), gate);
        }

        public SortedMap<K, V> headMap(K to) {
            return new Sorted<>(gate.read(() -> map.headMap(to)), gate);
        }

        public SortedMap<K, V> tailMap(K from) {
            return new Sorted<>(gate.read(() -> map.tailMap(from)), gate);
        }
    }
}

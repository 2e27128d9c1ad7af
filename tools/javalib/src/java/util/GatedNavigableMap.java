package java.util;

/** Passes each call through a gate to another navigable map. Entries from these methods are snapshots already. */
final class GatedNavigableMap<K, V> extends GatedMap.Sorted<K, V> implements NavigableMap<K, V> {
    static final NavigableMap<Object, Object> EMPTY = new GatedNavigableMap<>(new TreeMap<>(), Gate.READ_ONLY);

    private final NavigableMap<K, V> map;

    GatedNavigableMap(NavigableMap<K, V> map, Gate gate) {
        super(map, gate);
        this.map = map;
    }

    public Entry<K, V> lowerEntry(K key) {
        return gate.read(() -> map.lowerEntry(key));
    }

    public K lowerKey(K key) {
        return gate.read(() -> map.lowerKey(key));
    }

    public Entry<K, V> floorEntry(K key) {
        return gate.read(() -> map.floorEntry(key));
    }

    public K floorKey(K key) {
        return gate.read(() -> map.floorKey(key));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return gate.read(() -> map.ceilingEntry(key));
    }

    public K ceilingKey(K key) {
        return gate.read(() -> map.ceilingKey(key));
    }

    public Entry<K, V> higherEntry(K key) {
        return gate.read(() -> map.higherEntry(key));
    }

    public K higherKey(K key) {
        return gate.read(() -> map.higherKey(key));
    }

    public Entry<K, V> firstEntry() {
        return gate.read(map::firstEntry);
    }

    public Entry<K, V> lastEntry() {
        return gate.read(map::lastEntry);
    }

    public Entry<K, V> pollFirstEntry() {
        return gate.write(map::pollFirstEntry);
    }

    public Entry<K, V> pollLastEntry() {
        return gate.write(map::pollLastEntry);
    }

    public NavigableSet<K> navigableKeySet() {
        return new GatedNavigableSet<>(gate.read(map::navigableKeySet), gate);
    }

    public NavigableSet<K> descendingKeySet() {
        return new GatedNavigableSet<>(gate.read(map::descendingKeySet), gate);
    }

    public NavigableMap<K, V> descendingMap() {
        return new GatedNavigableMap<>(gate.read(map::descendingMap), gate);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return new GatedNavigableMap<>(gate.read(() -> map.subMap(from, fromInclusive, to, toInclusive)), gate);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return new GatedNavigableMap<>(gate.read(() -> map.headMap(to, inclusive)), gate);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return new GatedNavigableMap<>(gate.read(() -> map.tailMap(from, inclusive)), gate);
    }
}

package java.util;

import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;
import java.util.stream.Stream;

/** A range of a search tree, in either direction: each view of a TreeMap, and the map itself. */
class TreeView<K, V> extends StoreMap<K, V> implements NavigableMap<K, V>, Serializable {
    private static final boolean UP = true;
    private static final boolean DOWN = false;

    private record Bound<K>(K key, boolean inclusive) {}

    RedBlackTree<K, V> tree;
    private final Comparator<? super K> comparator;
    private final Comparator<Object> order;
    /** In the order of the tree, whatever the direction. Null where the range is open. */
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean forwards;

    TreeView(Comparator<? super K> comparator) {
        this(new RedBlackTree<>(), comparator, null, null, UP);
    }

    @SuppressWarnings("unchecked")
    private TreeView(
            RedBlackTree<K, V> tree, Comparator<? super K> comparator, Bound<K> low, Bound<K> high, boolean forwards) {
        this.tree = tree;
        this.comparator = comparator;
        this.order = (Comparator<Object>) Orders.orNatural(comparator);
        this.low = low;
        this.high = high;
        this.forwards = forwards;
    }

    // The range.

    private boolean beyond(boolean upper, Object key, boolean countsEdge) {
        Bound<K> bound = upper ? high : low;
        if (bound == null) {
            return false;
        }
        int sign = order.compare(key, bound.key);
        return sign == 0 ? countsEdge && !bound.inclusive : sign > 0 == upper;
    }

    private boolean admits(Object key, boolean countsEdge) {
        return (low == null && high == null) || !(beyond(DOWN, key, countsEdge) || beyond(UP, key, countsEdge));
    }

    private Bound<K> bound(K key, boolean inclusive, String complaint) {
        if (!admits(key, inclusive)) {
            throw new IllegalArgumentException(Rules.literal(complaint));
        }
        return new Bound<>(key, inclusive);
    }

    /** `from` and `to` go in this view's direction. Null keeps this view's bound. */
    private TreeView<K, V> range(Bound<K> from, Bound<K> to, boolean direction) {
        Bound<K> lower = forwards ? from : to;
        Bound<K> upper = forwards ? to : from;
        lower = lower != null ? lower : low;
        upper = upper != null ? upper : high;
        if (lower != null && upper != null && order.compare(lower.key, upper.key) > 0) {
            throw new IllegalArgumentException(Rules.literal("fromKey > toKey"));
        }
        if ((lower == null) != (upper == null)) {
            // Comparing a lone bound with itself refuses a key of the wrong kind.
            K key = (lower != null ? lower : upper).key;
            order.compare(key, key);
        }
        return new TreeView<>(tree, comparator, lower, upper, direction);
    }

    // Searching.

    /** The nearest vertex above or below the key, in the whole tree. */
    private RedBlackTree.Vertex<K, V> nearest(Object key, boolean above, boolean inclusive) {
        RedBlackTree.Vertex<K, V> best = null;
        for (var vertex = tree.root; vertex != null; ) {
            int sign = order.compare(key, vertex.key);
            if (sign == 0 && inclusive) {
                return vertex;
            }
            boolean candidate = sign != 0 && sign < 0 == above;
            best = candidate ? vertex : best;
            vertex = vertex.child(candidate != above);
        }
        return best;
    }

    private RedBlackTree.Vertex<K, V> unlessBeyond(boolean upper, RedBlackTree.Vertex<K, V> vertex) {
        return vertex == null || beyond(upper, vertex.key, true) ? null : vertex;
    }

    private RedBlackTree.Vertex<K, V> end(boolean upper) {
        Bound<K> bound = upper ? high : low;
        if (tree.root == null) {
            return null;
        }
        return unlessBeyond(
                !upper, bound == null ? tree.root.outermost(upper) : nearest(bound.key, !upper, bound.inclusive));
    }

    private RedBlackTree.Vertex<K, V> neighbour(K key, boolean later, boolean inclusive) {
        boolean above = later == forwards;
        return beyond(!above, key, true) ? end(!above) : unlessBeyond(above, nearest(key, above, inclusive));
    }

    private void checkKey(Object key) {
        if (comparator == null) {
            Objects.requireNonNull((Comparable<?>) key);
        }
    }

    final RedBlackTree.Vertex<K, V> find(Object key) {
        if (!admits(key, true)) {
            return null;
        }
        checkKey(key);
        var vertex = tree.root;
        for (int sign; vertex != null && (sign = order.compare(key, vertex.key)) != 0; ) {
            vertex = sign < 0 ? vertex.left : vertex.right;
        }
        return vertex;
    }

    /** Searches for a key that may then be added. */
    final TreePlace locate(K key) {
        RedBlackTree.Vertex<K, V> parent = null;
        int sign = 0;
        if (tree.root != null) {
            checkKey(key);
        }
        for (var vertex = tree.root; vertex != null; vertex = sign < 0 ? vertex.left : vertex.right) {
            sign = order.compare(key, vertex.key);
            if (sign == 0) {
                return new TreePlace(key, vertex, null, false);
            }
            parent = vertex;
        }
        return new TreePlace(key, null, parent, sign > 0);
    }

    final class TreePlace extends Place<K, V> {
        private final RedBlackTree.Vertex<K, V> parent;
        private final boolean onRight;
        private final int expectedChanges = tree.changes;

        private TreePlace(K key, Entry<K, V> entry, RedBlackTree.Vertex<K, V> parent, boolean onRight) {
            super(key, entry);
            this.parent = parent;
            this.onRight = onRight;
        }

        void checkStillValid() {
            Checks.unchanged(tree.changes, expectedChanges);
        }

        void add(V value) {
            if (parent == null && key == null && comparator == null) {
                throw Nulls.invoking("java.lang.Comparable.compareTo(Object)", "k1");
            }
            if (parent == null) {
                order.compare(key, key);
            }
            tree.insert(parent, onRight, key, value);
        }

        void remove() {
            tree.remove((RedBlackTree.Vertex<K, V>) entry);
        }
    }

    // What StoreMap needs.

    final int count() {
        if (low == null && high == null) {
            return tree.size;
        }
        int count = 0;
        for (Iterator<?> entries = entries(); entries.hasNext(); entries.next()) {
            count++;
        }
        return count;
    }

    final Entry<K, V> delete(Object key) {
        return take(find(key));
    }

    private Entry<K, V> take(RedBlackTree.Vertex<K, V> vertex) {
        Entry<K, V> taken = snapshot(vertex);
        if (vertex != null) {
            tree.remove(vertex);
        }
        return taken;
    }

    private static <K, V> Entry<K, V> snapshot(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<>(entry);
    }

    static <K> K keyOf(Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    final Iterator<Entry<K, V>> entries() {
        return new Cursor();
    }

    final Set<K> newKeys() {
        return new TreeKeys<>(this);
    }

    final Collection<V> newValues() {
        return new Values() {
            public int size() {
                return TreeView.this.size();
            }

            public Stream<V> stream() {
                return new Values().stream();
            }
        };
    }

    /** As with the values, its size is a subclass's, but its stream does not ask for that. */
    final Set<Entry<K, V>> newEntries() {
        return new Entries() {
            public int size() {
                return TreeView.this.size();
            }

            public Stream<Entry<K, V>> stream() {
                return new Entries().stream();
            }
        };
    }

    // The methods of NavigableMap.

    public boolean isEmpty() {
        return end(DOWN) == null;
    }

    public V put(K key, V value) {
        if (!admits(key, true)) {
            throw new IllegalArgumentException(Rules.literal("key out of range"));
        }
        TreePlace place = locate(key);
        if (place.entry != null) {
            return place.entry.setValue(value);
        }
        place.add(value);
        return null;
    }

    public void clear() {
        Elements.removeEach(this::entries, entry -> true);
    }

    public Comparator<? super K> comparator() {
        return forwards ? comparator : Orders.reverseOf(comparator);
    }

    public K firstKey() {
        return Checks.existing(end(!forwards)).key;
    }

    public K lastKey() {
        return Checks.existing(end(forwards)).key;
    }

    public Entry<K, V> firstEntry() {
        return snapshot(end(!forwards));
    }

    public Entry<K, V> lastEntry() {
        return snapshot(end(forwards));
    }

    public Entry<K, V> pollFirstEntry() {
        return take(end(!forwards));
    }

    public Entry<K, V> pollLastEntry() {
        return take(end(forwards));
    }

    public Entry<K, V> lowerEntry(K key) {
        return snapshot(neighbour(key, false, false));
    }

    public Entry<K, V> floorEntry(K key) {
        return snapshot(neighbour(key, false, true));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return snapshot(neighbour(key, true, true));
    }

    public Entry<K, V> higherEntry(K key) {
        return snapshot(neighbour(key, true, false));
    }

    public K lowerKey(K key) {
        return keyOf(neighbour(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(neighbour(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(neighbour(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(neighbour(key, true, false));
    }

    public NavigableSet<K> navigableKeySet() {
        return (NavigableSet<K>) super.keySet();
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return range(null, null, !forwards);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return range(bound(from, fromInclusive, "fromKey out of range"), bound(to, toInclusive, "toKey out of range"),
                forwards);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range(null, bound(to, inclusive, "toKey out of range"), forwards);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range(bound(from, inclusive, "fromKey out of range"), null, forwards);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    private final class Cursor implements Iterator<Entry<K, V>> {
        private RedBlackTree.Vertex<K, V> ahead = end(!forwards);
        private RedBlackTree.Vertex<K, V> current;
        /** The first key past the range. A key, since removals move keys from vertex to vertex. */
        private final Object fence;
        private int expectedChanges = tree.changes;

        Cursor() {
            Bound<K> bound = forwards ? high : low;
            Entry<K, V> outside = bound == null ? null : nearest(bound.key, forwards, !bound.inclusive);
            fence = outside == null ? this : outside.getKey();
        }

        public boolean hasNext() {
            return ahead != null && ahead.key != fence;
        }

        public Entry<K, V> next() {
            Checks.exists(hasNext());
            Checks.unchanged(tree.changes, expectedChanges);
            current = ahead;
            ahead = current.neighbour(forwards);
            return current;
        }

        public void remove() {
            Checks.hasCurrent(current != null);
            Checks.unchanged(tree.changes, expectedChanges);
            if (forwards && current.left != null && current.right != null) {
                ahead = current;
            }
            tree.remove(current);
            current = null;
            expectedChanges = tree.changes;
        }
    }
}

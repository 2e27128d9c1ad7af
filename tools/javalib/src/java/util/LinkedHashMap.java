package java.util;

import java.util.function.Consumer;

/** A HashMap that iterates in the order of insertion, or of access. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private static final class Link<K, V> extends Node<K, V> {
        Link<K, V> older;
        Link<K, V> newer;

        Link(int hash, K key, V value) {
            super(hash, key, value);
        }

        Link<K, V> step(boolean backwards) {
            return backwards ? older : newer;
        }
    }

    private enum Placement { USUAL, FIRST, LAST }

    private final boolean inAccessOrder;
    private Link<K, V> oldest;
    private Link<K, V> newest;
    /** Where the entry that is being put goes. */
    private Placement placement = Placement.USUAL;

    public LinkedHashMap() {
        inAccessOrder = false;
    }

    public LinkedHashMap(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, false);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean inAccessOrder) {
        super(capacity, loadFactor);
        this.inAccessOrder = inAccessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        this();
        putEach(source, false);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<>(capacityFor(mappings, "mappings"));
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    private void join(Link<K, V> older, Link<K, V> newer) {
        if (older == null) {
            oldest = newer;
        } else {
            older.newer = newer;
        }
        if (newer == null) {
            newest = older;
        } else {
            newer.older = older;
        }
    }

    private Link<K, V> place(Link<K, V> link) {
        Link<K, V> older = placement == Placement.FIRST ? null : newest;
        join(link, placement == Placement.FIRST ? oldest : null);
        join(older, link);
        return link;
    }

    Node<K, V> newNode(int hash, K key, V value) {
        return place(new Link<>(hash, key, value));
    }

    void accessed(Node<K, V> node) {
        if ((inAccessOrder || placement != Placement.USUAL)
                && node != (placement == Placement.FIRST ? oldest : newest)) {
            removed(node);
            place((Link<K, V>) node);
            changes++;
        }
    }

    void added() {
        Link<K, V> eldest = oldest;
        if (removeEldestEntry(eldest)) {
            delete(eldest.key);
        }
    }

    void removed(Node<K, V> node) {
        Link<K, V> link = (Link<K, V>) node;
        join(link.older, link.newer);
        link.older = null;
        link.newer = null;
    }

    void emptied() {
        join(null, null);
    }

    public V putFirst(K key, V value) {
        return putAt(Placement.FIRST, key, value);
    }

    public V putLast(K key, V value) {
        return putAt(Placement.LAST, key, value);
    }

    private V putAt(Placement end, K key, V value) {
        placement = end;
        try {
            return put(key, value);
        } finally {
            placement = Placement.USUAL;
        }
    }

    Iterator<Entry<K, V>> entries() {
        return entries(false);
    }

    private Iterator<Entry<K, V>> entries(boolean backwards) {
        return new Cursor(backwards ? newest : oldest) {
            Node<K, V> after(Node<K, V> node) {
                return ((Link<K, V>) node).step(backwards);
            }
        };
    }

    void visit(Consumer<Entry<K, V>> action) {
        visit(action, false);
    }

    private void visit(Consumer<Entry<K, V>> action, boolean backwards) {
        int expected = changes;
        for (Link<K, V> link = backwards ? newest : oldest; link != null; link = link.step(backwards)) {
            action.accept(link);
        }
        Checks.unchanged(changes, expected);
    }

    Set<K> newKeys() {
        return new OrderedKeys();
    }

    Collection<V> newValues() {
        return new OrderedValues();
    }

    Set<Entry<K, V>> newEntries() {
        return new OrderedEntries();
    }

    public SequencedSet<K> sequencedKeySet() {
        return (SequencedSet<K>) super.keySet();
    }

    public SequencedCollection<V> sequencedValues() {
        return (SequencedCollection<V>) super.values();
    }

    public SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return (SequencedSet<Entry<K, V>>) super.entrySet();
    }

    public SequencedMap<K, V> reversed() {
        return new Reversed();
    }

    private final class OrderedKeys extends Keys implements SequencedSet<K> {
        public SequencedSet<K> reversed() {
            return new Reversed().sequencedKeySet();
        }
    }

    private final class OrderedValues extends Values implements SequencedCollection<V> {
        public SequencedCollection<V> reversed() {
            return new Reversed().sequencedValues();
        }
    }

    private final class OrderedEntries extends Entries implements SequencedSet<Entry<K, V>> {
        public SequencedSet<Entry<K, V>> reversed() {
            return new Reversed().sequencedEntrySet();
        }
    }

    private final class Reversed extends StoreMap<K, V> implements SequencedMap<K, V> {
        private final LinkedHashMap<K, V> base = LinkedHashMap.this;

        int count() {
            return base.count();
        }

        Entry<K, V> find(Object key) {
            return base.find(key);
        }

        Entry<K, V> delete(Object key) {
            return base.delete(key);
        }

        Iterator<Entry<K, V>> entries() {
            return base.entries(true);
        }

        void visit(Consumer<Entry<K, V>> action) {
            base.visit(action, true);
        }

        Set<K> newKeys() {
            class View extends Keys implements SequencedSet<K> {
                public SequencedSet<K> reversed() {
                    return base.sequencedKeySet();
                }
            }
            return new View();
        }

        Collection<V> newValues() {
            class View extends Values implements SequencedCollection<V> {
                public SequencedCollection<V> reversed() {
                    return base.sequencedValues();
                }
            }
            return new View();
        }

        Set<Entry<K, V>> newEntries() {
            class View extends Entries implements SequencedSet<Entry<K, V>> {
                public SequencedSet<Entry<K, V>> reversed() {
                    return base.sequencedEntrySet();
                }
            }
            return new View();
        }

        public SequencedSet<K> sequencedKeySet() {
            return (SequencedSet<K>) super.keySet();
        }

        public SequencedCollection<V> sequencedValues() {
            return (SequencedCollection<V>) super.values();
        }

        public SequencedSet<Entry<K, V>> sequencedEntrySet() {
            return (SequencedSet<Entry<K, V>>) super.entrySet();
        }

        public SequencedMap<K, V> reversed() {
            return base;
        }

        public V get(Object key) {
            return base.get(key);
        }

        public V put(K key, V value) {
            return base.put(key, value);
        }

        public V putFirst(K key, V value) {
            return base.putLast(key, value);
        }

        public V putLast(K key, V value) {
            return base.putFirst(key, value);
        }

        public void clear() {
            base.clear();
        }
    }
}

package java.util;

import cpool.Rules;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.stream.Stream;

/** A map whose entries go when the collector finds their keys unreachable. */
public class WeakHashMap<K, V> extends ChainMap<K, V> implements Map<K, V> {
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    public WeakHashMap() {
        this(HashMap.DEFAULT_BINS);
    }

    public WeakHashMap(int capacity) {
        this(capacity, HashMap.DEFAULT_LOAD_FACTOR);
    }

    public WeakHashMap(int capacity, float loadFactor) {
        super(HashMap.binsFor(Checks.notNegative(capacity, "Illegal Initial Capacity: ")),
                Checks.loadFactor(loadFactor, "Illegal Load factor: "));
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max(HashMap.capacityToCopy(source.size(), HashMap.DEFAULT_LOAD_FACTOR), HashMap.DEFAULT_BINS));
        putAll(source);
    }

    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int mappings) {
        return new WeakHashMap<>(HashMap.capacityFor(mappings, "mappings"));
    }

    @SuppressWarnings("unchecked")
    private void dropCollected() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            unlink(((WeakKey<K, V>) gone).link);
        }
    }

    /** The mixing decides the order, so it is the JDK's. Every search begins here. */
    int hashOf(Object key) {
        int hash = Objects.hashCode(key);
        dropCollected();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    boolean sameKey(Object wanted, Object key) {
        return key == null ? wanted == null : Objects.equals(wanted, key);
    }

    Link<K, V> newLink(K key, V value) {
        return key == null ? new Link<>(null, value) : new WeakLink<>(key, value, collected);
    }

    void add(Link<K, V> link) {
        push(link);
        if (size >= sizeLimit() || (size + 1 == sizeLimit() && !Rules.holds("HASH_COPY_FITS_EXACTLY"))) {
            rehash(2 * bins.length, false);
        }
    }

    /** Grows in one step beforehand, unless the map is less than half full. */
    public void putAll(Map<? extends K, ? extends V> added) {
        if (added.size() > sizeLimit()) {
            int length = bins.length;
            boolean worthGrowing = count() >= sizeLimit() / 2;
            rehash(HashMap.binsFor(HashMap.capacityToCopy(added.size(), loadFactor)), false);
            if (!worthGrowing) {
                rehash(length, false);
            }
        }
        super.putAll(added);
    }

    int count() {
        dropCollected();
        return size;
    }

    Set<K> newKeys() {
        return new Keys() {
            public boolean remove(Object key) {
                return containsKey(key) && super.remove(key);
            }

            public Stream<K> stream() {
                return fromFirstBin().map(Entry::getKey);
            }
        };
    }

    Collection<V> newValues() {
        return new Values() {
            public Stream<V> stream() {
                return fromFirstBin().map(Entry::getValue);
            }
        };
    }

    Set<Entry<K, V>> newEntries() {
        return new Entries() {
            public Stream<Entry<K, V>> stream() {
                return fromFirstBin();
            }
        };
    }

    /** A stream starts at the first bin, where an iterator starts at the last. */
    private Stream<Entry<K, V>> fromFirstBin() {
        return new Entries() {
            public Iterator<Entry<K, V>> iterator() {
                List<Entry<K, V>> links = new ArrayList<>();
                visitFromFirstBin(links::add);
                return links.iterator();
            }
        }.stream();
    }

    /** Once it has found the end, the JDK's iterator has let its key go, and removes that of null. */
    Iterator<Entry<K, V>> entries() {
        return new Cursor() {
            private boolean ended;

            public boolean hasNext() {
                table = bins;
                ended = !super.hasNext();
                return !ended;
            }

            void removeCurrent() {
                delete(ended ? null : current.getKey());
            }
        };
    }

    private static final class WeakKey<K, V> extends WeakReference<K> {
        final Link<K, V> link;

        WeakKey(K key, Link<K, V> link, ReferenceQueue<Object> queue) {
            super(key, queue);
            this.link = link;
        }
    }

    private static final class WeakLink<K, V> extends Link<K, V> {
        private final WeakKey<K, V> weakKey;

        WeakLink(K key, V value, ReferenceQueue<Object> queue) {
            super(null, value);
            weakKey = new WeakKey<>(key, this, queue);
        }

        public K getKey() {
            return weakKey.get();
        }

        Object anchor() {
            return weakKey.get();
        }
    }
}

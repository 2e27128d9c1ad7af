package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * The older kind of hash table, under Hashtable, WeakHashMap and IdentityHashMap. An entry goes to the
 * front of its chain, and iterators start at the last bin.
 */
abstract class ChainMap<K, V> extends StoreMap<K, V> {
    static class Link<K, V> extends AbstractEntry.Stored<K, V> {
        int hash;
        Link<K, V> next;

        Link(K key, V value) {
            super(key, value);
        }

        /** The key, or something else if that is null. Null only once a weak key has been collected. */
        Object anchor() {
            return this;
        }
    }

    final float loadFactor;
    Link<K, V>[] bins;
    int size;
    int changes;

    ChainMap(int length, float loadFactor) {
        this.loadFactor = loadFactor;
        bins = newBins(length);
    }

    abstract int hashOf(Object key);

    abstract boolean sameKey(Object wanted, Object key);

    /** Adds a new link, and grows the table before or after. */
    abstract void add(Link<K, V> link);

    Link<K, V> newLink(K key, V value) {
        return new Link<>(key, value);
    }

    @SuppressWarnings("unchecked")
    static <K, V> Link<K, V>[] newBins(int length) {
        return (Link<K, V>[]) new Link<?, ?>[length];
    }

    final int sizeLimit() {
        return (int) (bins.length * loadFactor);
    }

    final int binOf(int hash) {
        return (hash & Integer.MAX_VALUE) % bins.length;
    }

    final void push(Link<K, V> link) {
        int index = binOf(link.hash);
        link.next = bins[index];
        bins[index] = link;
    }

    final void rehash(int length, boolean lastBinFirst) {
        Link<K, V>[] old = bins;
        bins = newBins(length);
        for (int i = 0; i < old.length; i++) {
            for (Link<K, V> link = old[lastBinFirst ? old.length - 1 - i : i], next; link != null; link = next) {
                next = link.next;
                push(link);
            }
        }
    }

    final Link<K, V> lookUp(int hash, Object key) {
        Link<K, V> link = bins[binOf(hash)];
        while (link != null && !(link.hash == hash && link.anchor() != null && sameKey(key, link.getKey()))) {
            link = link.next;
        }
        return link;
    }

    final void insert(int hash, K key, V value) {
        Link<K, V> link = newLink(key, value);
        link.hash = hash;
        add(link);
        size++;
        changes++;
    }

    /** Does nothing if the link has gone already. */
    final void unlink(Link<K, V> link) {
        int index = binOf(link.hash);
        for (Link<K, V> at = bins[index], before = null; at != null; before = at, at = at.next) {
            if (at == link) {
                if (before == null) {
                    bins[index] = link.next;
                } else {
                    before.next = link.next;
                }
                size--;
                return;
            }
        }
    }

    /** Gives a shallow copy a table of its own, in the same order. */
    final void detach() {
        Link<K, V>[] shared = bins;
        bins = newBins(shared.length);
        for (Link<K, V> link : shared) {
            for (; link != null; link = link.next) {
                Link<K, V> copy = newLink(link.key, link.value);
                copy.hash = link.hash;
                push(copy);
            }
        }
        rehash(bins.length, false);
    }

    int count() {
        return size;
    }

    final Link<K, V> find(Object key) {
        return lookUp(hashOf(key), key);
    }

    final Link<K, V> delete(Object key) {
        Link<K, V> link = find(key);
        if (link != null) {
            unlink(link);
            changes++;
        }
        return link;
    }

    public V put(K key, V value) {
        int hash = hashOf(key);
        Link<K, V> link = lookUp(hash, key);
        if (link != null) {
            return link.setValue(value);
        }
        insert(hash, key, value);
        return null;
    }

    public void clear() {
        Arrays.fill(bins, null);
        size = 0;
        changes++;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        visitFromFirstBin(link -> action.accept(link.getKey(), link.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        visitFromFirstBin(link -> link.setValue(function.apply(link.getKey(), link.value)));
    }

    void visitFromFirstBin(Consumer<Link<K, V>> action) {
        int expected = changes;
        for (Link<K, V> link : bins) {
            for (; link != null; link = link.next) {
                if (link.anchor() != null) {
                    action.accept(link);
                }
                Checks.unchanged(changes, expected);
            }
        }
    }

    Iterator<Entry<K, V>> entries() {
        return new Cursor();
    }

    class Cursor implements Iterator<Entry<K, V>> {
        Link<K, V>[] table = bins;
        private int index = size == 0 ? 0 : table.length;
        private Link<K, V> ahead;
        Link<K, V> current;
        /** These two keep weak keys alive. */
        private Object aheadAnchor;
        private Object currentAnchor;
        private int expectedChanges = changes;

        public boolean hasNext() {
            while (ahead == null ? index > 0 : (aheadAnchor = ahead.anchor()) == null) {
                ahead = ahead == null ? table[--index] : ahead.next;
            }
            return ahead != null;
        }

        public Entry<K, V> next() {
            Checks.unchanged(changes, expectedChanges);
            return step();
        }

        /** As `next`, but heedless of changes. */
        Link<K, V> step() {
            Checks.exists(hasNext());
            current = ahead;
            currentAnchor = aheadAnchor;
            ahead = current.next;
            return current;
        }

        boolean hasCurrent() {
            return currentAnchor != null;
        }

        public void remove() {
            Checks.hasCurrent(hasCurrent());
            Checks.unchanged(changes, expectedChanges);
            removeCurrent();
            currentAnchor = null;
            expectedChanges = changes;
        }

        void removeCurrent() {
            unlink(current);
            changes++;
        }
    }
}

package java.util;

import java.util.function.BiPredicate;
import java.util.function.Consumer;

/**
 * The base of the maps that store their entries. Their methods and views rest on the few operations
 * below, which a program's subclass cannot override, and so is not called where the JDK would not.
 */
abstract class StoreMap<K, V> extends AbstractMap<K, V> {
    private Set<Entry<K, V>> entryView;

    abstract int count();

    /** These two return null if the key is absent. */
    abstract Entry<K, V> find(Object key);

    abstract Entry<K, V> delete(Object key);

    abstract Iterator<Entry<K, V>> entries();

    /** What the forEach of a view does. */
    void visit(Consumer<Entry<K, V>> action) {
        entries().forEachRemaining(action);
    }

    /** Programs print in equals, and the JDK's maps differ in which side they ask, and when. */
    boolean sameValue(Object wanted, Object value) {
        return Elements.matches(wanted, value);
    }

    boolean sameValueToRemove(Object unwanted, Object value) {
        return Elements.matches(unwanted, value);
    }

    Set<K> newKeys() {
        return new Keys();
    }

    Collection<V> newValues() {
        return new Values();
    }

    Set<Entry<K, V>> newEntries() {
        return new Entries();
    }

    final boolean holds(Object key, Object value) {
        Entry<K, V> entry = find(key);
        return entry != null && sameValue(value, entry.getValue());
    }

    /** A copy that still shares the storage. */
    @SuppressWarnings("unchecked")
    final <M extends StoreMap<K, V>> M shallowCopy() {
        try {
            StoreMap<K, V> copy = (StoreMap<K, V>) super.clone();
            copy.entryView = null;
            return (M) copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    static <V> V valueOf(Entry<?, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    public int size() {
        return count();
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean containsValue(Object value) {
        return seekValue(value, this::sameValue) != null;
    }

    /** An iterator that has just passed the value, or null. */
    private Iterator<?> seekValue(Object value, BiPredicate<Object, Object> same) {
        for (Iterator<Entry<K, V>> entries = entries(); entries.hasNext(); ) {
            if (same.test(value, entries.next().getValue())) {
                return entries;
            }
        }
        return null;
    }

    public V get(Object key) {
        return valueOf(find(key));
    }

    public V remove(Object key) {
        return valueOf(delete(key));
    }

    public Set<K> keySet() {
        return keyView != null ? keyView : (keyView = newKeys());
    }

    public Collection<V> values() {
        return valueView != null ? valueView : (valueView = newValues());
    }

    public Set<Entry<K, V>> entrySet() {
        return entryView != null ? entryView : (entryView = newEntries());
    }

    class Keys extends AbstractSet<K> {
        public int size() {
            return count();
        }

        public boolean contains(Object key) {
            return containsKey(key);
        }

        public boolean remove(Object key) {
            return delete(key) != null;
        }

        public void clear() {
            StoreMap.this.clear();
        }

        public Iterator<K> iterator() {
            return Elements.mapped(entries(), Entry::getKey);
        }

        public void forEach(Consumer<? super K> action) {
            Objects.requireNonNull(action);
            visit(entry -> action.accept(entry.getKey()));
        }
    }

    class Values extends AbstractCollection<V> {
        public int size() {
            return count();
        }

        public boolean contains(Object value) {
            return containsValue(value);
        }

        public boolean remove(Object value) {
            Iterator<?> past = seekValue(value, StoreMap.this::sameValueToRemove);
            if (past != null) {
                past.remove();
            }
            return past != null;
        }

        public void clear() {
            StoreMap.this.clear();
        }

        public Iterator<V> iterator() {
            return Elements.mapped(entries(), Entry::getValue);
        }

        public void forEach(Consumer<? super V> action) {
            Objects.requireNonNull(action);
            visit(entry -> action.accept(entry.getValue()));
        }
    }

    class Entries extends AbstractSet<Entry<K, V>> {
        public int size() {
            return count();
        }

        public boolean contains(Object wanted) {
            return wanted instanceof Entry<?, ?> entry && holds(entry.getKey(), entry.getValue());
        }

        public boolean remove(Object unwanted) {
            return contains(unwanted) && delete(((Entry<?, ?>) unwanted).getKey()) != null;
        }

        public void clear() {
            StoreMap.this.clear();
        }

        public Iterator<Entry<K, V>> iterator() {
            return entries();
        }

        public void forEach(Consumer<? super Entry<K, V>> action) {
            visit(action::accept);
        }
    }
}

package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** A map made from its set of entries. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keyView;
    Collection<V> valueView;

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return Elements.seek(Elements.mapped(entrySet().iterator(), Entry::getKey), key);
    }

    public boolean containsValue(Object value) {
        return Elements.seek(Elements.mapped(entrySet().iterator(), Entry::getValue), value);
    }

    public V get(Object key) {
        return search(key, false);
    }

    public V remove(Object key) {
        return search(key, true);
    }

    private V search(Object key, boolean removes) {
        for (Iterator<Entry<K, V>> entries = entrySet().iterator(); entries.hasNext(); ) {
            Entry<K, V> entry = entries.next();
            if (Elements.matches(key, entry.getKey())) {
                V value = entry.getValue();
                if (removes) {
                    entries.remove();
                }
                return value;
            }
        }
        return null;
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public void putAll(Map<? extends K, ? extends V> added) {
        for (Entry<? extends K, ? extends V> entry : added.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        if (keyView == null) {
            keyView = new AbstractSet<>() {
                public int size() {
                    return AbstractMap.this.size();
                }

                public boolean contains(Object key) {
                    return containsKey(key);
                }

                public boolean isEmpty() {
                    return AbstractMap.this.isEmpty();
                }

                public void clear() {
                    AbstractMap.this.clear();
                }

                public Stream<K> stream() {
                    return Flow.overIterator(this);
                }

                public Iterator<K> iterator() {
                    return Elements.mapped(entrySet().iterator(), Entry::getKey);
                }
            };
        }
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) {
            valueView = new AbstractCollection<>() {
                public int size() {
                    return AbstractMap.this.size();
                }

                public boolean contains(Object value) {
                    return containsValue(value);
                }

                public boolean isEmpty() {
                    return AbstractMap.this.isEmpty();
                }

                public void clear() {
                    AbstractMap.this.clear();
                }

                public Stream<V> stream() {
                    return Flow.overIterator(this);
                }

                public Iterator<V> iterator() {
                    return Elements.mapped(entrySet().iterator(), Entry::getValue);
                }
            };
        }
        return valueView;
    }

    public boolean equals(Object other) {
        try {
            return other == this || (other instanceof Map<?, ?> map && map.size() == size() && isPartOf(map));
        } catch (ClassCastException | NullPointerException cannotBeThere) {
            return false;
        }
    }

    private boolean isPartOf(Map<?, ?> map) {
        for (Entry<K, V> entry : entrySet()) {
            V value = entry.getValue();
            if (!Elements.matches(value, map.get(entry.getKey()))
                    || (value == null && !map.containsKey(entry.getKey()))) {
                return false;
            }
        }
        return true;
    }

    public int hashCode() {
        int sum = 0;
        for (Entry<K, V> entry : entrySet()) {
            sum += entry.hashCode();
        }
        return sum;
    }

    public String toString() {
        return describe(this);
    }

    static String describe(Map<?, ?> map) {
        StringBuilder text = new StringBuilder();
        for (Entry<?, ?> entry : map.entrySet()) {
            text.append(text.length() == 0 ? "{" : ", ").append(entry.getKey() == map ? "(this Map)" : entry.getKey());
            text.append('=').append(entry.getValue() == map ? "(this Map)" : entry.getValue());
        }
        return text.length() == 0 ? Rules.literal("{}") : text.append('}').toString();
    }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
        copy.keyView = null;
        copy.valueView = null;
        return copy;
    }

    /** An entry that belongs to no map. */
    public static class SimpleEntry<K, V> extends AbstractEntry.Stored<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Entry<? extends K, ? extends V> source) {
            super(source.getKey(), source.getValue());
        }
    }

    /** Likewise, and its value cannot be set. */
    public static class SimpleImmutableEntry<K, V> extends AbstractEntry.Stored<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> source) {
            super(source.getKey(), source.getValue());
        }

        public V setValue(V replacement) {
            throw new UnsupportedOperationException();
        }
    }
}

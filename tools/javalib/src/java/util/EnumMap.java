package java.util;

import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;

/** A map from the constants of one enum, in their order. Its iterators tolerate changes. */
public class EnumMap<K extends Enum<K>, V> extends StoreMap<K, V> implements Serializable, Cloneable {
    private final Class<K> type;
    /** By ordinal. */
    private ArrayList<Entry<K, V>> slots;
    private int size;

    public EnumMap(Class<K> type) {
        this.type = type;
        slots = new ArrayList<>(Collections.nCopies(type.getEnumConstants().length, null));
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        this((Map<K, ? extends V>) source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        this(keyTypeOf(source));
        putAll(source);
    }

    private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> source) {
        if (source instanceof EnumMap<K, ?> map) {
            return map.type;
        }
        if (source.isEmpty()) {
            throw new IllegalArgumentException(Rules.literal("Specified map is empty"));
        }
        return source.keySet().iterator().next().getDeclaringClass();
    }

    /** For EnumSet too. */
    static int ordinalIn(Class<?> type, Enum<?> constant) {
        if (constant.getDeclaringClass() != type) {
            throw new ClassCastException(constant.getClass() + " != " + type);
        }
        return constant.ordinal();
    }

    final int count() {
        return size;
    }

    final Entry<K, V> find(Object key) {
        return type.isInstance(key) ? slots.get(((Enum<?>) key).ordinal()) : null;
    }

    final Entry<K, V> delete(Object key) {
        Entry<K, V> entry = find(key);
        if (entry != null) {
            slots.set(entry.getKey().ordinal(), null);
            size--;
        }
        return entry;
    }

    public V put(K key, V value) {
        if (key == null) {
            throw Nulls.invoking("Object.getClass()", "key");
        }
        Entry<K, V> entry = slots.get(ordinalIn(type, key));
        if (entry != null) {
            return entry.setValue(value);
        }
        slots.set(key.ordinal(), new AbstractEntry.Stored<>(key, value));
        size++;
        return null;
    }

    public void clear() {
        Collections.fill(slots, null);
        size = 0;
    }

    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = shallowCopy();
        copy.slots = new ArrayList<>(slots);
        copy.slots.replaceAll(
                entry -> entry == null ? null : new AbstractEntry.Stored<>(entry.getKey(), entry.getValue()));
        return copy;
    }

    final Iterator<Entry<K, V>> entries() {
        return new Iterator<>() {
            private int ordinal;
            private Entry<K, V> current;

            public boolean hasNext() {
                while (ordinal < slots.size() && slots.get(ordinal) == null) {
                    ordinal++;
                }
                return ordinal < slots.size();
            }

            public Entry<K, V> next() {
                Checks.exists(hasNext());
                current = slots.get(ordinal++);
                return current;
            }

            public void remove() {
                Checks.hasCurrent(current != null);
                delete(current.getKey());
                current = null;
            }
        };
    }
}

package java.util;

/** Equality, hashing and text for the entries of every map. */
abstract class AbstractEntry<K, V> implements Map.Entry<K, V> {
    public V setValue(V value) {
        throw new UnsupportedOperationException();
    }

    public boolean equals(Object other) {
        return other instanceof Map.Entry<?, ?> entry
                && Objects.equals(getKey(), entry.getKey())
                && Objects.equals(getValue(), entry.getValue());
    }

    public int hashCode() {
        return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
    }

    public String toString() {
        return getKey() + "=" + getValue();
    }

    /** An entry that holds its own key and value. */
    static class Stored<K, V> extends AbstractEntry<K, V> {
        K key;
        V value;

        Stored(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() {
            return key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }
}

package java.util;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Entry<K, V> firstEntry() {
        return Sequenced.peek(this);
    }

    default Entry<K, V> lastEntry() {
        return Sequenced.peek(reversed());
    }

    default Entry<K, V> pollFirstEntry() {
        return Sequenced.poll(this);
    }

    default Entry<K, V> pollLastEntry() {
        return Sequenced.poll(reversed());
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new Sequenced.SetView<>(keySet(), () -> reversed().sequencedKeySet());
    }

    default SequencedCollection<V> sequencedValues() {
        return new Sequenced.View<>(values(), () -> reversed().sequencedValues());
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new Sequenced.SetView<>(entrySet(), () -> reversed().sequencedEntrySet());
    }
}

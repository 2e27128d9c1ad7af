package java.util;

import cpool.Rules;

/** A map in the order of a comparator of keys. */
public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();

    SortedMap<K, V> subMap(K from, K to);

    SortedMap<K, V> headMap(K to);

    SortedMap<K, V> tailMap(K from);

    K firstKey();

    K lastKey();

    default SortedMap<K, V> reversed() {
        throw Rules.unsupported("reversing a SortedMap that is not navigable");
    }
}

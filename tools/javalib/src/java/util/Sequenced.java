package java.util;

import cpool.NotSerializable;
import java.util.function.Supplier;

/** The ends and the views of any SequencedMap. */
final class Sequenced {
    private Sequenced() {}

    static <K, V> Map.Entry<K, V> peek(Map<K, V> map) {
        return snapshotOfNext(map.entrySet().iterator());
    }

    static <K, V> Map.Entry<K, V> poll(Map<K, V> map) {
        Iterator<Map.Entry<K, V>> entries = map.entrySet().iterator();
        Map.Entry<K, V> first = snapshotOfNext(entries);
        if (first != null) {
            entries.remove();
        }
        return first;
    }

    private static <K, V> Map.Entry<K, V> snapshotOfNext(Iterator<Map.Entry<K, V>> entries) {
        return entries.hasNext() ? new Immutable.Pair<>(entries.next()) : null;
    }

    static final class View<E> extends GatedCollection<E> implements SequencedCollection<E>, NotSerializable {
        private final Supplier<SequencedCollection<E>> reverser;

        View(Collection<E> base, Supplier<SequencedCollection<E>> reverser) {
            super(base, Gate.OPEN);
            this.reverser = reverser;
        }

        public SequencedCollection<E> reversed() {
            return reverser.get();
        }
    }

    static final class SetView<E> extends GatedSet<E> implements SequencedSet<E>, NotSerializable {
        private final Supplier<SequencedSet<E>> reverser;

        SetView(Set<E> base, Supplier<SequencedSet<E>> reverser) {
            super(base, Gate.OPEN);
            this.reverser = reverser;
        }

        public SequencedSet<E> reversed() {
            return reverser.get();
        }
    }
}

package java.util.concurrent;

import java.util.ArrayDeque;

/**
 * The storage of a ConcurrentHashMap, which grows as the JDK's does. A larger table succeeds a full one
 * and leaves its chains intact, so readers and iterators need no lock.
 */
final class SplitTable<K, V> {
    static final class Node<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }

        boolean has(int wantedHash, Object wantedKey) {
            return hash == wantedHash && (key == wantedKey || wantedKey.equals(key));
        }
    }

    final Node<K, V>[] bins;
    private SplitTable<K, V> successor;

    @SuppressWarnings("unchecked")
    SplitTable(int length) {
        bins = (Node<K, V>[]) new Node<?, ?>[length];
    }

    int binOf(int hash) {
        return hash & (bins.length - 1);
    }

    int sizeLimit() {
        return bins.length - bins.length / 4;
    }

    /** The tail of a chain that goes to one bin is shared. The nodes before it are copied, and so reversed. */
    SplitTable<K, V> doubled() {
        successor = new SplitTable<>(2 * bins.length);
        for (Node<K, V> chain : bins) {
            Node<K, V> tail = chain;
            for (Node<K, V> node = chain; node != null; node = node.next) {
                tail = successor.binOf(node.hash) == successor.binOf(tail.hash) ? tail : node;
            }
            if (tail != null) {
                successor.bins[successor.binOf(tail.hash)] = tail;
            }
            for (Node<K, V> node = chain; node != tail; node = node.next) {
                int index = successor.binOf(node.hash);
                successor.bins[index] = new Node<>(node.hash, node.key, node.value, successor.bins[index]);
            }
        }
        return successor;
    }

    private record Bin<K, V>(SplitTable<K, V> table, int index) {}

    /** Follows a bin that has been split to the two that succeed it. */
    final class Walk {
        private final ArrayDeque<Bin<K, V>> detours = new ArrayDeque<>();
        private int index;
        private Node<K, V> node;

        /** Null at the end. */
        Node<K, V> step() {
            node = node == null ? null : node.next;
            while (node == null && (index < bins.length || !detours.isEmpty())) {
                Bin<K, V> bin = detours.isEmpty() ? new Bin<>(SplitTable.this, index++) : detours.pop();
                if (bin.table.successor == null) {
                    node = bin.table.bins[bin.index];
                } else {
                    detours.push(new Bin<>(bin.table.successor, bin.index + bin.table.bins.length));
                    detours.push(new Bin<>(bin.table.successor, bin.index));
                }
            }
            return node;
        }
    }
}

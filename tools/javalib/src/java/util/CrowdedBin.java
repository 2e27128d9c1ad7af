package java.util;

import cpool.Rules;
import java.util.function.Predicate;

/**
 * A search tree over the long chain of one bin of a HashMap. It shows in the order of the chain, as
 * in the JDK: a new node follows its parent in the tree, and the root moves to the front.
 */
final class CrowdedBin<K, V> {
    static final int LONGEST_AFTER_SPLIT = 6;

    private final RedBlackTree<HashMap.Node<K, V>, Void> tree = new RedBlackTree<>();
    HashMap.Node<K, V> first;

    CrowdedBin(HashMap.Node<K, V> chain) {
        first = chain;
        for (HashMap.Node<K, V> node = chain, previous = null; node != null; previous = node, node = node.next) {
            node.previous = previous;
            index(node);
        }
        moveRootToFront();
    }

    /** By hash, and then by the keys' own order if they have one. 0 if that does not tell. */
    @SuppressWarnings("unchecked")
    private static int compare(int hash, Object key, HashMap.Node<?, ?> node) {
        if (hash != node.hash) {
            return hash < node.hash ? -1 : 1;
        }
        boolean comparable = key instanceof Comparable && node.key != null && key.getClass() == node.key.getClass();
        return comparable ? ((Comparable<Object>) key).compareTo(node.key) : 0;
    }

    /** Within a class the JDK goes by identity hashes, so any answer is one that it may give. */
    private static int breakTie(Object key, Object other) {
        return key == null || other == null || key.getClass() == other.getClass()
                ? 0
                : nameOf(key).compareTo(nameOf(other));
    }

    /** The library's own views and entries have no name to ask for. */
    private static String nameOf(Object key) {
        return key instanceof Collection || key instanceof Map.Entry ? "java.util." : key.getClass().getName();
    }

    /** Returns the node's parent, from before the tree was balanced. */
    private HashMap.Node<K, V> index(HashMap.Node<K, V> node) {
        RedBlackTree.Vertex<HashMap.Node<K, V>, Void> parent = null;
        boolean toRight = false;
        for (var vertex = tree.root; vertex != null; vertex = vertex.child(toRight)) {
            int sign = compare(node.hash, node.key, vertex.key);
            toRight = (sign != 0 ? sign : breakTie(node.key, vertex.key.key)) > 0;
            parent = vertex;
        }
        tree.insert(parent, toRight, node, null);
        return parent == null ? null : parent.key;
    }

    private RedBlackTree.Vertex<HashMap.Node<K, V>, Void> search(RedBlackTree.Vertex<HashMap.Node<K, V>, Void> vertex,
            int hash, Object key, Predicate<HashMap.Node<K, V>> wanted) {
        while (vertex != null && !(vertex.key.hash == hash && wanted.test(vertex.key))) {
            int sign = compare(hash, key, vertex.key);
            var onRight = sign == 0 ? search(vertex.right, hash, key, wanted) : null;
            if (onRight != null) {
                return onRight;
            }
            vertex = vertex.child(sign > 0);
        }
        return vertex;
    }

    HashMap.Node<K, V> find(int hash, Object key) {
        var vertex = search(tree.root, hash, key, node -> Objects.equals(key, node.key));
        return vertex == null ? null : vertex.key;
    }

    /** Returns the first node of the chain. */
    HashMap.Node<K, V> add(HashMap.Node<K, V> node) {
        linkAfter(index(node), node);
        moveRootToFront();
        return first;
    }

    /** Returns false if the bin is now a plain chain. */
    boolean remove(HashMap.Node<K, V> node, boolean mayReorder) {
        var root = tree.root;
        boolean shallow = root.right == null || root.left == null || root.left.left == null;
        cutOut(node);
        if (first == null || (shallow && mayReorder)) {
            return false;
        }
        var vertex = search(root, node.hash, node.key, candidate -> candidate == node);
        if (vertex == null) {
            throw Rules.unsupported("removing a key whose order has changed from a crowded HashMap");
        }
        tree.remove(vertex);
        if (mayReorder) {
            moveRootToFront();
        }
        return true;
    }

    private void moveRootToFront() {
        cutOut(tree.root.key);
        linkAfter(null, tree.root.key);
    }

    private void cutOut(HashMap.Node<K, V> node) {
        join(node.previous, node.next);
    }

    private void linkAfter(HashMap.Node<K, V> before, HashMap.Node<K, V> node) {
        join(node, before == null ? first : before.next);
        join(before, node);
    }

    private void join(HashMap.Node<K, V> before, HashMap.Node<K, V> after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after != null) {
            after.previous = before;
        }
    }
}

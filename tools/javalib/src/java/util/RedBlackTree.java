package java.util;

/** The balancing of Cormen, Leiserson and Rivest. Its users do the searching, so it needs no order. */
final class RedBlackTree<K, V> {
    static final class Vertex<K, V> extends AbstractEntry.Stored<K, V> {
        Vertex<K, V> left;
        Vertex<K, V> right;
        private Vertex<K, V> parent;
        private boolean red;

        private Vertex(K key, V value) {
            super(key, value);
        }

        Vertex<K, V> child(boolean onRight) {
            return onRight ? right : left;
        }

        private void adopt(boolean onRight, Vertex<K, V> child) {
            if (onRight) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) {
                child.parent = this;
            }
        }

        private boolean isRightChild() {
            return parent.right == this;
        }

        Vertex<K, V> outermost(boolean onRight) {
            Vertex<K, V> vertex = this;
            while (vertex.child(onRight) != null) {
                vertex = vertex.child(onRight);
            }
            return vertex;
        }

        /** The next vertex in the order, or the one before. */
        Vertex<K, V> neighbour(boolean next) {
            if (child(next) != null) {
                return child(next).outermost(!next);
            }
            Vertex<K, V> vertex = this;
            while (vertex.parent != null && vertex.isRightChild() == next) {
                vertex = vertex.parent;
            }
            return vertex.parent;
        }
    }

    Vertex<K, V> root;
    int size;
    int changes;

    private static boolean isRed(Vertex<?, ?> vertex) {
        return vertex != null && vertex.red;
    }

    void clear() {
        root = null;
        size = 0;
        changes++;
    }

    /** Replaces the contents with `count` entries that come in order. */
    void fill(int count, Iterator<? extends Map.Entry<? extends K, ? extends V>> entries) {
        int fullLevels = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count + 1);
        root = build(count, fullLevels, entries);
        size = count;
        changes++;
    }

    private Vertex<K, V> build(
            int count, int blackLevels, Iterator<? extends Map.Entry<? extends K, ? extends V>> entries) {
        if (count == 0) {
            return null;
        }
        Vertex<K, V> left = build((count - 1) / 2, blackLevels - 1, entries);
        Map.Entry<? extends K, ? extends V> entry = entries.next();
        Vertex<K, V> vertex = new Vertex<>(entry.getKey(), entry.getValue());
        vertex.red = blackLevels == 0;
        vertex.adopt(false, left);
        vertex.adopt(true, build(count / 2, blackLevels - 1, entries));
        return vertex;
    }

    private void replace(Vertex<K, V> old, Vertex<K, V> heir) {
        if (old.parent != null) {
            old.parent.adopt(old.isRightChild(), heir);
            return;
        }
        root = heir;
        if (heir != null) {
            heir.parent = null;
        }
    }

    /** The rotation that puts a vertex in its parent's place. */
    private void lift(Vertex<K, V> vertex) {
        Vertex<K, V> parent = vertex.parent;
        boolean onRight = vertex.isRightChild();
        replace(parent, vertex);
        parent.adopt(onRight, vertex.child(!onRight));
        vertex.adopt(!onRight, parent);
    }

    /** `parent` has no child on that side; it is null for an empty tree. */
    void insert(Vertex<K, V> parent, boolean onRight, K key, V value) {
        Vertex<K, V> vertex = new Vertex<>(key, value);
        vertex.red = true;
        if (parent == null) {
            root = vertex;
        } else {
            parent.adopt(onRight, vertex);
        }
        while (isRed(vertex.parent)) {
            vertex = separateReds(vertex);
        }
        root.red = false;
        size++;
        changes++;
    }

    /** Mends a red vertex under a red parent. Returns where the same fault may now be. */
    private Vertex<K, V> separateReds(Vertex<K, V> vertex) {
        Vertex<K, V> middle = vertex.parent;
        Vertex<K, V> top = middle.parent;
        top.red = true;
        if (isRed(top.left) && isRed(top.right)) {
            top.left.red = false;
            top.right.red = false;
            return top;
        }
        if (vertex.isRightChild() != middle.isRightChild()) {
            lift(vertex);
            middle = vertex;
        }
        middle.red = false;
        lift(middle);
        return top;
    }

    /** A vertex with two children stays, and takes over the key and the value of the next one. */
    void remove(Vertex<K, V> vertex) {
        if (vertex.left != null && vertex.right != null) {
            Vertex<K, V> next = vertex.neighbour(true);
            vertex.key = next.key;
            vertex.value = next.value;
            vertex = next;
        }
        Vertex<K, V> onlyChild = vertex.child(vertex.left == null);
        if (onlyChild != null) {
            onlyChild.red = false;
        } else {
            Vertex<K, V> lacking = vertex;
            while (lacking != root && !lacking.red) {
                lacking = borrowBlack(lacking);
            }
            lacking.red = false;
        }
        replace(vertex, onlyChild);
        size--;
        changes++;
    }

    /** The paths through this vertex lack a black one. Returns the vertex whose paths now do, or the root. */
    private Vertex<K, V> borrowBlack(Vertex<K, V> vertex) {
        Vertex<K, V> parent = vertex.parent;
        boolean far = !vertex.isRightChild();
        if (parent.child(far).red) {
            liftAndSwapColours(parent.child(far));
        }
        Vertex<K, V> sibling = parent.child(far);
        if (!isRed(sibling.left) && !isRed(sibling.right)) {
            sibling.red = true;
            return parent;
        }
        if (!isRed(sibling.child(far))) {
            sibling = sibling.child(!far);
            liftAndSwapColours(sibling);
        }
        sibling.child(far).red = false;
        liftAndSwapColours(sibling);
        return root;
    }

    private void liftAndSwapColours(Vertex<K, V> vertex) {
        boolean wasRed = vertex.red;
        vertex.red = vertex.parent.red;
        vertex.parent.red = wasRed;
        lift(vertex);
    }
}

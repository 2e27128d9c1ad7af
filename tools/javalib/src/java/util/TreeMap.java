package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A map in a red-black tree. */
public class TreeMap<K, V> extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    public TreeMap() {
        super(null);
    }

    public TreeMap(Comparator<? super K> comparator) {
        super(comparator);
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        super(null);
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        super(source.comparator());
        tree.fill(source.size(), source.entrySet().iterator());
    }

    /** Whether the elements of a source in that order can be taken as they come. */
    final boolean canBeFilled(Comparator<?> sourceOrder) {
        return tree.size == 0 && Objects.equals(sourceOrder, comparator());
    }

    public void putAll(Map<? extends K, ? extends V> added) {
        if (added instanceof SortedMap<?, ?> sorted && !added.isEmpty() && canBeFilled(sorted.comparator())) {
            tree.fill(added.size(), added.entrySet().iterator());
        } else {
            super.putAll(added);
        }
    }

    final boolean sameValueToRemove(Object unwanted, Object value) {
        return Elements.matches(value, unwanted);
    }

    public void clear() {
        tree.clear();
    }

    public Object clone() {
        TreeMap<K, V> copy = shallowCopy();
        copy.tree = new RedBlackTree<>();
        copy.tree.fill(tree.size, entries());
        return copy;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        visitWarily(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        visitWarily(entry -> entry.setValue(function.apply(entry.getKey(), entry.getValue())));
    }

    private void visitWarily(Consumer<Entry<K, V>> action) {
        int expected = tree.changes;
        visit(action.andThen(entry -> Checks.unchanged(tree.changes, expected)));
    }

    public V replace(K key, V value) {
        Entry<K, V> entry = find(key);
        return entry == null ? null : entry.setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        Entry<K, V> entry = find(key);
        boolean found = entry != null && Objects.equals(expected, entry.getValue());
        if (found) {
            entry.setValue(value);
        }
        return found;
    }

    private static boolean searchesOnce() {
        return Rules.holds("TREE_COMPUTES_IN_PLACE");
    }

    private Place<K, V> placeFor(K key, Object function) {
        Objects.requireNonNull(function);
        return locate(key);
    }

    public V putIfAbsent(K key, V value) {
        if (!searchesOnce()) {
            return super.putIfAbsent(key, value);
        }
        Place<K, V> place = locate(key);
        if (place.entry == null) {
            place.add(value);
            return null;
        }
        return place.entry.getValue() == null ? place.entry.setValue(value) : place.entry.getValue();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return searchesOnce() ? placeFor(key, function).computeIfAbsent(function)
                              : super.computeIfAbsent(key, function);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return searchesOnce() && tree.size > 0 ? placeFor(key, function).computeIfPresent(function)
                                               : super.computeIfPresent(key, function);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return searchesOnce() ? placeFor(key, function).compute(function) : super.compute(key, function);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        return searchesOnce() ? placeFor(key, function).merge(value, function) : super.merge(key, value, function);
    }
}

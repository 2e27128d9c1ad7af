package java.util;

/** The keys of a navigable map: the keySet of a TreeMap, and all of TreeSet but adding. */
class TreeKeys<E, V> extends AbstractSet<E> implements NavigableSet<E> {
    TreeView<E, V> map;

    TreeKeys(TreeView<E, V> map) {
        this.map = map;
    }

    /** A set of this kind over a view of the map. */
    NavigableSet<E> over(TreeView<E, V> view) {
        return new TreeKeys<>(view);
    }

    private NavigableSet<E> keysOf(NavigableMap<E, V> view) {
        return over((TreeView<E, V>) view);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object wanted) {
        return map.containsKey(wanted);
    }

    public boolean remove(Object unwanted) {
        return map.delete(unwanted) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return Elements.mapped(map.entries(), Map.Entry::getKey);
    }

    public Iterator<E> descendingIterator() {
        return map.descendingKeySet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E value) {
        return map.lowerKey(value);
    }

    public E floor(E value) {
        return map.floorKey(value);
    }

    public E ceiling(E value) {
        return map.ceilingKey(value);
    }

    public E higher(E value) {
        return map.higherKey(value);
    }

    public E pollFirst() {
        return TreeView.keyOf(map.pollFirstEntry());
    }

    public E pollLast() {
        return TreeView.keyOf(map.pollLastEntry());
    }

    public NavigableSet<E> descendingSet() {
        return keysOf(map.descendingMap());
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return keysOf(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return keysOf(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return keysOf(map.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }
}

package java.util;

import java.io.Serializable;

/** The keys of a TreeMap. */
public class TreeSet<E> extends TreeKeys<E, Object> implements NavigableSet<E>, Cloneable, Serializable {
    private TreeSet(TreeView<E, Object> map) {
        super(map);
    }

    public TreeSet() {
        this(new TreeMap<>());
    }

    public TreeSet(Comparator<? super E> comparator) {
        this(new TreeMap<>(comparator));
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    NavigableSet<E> over(TreeView<E, Object> view) {
        return new TreeSet<>(view);
    }

    public boolean add(E element) {
        return map.put(element, HashSet.MEMBER) == null;
    }

    public boolean addAll(Collection<? extends E> added) {
        if (!(added instanceof SortedSet<?> sorted && map instanceof TreeMap<E, Object> whole) || added.isEmpty()
                || !whole.canBeFilled(sorted.comparator())) {
            return super.addAll(added);
        }
        map.tree.fill(added.size(),
                Elements.mapped(added.iterator(), key -> new Immutable.Pair<E, Object>(key, HashSet.MEMBER)));
        return true;
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}

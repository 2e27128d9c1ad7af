package java.util;

import java.io.Serializable;

/** The keys of a HashMap. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** The value of every key. */
    static final Object MEMBER = new Object();

    HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) {
        this.map = map;
    }

    public HashSet() {
        this(new HashMap<>());
    }

    public HashSet(int capacity) {
        this(new HashMap<>(capacity));
    }

    public HashSet(int capacity, float loadFactor) {
        this(new HashMap<>(capacity, loadFactor));
    }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(HashMap.capacityToCopy(source.size(), HashMap.DEFAULT_LOAD_FACTOR), HashMap.DEFAULT_BINS));
        addAll(source);
    }

    public static <E> HashSet<E> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object wanted) {
        return map.find(wanted) != null;
    }

    public boolean add(E element) {
        return map.put(element, MEMBER) == null;
    }

    public boolean remove(Object unwanted) {
        return map.delete(unwanted) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}

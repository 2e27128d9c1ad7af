package java.util;

import java.io.Serializable;

/** A HashSet that iterates in the order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        super(new LinkedHashMap<>());
    }

    public LinkedHashSet(int capacity) {
        super(new LinkedHashMap<>(capacity));
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor));
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(2 * source.size());
        addAll(source);
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    private LinkedHashMap<E, Object> ordered() {
        return (LinkedHashMap<E, Object>) map;
    }

    public void addFirst(E element) {
        ordered().putFirst(element, MEMBER);
    }

    public void addLast(E element) {
        ordered().putLast(element, MEMBER);
    }

    public SequencedSet<E> reversed() {
        return new Reversed();
    }

    private final class Reversed extends AbstractSet<E> implements SequencedSet<E> {
        private final LinkedHashSet<E> base = LinkedHashSet.this;

        public SequencedSet<E> reversed() {
            return base;
        }

        public int size() {
            return base.size();
        }

        public Iterator<E> iterator() {
            return ordered().reversed().keySet().iterator();
        }

        public boolean add(E element) {
            return base.add(element);
        }

        public void addFirst(E element) {
            base.addLast(element);
        }

        public void addLast(E element) {
            base.addFirst(element);
        }
    }
}

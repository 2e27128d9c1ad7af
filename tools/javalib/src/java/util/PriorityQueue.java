package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap. Programs see its layout, since that is the order of iteration. */
@SuppressWarnings("unchecked")
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final ArrayList<E> heap = new ArrayList<>();
    private final Comparator<? super E> comparator;
    private final Comparator<? super E> order;

    public PriorityQueue() {
        this(1, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> comparator) {
        this(1, comparator);
    }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.comparator = comparator;
        order = Orders.orNatural(comparator);
    }

    public PriorityQueue(PriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(Collection<? extends E> source) {
        this(1, (Comparator<? super E>) comparatorOf(source));
        heap.addAll(source);
        if (heap.size() == 1 || comparator != null) {
            heap.forEach(Objects::requireNonNull);
        }
        if (!(source instanceof SortedSet || source instanceof PriorityQueue)) {
            heapify();
        }
    }

    private static Comparator<?> comparatorOf(Collection<?> source) {
        if (source instanceof PriorityQueue<?> queue) {
            return queue.comparator();
        }
        return source instanceof SortedSet<?> set ? set.comparator() : null;
    }

    private void heapify() {
        for (int i = heap.size() / 2 - 1; i >= 0; i--) {
            sink(i, heap.get(i));
        }
    }

    /** Finds the place of `element` above the hole, moves the parents down, and returns the place. */
    private int rise(int hole, E element) {
        while (hole > 0 && order.compare(element, heap.get((hole - 1) / 2)) < 0) {
            fill(hole, heap.get((hole - 1) / 2));
            hole = (hole - 1) / 2;
        }
        fill(hole, element);
        return hole;
    }

    /** A new element's hole lies past the end, so a comparison that throws adds nothing. */
    private void fill(int hole, E element) {
        if (hole == heap.size()) {
            heap.add(element);
        } else {
            heap.set(hole, element);
        }
    }

    private int sink(int hole, E element) {
        for (int child = 2 * hole + 1; child < heap.size(); child = 2 * hole + 1) {
            if (child + 1 < heap.size() && order.compare(heap.get(child), heap.get(child + 1)) > 0) {
                child++;
            }
            if (order.compare(element, heap.get(child)) <= 0) {
                break;
            }
            heap.set(hole, heap.get(child));
            hole = child;
        }
        heap.set(hole, element);
        return hole;
    }

    /** The last element fills the gap. Returns it if it ended up before `index`, or else null. */
    private E removeAt(int index) {
        E last = heap.removeLast();
        return index < heap.size() && sink(index, last) == index && rise(index, last) < index ? last : null;
    }

    public Comparator<? super E> comparator() {
        return comparator;
    }

    public int size() {
        return heap.size();
    }

    public boolean add(E element) {
        return offer(element);
    }

    public boolean offer(E element) {
        Objects.requireNonNull(element);
        boolean needsComparable = comparator == null && !(element instanceof Comparable);
        rise(heap.size(),
                needsComparable && Rules.holds("HEAP_CHECKS_FIRST_ELEMENT") ? (E) (Comparable<?>) element : element);
        return true;
    }

    public E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    public E poll() {
        if (heap.isEmpty()) {
            return null;
        }
        E least = heap.get(0);
        removeAt(0);
        return least;
    }

    public boolean remove(Object unwanted) {
        int index = heap.indexOf(unwanted);
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    public boolean retainAll(Collection<?> wanted) {
        return removeIf(Predicate.not(wanted::contains));
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        if (!Rules.holds("HEAP_REMOVES_IN_BULK")) {
            return super.removeIf(unwanted);
        }
        boolean changed = heap.removeIf(unwanted);
        if (changed) {
            heapify();
        }
        return changed;
    }

    /** After a change, later JDKs go on through an array that may or may not still be the queue's. */
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = heap.changes();
        super.forEach(element -> {
            action.accept(element);
            if (heap.changes() != expected) {
                throw Rules.unsupported("changing a PriorityQueue inside its own forEach");
            }
        });
    }

    public void clear() {
        heap.clear();
    }

    public Object[] toArray() {
        return heap.toArray();
    }

    public <T> T[] toArray(T[] target) {
        return heap.toArray(target);
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    private final class Cursor implements Iterator<E> {
        /** Elements that a removal moved into the part already walked. They come last. */
        private final ArrayDeque<E> overtaken = new ArrayDeque<>();
        private int position;
        private E current;
        private boolean currentWasOvertaken;
        private int expectedChanges = heap.changes();

        public boolean hasNext() {
            return position < heap.size() || !overtaken.isEmpty();
        }

        public E next() {
            Checks.unchanged(heap.changes(), expectedChanges);
            currentWasOvertaken = position >= heap.size();
            current = currentWasOvertaken ? overtaken.remove() : heap.get(position++);
            return current;
        }

        public void remove() {
            Checks.unchanged(heap.changes(), expectedChanges);
            Checks.hasCurrent(current != null);
            if (currentWasOvertaken) {
                int index = 0;
                while (heap.get(index) != current) {
                    index++;
                }
                removeAt(index);
            } else {
                E moved = removeAt(position - 1);
                if (moved == null) {
                    position--;
                } else {
                    overtaken.add(moved);
                }
            }
            current = null;
            expectedChanges = heap.changes();
        }
    }
}

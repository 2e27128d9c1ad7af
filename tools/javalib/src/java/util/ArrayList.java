package java.util;

import cpool.Rules;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list in an array that grows. */
@SuppressWarnings("unchecked")
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int SMALLEST_CAPACITY = 10;

    private Object[] slots;
    private int size;

    public ArrayList() {
        this(0);
    }

    public ArrayList(int capacity) {
        slots = new Object[Checks.notNegative(capacity, "Illegal Capacity: ")];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] elements = source.toArray();
        size = elements.length;
        slots = Arrays.copyOf(elements, size, Object[].class);
    }

    final boolean trustsIdentity() {
        return Rules.holds("ARRAY_LIST_TRUSTS_IDENTITY");
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        return (E) slots[index < size && index >= 0 ? index : refuse(index)];
    }

    public E set(int index, E element) {
        E old = (E) slots[index < size && index >= 0 ? index : refuse(index)];
        slots[index] = element;
        return old;
    }

    final E stored(int index) {
        return (E) slots[index];
    }

    final E store(int index, E element) {
        E old = (E) slots[index];
        slots[index] = element;
        return old;
    }

    /** Java 8 leaves a negative index to the array. */
    private int refuse(int index) {
        return index < 0 && !Rules.holds("LIST_INDEX_OUT_OF_BOUNDS") ? index : Checks.modernIndex(index, size);
    }

    public E getFirst() {
        Checks.exists(size > 0);
        return (E) slots[0];
    }

    public E getLast() {
        Checks.exists(size > 0);
        return (E) slots[size - 1];
    }

    public boolean contains(Object wanted) {
        return indexOf(wanted) >= 0;
    }

    public int indexOf(Object wanted) {
        for (int i = 0; i < size; i++) {
            if (Elements.matches(wanted, slots[i])) {
                return i;
            }
        }
        return -1;
    }

    public int lastIndexOf(Object wanted) {
        int index = size - 1;
        while (index >= 0 && !Elements.matches(wanted, slots[index])) {
            index--;
        }
        return index;
    }

    public boolean add(E element) {
        modCount++;
        if (size == slots.length) {
            reserve(size + 1);
        }
        slots[size] = element;
        size++;
        return true;
    }

    public void add(int index, E element) {
        open(Checks.position(index, size), 1);
        slots[index] = element;
    }

    public void addFirst(E element) {
        add(0, element);
    }

    public void addLast(E element) {
        add(element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return insert(size, added.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        return insert(Checks.position(index, size), added.toArray());
    }

    private boolean insert(int index, Object[] elements) {
        open(index, elements.length);
        System.arraycopy(elements, 0, slots, index, elements.length);
        return elements.length > 0;
    }

    private void open(int index, int count) {
        modCount++;
        reserve(size + count);
        System.arraycopy(slots, index, slots, index + count, size - index);
        size += count;
    }

    private void reserve(int capacity) {
        if (capacity > slots.length) {
            slots = Arrays.copyOf(slots, Math.max(capacity, Math.max(size + size / 2, SMALLEST_CAPACITY)));
        }
    }

    public void ensureCapacity(int capacity) {
        reserve(capacity);
    }

    public void trimToSize() {
        modCount++;
        slots = Arrays.copyOf(slots, size);
    }

    public E remove(int index) {
        return take(index < size && index >= 0 ? index : refuse(index));
    }

    public E removeFirst() {
        Checks.exists(size > 0);
        return take(0);
    }

    public E removeLast() {
        Checks.exists(size > 0);
        return take(size - 1);
    }

    public boolean remove(Object unwanted) {
        for (int i = 0; i < size; i++) {
            if (Elements.matches(unwanted, slots[i])) {
                take(i);
                return true;
            }
        }
        return false;
    }

    public void clear() {
        close(0, size);
    }

    protected void removeRange(int from, int to) {
        if (from < 0 || from > to || to > size) {
            throw Rules.unsupported("ArrayList.removeRange outside the list");
        }
        close(from, to);
    }

    private E take(int index) {
        E old = (E) slots[index];
        close(index, index + 1);
        return old;
    }

    private void close(int from, int to) {
        modCount++;
        System.arraycopy(slots, to, slots, from, size - to);
        for (int i = from; i < to; i++) {
            slots[--size] = null;
        }
    }

    public boolean removeAll(Collection<?> unwanted) {
        return removeWhere(unwanted::contains);
    }

    public boolean retainAll(Collection<?> wanted) {
        return removeWhere(Predicate.not(wanted::contains));
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return removeWhere(Objects.requireNonNull(unwanted));
    }

    /** Tests every element before it moves any, so a test sees the whole list and may throw. */
    private boolean removeWhere(Predicate<? super E> unwanted) {
        int expected = modCount;
        Object[] kept = new Object[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            Object element = slots[i];
            if (!unwanted.test((E) element)) {
                kept[count++] = element;
            }
            Checks.unchanged(modCount, expected);
        }
        if (count == size) {
            return false;
        }
        modCount++;
        slots = kept;
        size = count;
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) slots[i]);
            Checks.unchanged(modCount, expected);
        }
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            slots[i] = operator.apply((E) slots[i]);
            Checks.unchanged(modCount, expected);
        }
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Arrays.sort((E[]) slots, 0, size, order);
        Checks.unchanged(modCount++, expected);
    }

    public Object[] toArray() {
        return Arrays.copyOf(slots, size);
    }

    public <T> T[] toArray(T[] target) {
        return Elements.copyInto(target, slots, size);
    }

    public Object clone() {
        try {
            ArrayList<?> copy = (ArrayList<?>) super.clone();
            copy.slots = slots.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public Iterator<E> iterator() {
        return new Cursor(0);
    }

    public ListIterator<E> listIterator() {
        return new Cursor(0).bothWays();
    }

    public ListIterator<E> listIterator(int index) {
        if ((index < 0 || index > size) && !Rules.holds("LIST_INDEX_OUT_OF_BOUNDS")) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return new Cursor(Checks.position(index, size)).bothWays();
    }

    public List<E> subList(int from, int to) {
        Checks.subList(from, to, size);
        return ListWindow.of(this, from, to);
    }

    /** Reads the array, so that a subclass's get and size are not called. */
    private final class Cursor extends ListCursor<E> {
        Cursor(int position) {
            super(ArrayList.this, position);
        }

        public boolean hasNext() {
            return position != size;
        }

        /** The usual case makes no calls. */
        public E next() {
            int index = position;
            if (modCount != expectedChanges || index >= size) {
                return super.next();
            }
            current = index;
            position = index + 1;
            return (E) slots[index];
        }

        E fetch(int index) {
            if (index < 0 || index >= size) {
                throw new NoSuchElementException();
            }
            return (E) slots[index];
        }
    }
}

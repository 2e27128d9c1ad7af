package java.util;

import cpool.Rules;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** The view that subList gives. It fails once its list has changed other than through it. */
class ListWindow<E> extends AbstractList<E> {
    private final AbstractList<E> base;
    private final int offset;
    private int size;

    private ListWindow(AbstractList<E> base, int from, int to) {
        this.base = base;
        offset = from;
        size = to - from;
        modCount = base.changes();
    }

    static <E> List<E> of(AbstractList<E> base, int from, int to) {
        return base instanceof RandomAccess ? new Indexed<>(base, from, to) : new ListWindow<>(base, from, to);
    }

    int changes() {
        return base.changes();
    }

    boolean trustsIdentity() {
        return base.trustsIdentity();
    }

    public int size() {
        Checks.unchanged(base.changes(), modCount);
        return size;
    }

    private void resized(int growth) {
        size += growth;
        modCount = base.changes();
    }

    public E get(int index) {
        return base.stored(inBase(Checks.modernIndex(index, size)));
    }

    public E set(int index, E element) {
        return base.store(inBase(Checks.modernIndex(index, size)), element);
    }

    public void add(int index, E element) {
        base.add(inBase(Checks.position(index, size)), element);
        resized(1);
    }

    public E remove(int index) {
        E old = base.remove(inBase(Checks.modernIndex(index, size)));
        resized(-1);
        return old;
    }

    protected void removeRange(int from, int to) {
        base.removeRange(inBase(from), inBase(to));
        resized(from - to);
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(size, added);
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        Checks.position(index, size);
        int count = added.size();
        if (count > 0) {
            base.addAll(inBase(index), added);
            resized(count);
        }
        return count > 0;
    }

    public Iterator<E> iterator() {
        return listIterator();
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        if (!isOverArrayList()) {
            return new Cursor(base.listIterator(offset + index));
        }
        return new ListCursor.Bounded<>(this, index) {
            public boolean hasNext() {
                return position != size;
            }
        }.bothWays();
    }

    public Stream<E> stream() {
        if (this instanceof RandomAccess && Rules.isBuiltOnSkeleton(base) && Rules.holds("LIST_STREAMS_BY_INDEX")) {
            return Flow.indexed(0, this::size, index -> get((int) index));
        }
        return super.stream();
    }

    private boolean isOverArrayList() {
        return base instanceof ListWindow<E> outer ? outer.isOverArrayList() : base instanceof ArrayList;
    }

    private int inBase(int index) {
        Checks.unchanged(base.changes(), modCount);
        return offset + index;
    }

    private static final class Indexed<E> extends ListWindow<E> implements RandomAccess {
        Indexed(AbstractList<E> base, int from, int to) {
            super(base, from, to);
        }
    }

    private final class Cursor implements ListIterator<E> {
        private final ListIterator<E> inner;

        Cursor(ListIterator<E> inner) {
            this.inner = inner;
        }

        public int nextIndex() {
            return inner.nextIndex() - offset;
        }

        public int previousIndex() {
            return nextIndex() - 1;
        }

        public boolean hasNext() {
            return nextIndex() < size;
        }

        public boolean hasPrevious() {
            return nextIndex() > 0;
        }

        public E next() {
            Checks.exists(hasNext());
            return inner.next();
        }

        public E previous() {
            Checks.exists(hasPrevious());
            return inner.previous();
        }

        public void set(E element) {
            inner.set(element);
        }

        public void remove() {
            inner.remove();
            resized(-1);
        }

        public void add(E element) {
            inner.add(element);
            resized(1);
        }
    }
}

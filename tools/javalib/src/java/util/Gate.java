package java.util;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What stands between a wrapper and the collection that it wraps. The unmodifiable and the
 * synchronized collections differ in their gate alone; this one lets everything through.
 */
class Gate {
    static final Gate OPEN = new Gate();
    static final Gate READ_ONLY = new ReadOnly();

    <T> T read(Supplier<T> call) {
        return call.get();
    }

    <T> T write(Supplier<T> call) {
        return read(call);
    }

    final void visit(Runnable call) {
        read(withoutResult(call));
    }

    final void change(Runnable call) {
        write(withoutResult(call));
    }

    private static Supplier<Object> withoutResult(Runnable call) {
        return () -> {
            call.run();
            return null;
        };
    }

    <E> Iterator<E> iterator(Iterator<E> base) {
        return base;
    }

    <E> ListIterator<E> listIterator(ListIterator<E> base) {
        return base;
    }

    <K, V> Set<Map.Entry<K, V>> entrySet(Set<Map.Entry<K, V>> base) {
        return new GatedSet<>(base, this);
    }

    /** Holds a monitor during each call. */
    static final class Locked extends Gate {
        private Object monitor;

        Locked(Object monitor) {
            this.monitor = monitor;
        }

        /** For a wrapper that locks itself, as programs do while they iterate over it. */
        static <T> T selfLocking(Function<Gate, T> wrapperWith) {
            Locked gate = new Locked(null);
            T wrapper = wrapperWith.apply(gate);
            gate.monitor = wrapper;
            return wrapper;
        }

        <T> T read(Supplier<T> call) {
            synchronized (monitor) {
                return call.get();
            }
        }
    }

    /** Refuses each change, even one that would change nothing. */
    private static final class ReadOnly extends Gate {
        <T> T write(Supplier<T> call) {
            throw new UnsupportedOperationException();
        }

        <E> Iterator<E> iterator(Iterator<E> base) {
            return new ReadOnlyIterator<>(base);
        }

        <E> ListIterator<E> listIterator(ListIterator<E> base) {
            return new ReadOnlyListIterator<>(base);
        }

        <K, V> Set<Map.Entry<K, V>> entrySet(Set<Map.Entry<K, V>> base) {
            return super.entrySet(new ReadOnlyEntries<>(base));
        }
    }

    private static class ReadOnlyIterator<E> implements Iterator<E> {
        private final Iterator<E> base;

        ReadOnlyIterator(Iterator<E> base) {
            this.base = base;
        }

        public boolean hasNext() {
            return base.hasNext();
        }

        public E next() {
            return base.next();
        }

        public void remove() {
            throw new UnsupportedOperationException();
        }
    }

    private static final class ReadOnlyListIterator<E> extends ReadOnlyIterator<E> implements ListIterator<E> {
        private final ListIterator<E> cursor;

        ReadOnlyListIterator(ListIterator<E> cursor) {
            super(cursor);
            this.cursor = cursor;
        }

        public boolean hasPrevious() {
            return cursor.hasPrevious();
        }

        public E previous() {
            return cursor.previous();
        }

        public int nextIndex() {
            return cursor.nextIndex();
        }

        public int previousIndex() {
            return cursor.previousIndex();
        }

        public void set(E element) {
            throw new UnsupportedOperationException();
        }

        public void add(E element) {
            throw new UnsupportedOperationException();
        }
    }

    private static final class ReadOnlyEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Set<Map.Entry<K, V>> base;

        ReadOnlyEntries(Set<Map.Entry<K, V>> base) {
            this.base = base;
        }

        public int size() {
            return base.size();
        }

        public boolean contains(Object wanted) {
            return wanted instanceof Map.Entry && base.contains(wanted);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return Elements.mapped(base.iterator(), entry -> new AbstractEntry<>() {
                public K getKey() {
                    return entry.getKey();
                }

                public V getValue() {
                    return entry.getValue();
                }
            });
        }
    }
}

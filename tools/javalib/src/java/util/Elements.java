package java.util;

import cpool.Enumerator;
import java.util.function.Function;
import java.util.function.Predicate;

/** What the collections do alike with their elements, whatever holds them. */
final class Elements {
    private Elements() {}

    /** The object sought is the one asked, and even about itself. */
    static boolean matches(Object wanted, Object element) {
        return wanted == null ? element == null : wanted.equals(element);
    }

    /** Moves the iterator just past the first match. */
    static boolean seek(Iterator<?> elements, Object wanted) {
        while (elements.hasNext()) {
            if (matches(wanted, elements.next())) {
                return true;
            }
        }
        return false;
    }

    static boolean removeFirstMatch(Iterator<?> elements, Object unwanted) {
        boolean found = seek(elements, unwanted);
        if (found) {
            elements.remove();
        }
        return found;
    }

    static <E> boolean removeEach(Iterable<E> source, Predicate<? super E> unwanted) {
        boolean changed = false;
        for (Iterator<E> elements = source.iterator(); elements.hasNext(); ) {
            if (unwanted.test(elements.next())) {
                elements.remove();
                changed = true;
            }
        }
        return changed;
    }

    static <E> E takeNext(Iterator<E> elements) {
        E element = elements.next();
        elements.remove();
        return element;
    }

    static <E> Object[] snapshot(Collection<E> source) {
        ArrayList<E> copy = new ArrayList<>(source.size());
        for (E element : source) {
            copy.add(element);
        }
        return copy.toArray();
    }

    /** The contract of toArray(T[]), for the first `count` of `elements`. */
    @SuppressWarnings("unchecked")
    static <T> T[] copyInto(T[] target, Object[] elements, int count) {
        if (target.length < count) {
            return (T[]) Arrays.copyOf(elements, count, target.getClass());
        }
        System.arraycopy(elements, 0, target, 0, count);
        if (target.length > count) {
            target[count] = null;
        }
        return target;
    }

    /** The same from an iterator. A misfit fails as a store does, not as arraycopy does. */
    @SuppressWarnings("unchecked")
    static <T> T[] storeInto(T[] target, Collection<?> source) {
        Object[] elements = snapshot(source);
        T[] result = target.length < elements.length ? Arrays.copyOf(target, elements.length) : target;
        for (int i = 0; i < elements.length; i++) {
            result[i] = (T) elements[i];
        }
        if (result.length > elements.length) {
            result[elements.length] = null;
        }
        return result;
    }

    /** Yields `function` of each element, and removes through to the source. */
    static <S, E> Iterator<E> mapped(Iterator<S> source, Function<S, E> function) {
        return source instanceof Enumeration ? new MappedEnumerator<>(source, function) : new Mapped<>(source, function);
    }

    private static class Mapped<S, E> implements Iterator<E> {
        private final Iterator<S> source;
        private final Function<S, E> function;

        Mapped(Iterator<S> source, Function<S, E> function) {
            this.source = source;
            this.function = function;
        }

        public boolean hasNext() {
            return source.hasNext();
        }

        public E next() {
            return function.apply(source.next());
        }

        public void remove() {
            source.remove();
        }
    }

    private static final class MappedEnumerator<S, E> extends Mapped<S, E> implements Enumerator<E> {
        MappedEnumerator(Iterator<S> source, Function<S, E> function) {
            super(source, function);
        }
    }

    /** With the remove of Iterator itself, which names the operation in its exception. */
    static <E> Iterator<E> readOnly(Iterator<E> source) {
        return new Iterator<>() {
            public boolean hasNext() {
                return source.hasNext();
            }

            public E next() {
                return source.next();
            }
        };
    }

    /** Walks back from where `source` stands. */
    static <E> Iterator<E> backwards(ListIterator<E> source) {
        return new Iterator<>() {
            public boolean hasNext() {
                return source.hasPrevious();
            }

            public E next() {
                return source.previous();
            }

            public void remove() {
                source.remove();
            }
        };
    }
}

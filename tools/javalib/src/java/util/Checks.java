package java.util;

import cpool.Rules;

/** The checks that several collections make, with the JDK's exceptions and messages. */
final class Checks {
    private Checks() {}

    static void unchanged(int changes, int expected) {
        if (changes != expected) {
            throw new ConcurrentModificationException();
        }
    }

    static void exists(boolean element) {
        if (!element) {
            throw new NoSuchElementException();
        }
    }

    static <E> E existing(E element) {
        exists(element != null);
        return element;
    }

    /** An iterator's remove and set need an element that was returned and is still there. */
    static void hasCurrent(boolean current) {
        if (!current) {
            throw new IllegalStateException();
        }
    }

    /** The index of an element. */
    static int index(int index, int size) {
        if (index < 0 || index >= size) {
            throw outside(index, size);
        }
        return index;
    }

    /** A place before, between or after the elements. */
    static int position(int index, int size) {
        if (index < 0 || index > size) {
            throw outside(index, size);
        }
        return index;
    }

    /** As `index`, for the lists that took up the wording of Objects.checkIndex. */
    static int modernIndex(int index, int size) {
        if (index >= 0 && index < size) {
            return index;
        }
        return Rules.holds("LIST_INDEX_OUT_OF_BOUNDS") ? Objects.checkIndex(index, size) : index(index, size);
    }

    private static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void subList(int from, int to, int size) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        ordered(from, to);
    }

    /** Returns how long the range is. */
    static int arrayRange(int from, int to, int length) {
        ordered(from, to);
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
        return to - from;
    }

    private static void ordered(int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
    }

    static int notNegative(int number, String complaint) {
        if (number < 0) {
            throw new IllegalArgumentException(complaint + number);
        }
        return number;
    }

    static float loadFactor(float factor, String complaint) {
        if (!(factor > 0)) {
            throw new IllegalArgumentException(complaint + factor);
        }
        return factor;
    }
}

package java.util;

import cpool.Rules;
import java.io.Serializable;

/** A set of the constants of one enum, in their order. */
public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    final Class<E> type;
    final E[] constants;
    /** By ordinal. */
    final BitSet members = new BitSet();

    private EnumSet(Class<E> type) {
        this.type = type;
        constants = type.getEnumConstants();
        if (constants == null) {
            throw new ClassCastException(type + " not an enum");
        }
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new Bits<>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = source.clone();
        set.members.flip(0, set.constants.length);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet<E> set) {
            return set.clone();
        }
        if (source.isEmpty()) {
            throw new IllegalArgumentException(Rules.literal("Collection is empty"));
        }
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException(first + " > " + last);
        }
        EnumSet<E> set = of(first);
        set.members.set(first.ordinal(), last.ordinal() + 1);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1) {
        EnumSet<E> set = noneOf(e1.getDeclaringClass());
        return set.with(e1);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) {
        return of(e1).with(e2);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) {
        return of(e1, e2).with(e3);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) {
        return of(e1, e2, e3).with(e4);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
        return of(e1, e2, e3, e4).with(e5);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E constant : rest) {
            set.add(constant);
        }
        return set;
    }

    private EnumSet<E> with(E constant) {
        add(constant);
        return this;
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = noneOf(type);
        copy.members.or(members);
        return copy;
    }

    private static final class Bits<E extends Enum<E>> extends EnumSet<E> {
        Bits(Class<E> type) {
            super(type);
        }

        public int size() {
            return members.cardinality();
        }

        public boolean contains(Object wanted) {
            return type.isInstance(wanted) && members.get(((Enum<?>) wanted).ordinal());
        }

        public boolean add(E constant) {
            boolean absent = !contains(constant);
            members.set(EnumMap.ordinalIn(type, constant));
            return absent;
        }

        public boolean remove(Object unwanted) {
            boolean present = contains(unwanted);
            if (present) {
                members.clear(((Enum<?>) unwanted).ordinal());
            }
            return present;
        }

        /** Walks the set as it was at the start. */
        public Iterator<E> iterator() {
            BitSet unseen = (BitSet) members.clone();
            return new Iterator<>() {
                private E current;

                public boolean hasNext() {
                    return !unseen.isEmpty();
                }

                public E next() {
                    Checks.exists(hasNext());
                    current = constants[unseen.nextSetBit(0)];
                    unseen.clear(current.ordinal());
                    return current;
                }

                public void remove() {
                    Checks.hasCurrent(current != null);
                    members.clear(current.ordinal());
                    current = null;
                }
            };
        }
    }
}

package java.lang;

import cpool.Rules;
import java.io.Serializable;

/** The superclass of enums. The interpreter reads {@code name} for switches. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        T[] constants = type.enumConstants();
        if (constants == null) {
            throw new IllegalArgumentException(Rules.UNKNOWN_MESSAGE);
        }
        if (name == null) {
            throw new NullPointerException("Name is null");
        }
        for (T constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(
                "No enum constant " + type.getCanonicalName() + "." + name);
    }

    public final String name() {
        return Literals.published(name);
    }

    public final int ordinal() {
        return ordinal;
    }

    @SuppressWarnings("unchecked")
    public final Class<E> getDeclaringClass() {
        Class<?> type = getClass();
        return (Class<E>) (type.isEnum() ? type : type.getSuperclass());
    }

    @Override
    public final int compareTo(E other) {
        int difference = ordinal - other.ordinal();
        if (getDeclaringClass() != other.getDeclaringClass()) {
            throw new ClassCastException();
        }
        return difference;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return name();
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}

package java.util.function;

/** A function from object to int. */
@FunctionalInterface
public interface ToIntFunction<T> {
    int applyAsInt(T value);
}

package java.util.function;

/** A function from object to long. */
@FunctionalInterface
public interface ToLongFunction<T> {
    long applyAsLong(T value);
}

package java.util.function;

/** A function from int to object. */
@FunctionalInterface
public interface IntFunction<R> {
    R apply(int value);
}

package java.util.function;

/** A function from long to object. */
@FunctionalInterface
public interface LongFunction<R> {
    R apply(long value);
}

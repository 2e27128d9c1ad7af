package java.util.function;

/** A function from double to object. */
@FunctionalInterface
public interface DoubleFunction<R> {
    R apply(double value);
}

package java.util.function;

/** A function from two long values to a third. */
@FunctionalInterface
public interface LongBinaryOperator {
    long applyAsLong(long first, long second);
}

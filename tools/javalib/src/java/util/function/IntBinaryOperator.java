package java.util.function;

/** A function from two int values to a third. */
@FunctionalInterface
public interface IntBinaryOperator {
    int applyAsInt(int first, int second);
}

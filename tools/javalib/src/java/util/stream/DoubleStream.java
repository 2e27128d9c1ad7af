package java.util.stream;

import cpool.Rules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

/** A lazy sequence of doubles. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    /** Not in the JDK. */
    static DoubleStream over(Stream<Double> boxes) {
        return boxes::flow;
    }

    static DoubleStream of(double... values) {
        int length = values.length;
        return over(Flow.indexed(0, () -> length, index -> values[(int) index]));
    }

    @Override
    default DoubleStream parallel() {
        return BaseStream.super.parallel();
    }

    default Stream<Double> boxed() {
        return flow().mapped(box -> box, true);
    }

    default DoubleStream filter(DoublePredicate wanted) {
        return over(flow().filter(wanted::test));
    }

    default DoubleStream map(DoubleUnaryOperator mapper) {
        return flow().mapToDouble(mapper::applyAsDouble);
    }

    default <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return flow().map(mapper::apply);
    }

    default DoubleStream sorted() {
        return over(flow().sorted());
    }

    default DoubleStream limit(long most) {
        return over(flow().limit(most));
    }

    default void forEach(DoubleConsumer action) {
        flow().forEach(action::accept);
    }

    default double[] toArray() {
        List<Double> all = flow().use().drain();
        double[] values = new double[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default double reduce(double identity, DoubleBinaryOperator operator) {
        return flow().reduce(identity, operator::applyAsDouble);
    }

    default OptionalDouble reduce(DoubleBinaryOperator operator) {
        return unboxed(flow().reduce(operator::applyAsDouble));
    }

    default OptionalDouble min() {
        return reduce(Math::min);
    }

    default OptionalDouble max() {
        return reduce(Math::max);
    }

    /** Kahan's summation, which carries the rounding error of each step into the next. */
    default double sum() {
        double sum = 0;
        double error = 0;
        double plainSum = 0;
        for (Flow<Double> flow = flow().use(); flow.advance(); ) {
            double corrected = flow.current - error;
            double next = sum + corrected;
            error = next - sum - corrected;
            sum = next;
            plainSum += flow.current;
        }
        double result = Rules.holds("STREAM_SUM_SUBTRACTS_LAST_ERROR") ? sum - error : sum + error;
        return Double.isNaN(result) && Double.isInfinite(plainSum) ? plainSum : result;
    }

    default OptionalDouble average() {
        long[] count = {0};
        double sum = over(flow().peek(box -> count[0]++)).sum();
        return count[0] == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum / count[0]);
    }

    private static OptionalDouble unboxed(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }
}

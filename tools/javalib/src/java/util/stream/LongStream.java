package java.util.stream;

import cpool.Rules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** A lazy sequence of longs. */
public interface LongStream extends BaseStream<Long, LongStream> {
    /** Not in the JDK. */
    static LongStream over(Stream<Long> boxes) {
        return boxes::flow;
    }

    static LongStream of(long... values) {
        int length = values.length;
        return over(Flow.indexed(0, () -> length, index -> values[(int) index]));
    }

    static LongStream range(long start, long end) {
        Flow<Long> numbers = Flow.indexed(start, () -> end, number -> number);
        numbers.naturallySorted = true;
        return over(numbers);
    }

    static LongStream rangeClosed(long first, long last) {
        if (last == Long.MAX_VALUE) {
            throw Rules.unsupported("a range that includes Long.MAX_VALUE");
        }
        return range(first, last + 1);
    }

    @Override
    default LongStream parallel() {
        return BaseStream.super.parallel();
    }

    default Stream<Long> boxed() {
        return flow().mapped(box -> box, true);
    }

    default LongStream filter(LongPredicate wanted) {
        return over(flow().filter(wanted::test));
    }

    default LongStream map(LongUnaryOperator mapper) {
        return flow().mapToLong(mapper::applyAsLong);
    }

    default <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return flow().map(mapper::apply);
    }

    default LongStream sorted() {
        return over(flow().sorted());
    }

    default LongStream limit(long most) {
        return over(flow().limit(most));
    }

    default void forEach(LongConsumer action) {
        flow().forEach(action::accept);
    }

    default long[] toArray() {
        List<Long> all = flow().use().drain();
        long[] values = new long[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default long reduce(long identity, LongBinaryOperator operator) {
        return flow().reduce(identity, operator::applyAsLong);
    }

    default OptionalLong reduce(LongBinaryOperator operator) {
        return unboxed(flow().reduce(operator::applyAsLong));
    }

    default OptionalLong min() {
        return reduce(Math::min);
    }

    default OptionalLong max() {
        return reduce(Math::max);
    }

    default long sum() {
        long sum = 0;
        for (Flow<Long> flow = flow().use(); flow.advance(); ) {
            sum += flow.current;
        }
        return sum;
    }

    default OptionalDouble average() {
        long[] count = {0};
        double sum = over(flow().peek(box -> count[0]++)).sum();
        return count[0] == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum / count[0]);
    }

    private static OptionalLong unboxed(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }
}

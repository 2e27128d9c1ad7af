package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A lazy sequence of ints. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    /** Not in the JDK. */
    static IntStream over(Stream<Integer> boxes) {
        return boxes::flow;
    }

    static IntStream of(int... values) {
        int length = values.length;
        return over(Flow.indexed(0, () -> length, index -> values[(int) index]));
    }

    static IntStream of(int value) {
        return over(Stream.of(value));
    }

    static IntStream empty() {
        return of();
    }

    static IntStream range(int start, int end) {
        return over(Flow.counting(start, end));
    }

    static IntStream rangeClosed(int first, int last) {
        return over(Flow.counting(first, last + 1L));
    }

    static IntStream generate(IntSupplier supplier) {
        return over(Stream.generate(supplier::getAsInt));
    }

    static IntStream iterate(int seed, IntUnaryOperator step) {
        return over(Stream.iterate(seed, step::applyAsInt));
    }

    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator step) {
        return iterate(seed, step).takeWhile(goesOn);
    }

    static IntStream concat(IntStream first, IntStream second) {
        return over(Stream.concat(first.flow(), second.flow()));
    }

    @Override
    default IntStream parallel() {
        return BaseStream.super.parallel();
    }

    default Stream<Integer> boxed() {
        return flow().mapped(box -> box, true);
    }

    default IntStream filter(IntPredicate wanted) {
        return over(flow().filter(wanted::test));
    }

    default IntStream map(IntUnaryOperator mapper) {
        return flow().mapToInt(mapper::applyAsInt);
    }

    default <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return flow().map(mapper::apply);
    }

    default IntStream sorted() {
        return over(flow().sorted());
    }

    default IntStream limit(long most) {
        return over(flow().limit(most));
    }

    default LongStream mapToLong(IntToLongFunction mapper) {
        return flow().mapToLong(mapper::applyAsLong);
    }

    default LongStream asLongStream() {
        return mapToLong(value -> value);
    }

    default DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return flow().mapToDouble(mapper::applyAsDouble);
    }

    default DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    default IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return flow().flatMapToInt(mapper::apply);
    }

    default IntStream distinct() {
        return over(flow().distinct());
    }

    default IntStream peek(IntConsumer action) {
        return over(flow().peek(action::accept));
    }

    default IntStream skip(long count) {
        return over(flow().skip(count));
    }

    default IntStream takeWhile(IntPredicate test) {
        return over(flow().takeWhile(test::test));
    }

    default IntStream dropWhile(IntPredicate test) {
        return over(flow().dropWhile(test::test));
    }

    default boolean anyMatch(IntPredicate test) {
        return flow().anyMatch(test::test);
    }

    default boolean allMatch(IntPredicate test) {
        return flow().allMatch(test::test);
    }

    default boolean noneMatch(IntPredicate test) {
        return flow().noneMatch(test::test);
    }

    default void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    default <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return flow().collect(supplier, accumulator::accept, combiner);
    }

    default IntSummaryStatistics summaryStatistics() {
        return collect(IntSummaryStatistics::new, IntSummaryStatistics::accept, null);
    }

    default OptionalInt findFirst() {
        return unboxed(flow().findFirst());
    }

    default OptionalInt findAny() {
        return findFirst();
    }

    default void forEach(IntConsumer action) {
        flow().forEach(action::accept);
    }

    default int[] toArray() {
        List<Integer> all = flow().use().drain();
        int[] values = new int[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default int reduce(int identity, IntBinaryOperator operator) {
        return flow().reduce(identity, operator::applyAsInt);
    }

    default OptionalInt reduce(IntBinaryOperator operator) {
        return unboxed(flow().reduce(operator::applyAsInt));
    }

    default OptionalInt min() {
        return reduce(Math::min);
    }

    default OptionalInt max() {
        return reduce(Math::max);
    }

    default int sum() {
        int sum = 0;
        for (Flow<Integer> flow = flow().use(); flow.advance(); ) {
            sum += flow.current;
        }
        return sum;
    }

    default OptionalDouble average() {
        return asLongStream().average();
    }

    private static OptionalInt unboxed(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }
}

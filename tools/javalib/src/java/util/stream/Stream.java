package java.util.stream;

import cpool.Rules;
import cpool.StreamResult;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A lazy sequence of objects. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Iterator<T> iterator();

    static <T> Stream<T> empty() {
        return Flow.indexed(0, () -> 0, index -> null);
    }

    static <T> Stream<T> of(T element) {
        return Flow.indexed(0, () -> 1, index -> element);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <T> Stream<T> of(T... elements) {
        return Flow.over(Arrays.asList(elements));
    }

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? empty() : of(element);
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return Flow.generated(supplier);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> step) {
        return Flow.iterated(seed, step);
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> step) {
        return Flow.iterated(seed, step).leading(goesOn);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        Flow<? extends T> head = first.flow().mapped(element -> element, false);
        Flow<? extends T> tail = second.flow().mapped(element -> element, false);
        Flow<T> both = Flow.indexed(0, () -> 2, index -> index == 0 ? head : tail).flattened(part -> part);
        if (head.size != null && tail.size != null) {
            both.size = () -> head.size.getAsLong() + tail.size.getAsLong();
        }
        return both;
    }

    default Stream<T> filter(Predicate<? super T> wanted) {
        return flow().filtered(wanted);
    }

    default <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return flow().mapped(mapper, false);
    }

    default IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return IntStream.over(map(mapper::applyAsInt));
    }

    default LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return LongStream.over(map(mapper::applyAsLong));
    }

    default DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return DoubleStream.over(map(mapper::applyAsDouble));
    }

    default <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return flow().flattened(mapper);
    }

    default IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return IntStream.over(map(mapper).flatMap(inner -> inner == null ? null : inner.flow()));
    }

    default Stream<T> distinct() {
        return flow().unique();
    }

    default Stream<T> sorted() {
        return flow().ordered(null);
    }

    default Stream<T> sorted(Comparator<? super T> order) {
        return flow().ordered(Objects.requireNonNull(order));
    }

    default Stream<T> peek(Consumer<? super T> action) {
        return flow().mapped(element -> {
            action.accept(element);
            return element;
        }, true);
    }

    default Stream<T> limit(long most) {
        return flow().slice(0, most);
    }

    default Stream<T> skip(long count) {
        return flow().slice(count, Long.MAX_VALUE);
    }

    default Stream<T> takeWhile(Predicate<? super T> wanted) {
        return flow().leading(wanted);
    }

    default Stream<T> dropWhile(Predicate<? super T> unwanted) {
        boolean[] taking = {false};
        return filter(element -> taking[0] = taking[0] || !unwanted.test(element));
    }

    default void forEach(Consumer<? super T> action) {
        for (Flow<T> flow = flow().use(); flow.advance(); ) {
            action.accept(flow.current);
        }
    }

    default void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    default Object[] toArray() {
        return flow().use().drain().toArray();
    }

    default <A> A[] toArray(IntFunction<A[]> generator) {
        List<T> all = flow().use().drain();
        return all.toArray(generator.apply(all.size()));
    }

    default List<T> toList() {
        return List.copyOf(new StreamResult<>(flow().use().drain()));
    }

    default T reduce(T identity, BinaryOperator<T> operator) {
        return reduce(identity, operator, operator);
    }

    default <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        if (isParallel()) {
            // With a start that is no true identity, the result shows how the JDK splits the work.
            throw Rules.unsupported("reducing a parallel stream from an identity");
        }
        U result = identity;
        for (Flow<T> flow = flow().use(); flow.advance(); ) {
            result = accumulator.apply(result, flow.current);
        }
        return result;
    }

    default Optional<T> reduce(BinaryOperator<T> operator) {
        Flow<T> flow = flow().use();
        if (!flow.advance()) {
            return Optional.empty();
        }
        T result = flow.current;
        while (flow.advance()) {
            result = operator.apply(result, flow.current);
        }
        return Optional.of(result);
    }

    default <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        R container = supplier.get();
        forEach(element -> accumulator.accept(container, element));
        return container;
    }

    default <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(collect(collector.supplier(), collector.accumulator(), null));
    }

    default Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.minBy(order));
    }

    default Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.maxBy(order));
    }

    default boolean anyMatch(Predicate<? super T> wanted) {
        return flow().filtered(wanted).advance();
    }

    default boolean allMatch(Predicate<? super T> wanted) {
        return !anyMatch(wanted.negate());
    }

    default boolean noneMatch(Predicate<? super T> wanted) {
        return !anyMatch(wanted);
    }

    default Optional<T> findFirst() {
        return flow().use().advance() ? Optional.of(flow().current) : Optional.empty();
    }

    default Optional<T> findAny() {
        return findFirst();
    }
}

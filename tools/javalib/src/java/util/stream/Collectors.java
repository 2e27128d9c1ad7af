package java.util.stream;

import cpool.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The usual collectors. */
public final class Collectors {
    private record Steps<T, A, R>(Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher)
            implements Collector<T, A, R> {}

    private Collectors() {}

    static <T, A> Collector<T, A, A> filling(Supplier<A> supplier, BiConsumer<A, T> accumulator) {
        return new Steps<>(supplier, accumulator, container -> container);
    }

    /** Gathers the mapped elements, and hands them to a terminal operation. */
    private static <T, U, R> Collector<T, ?, R> streaming(
            Function<? super T, ? extends U> mapper, Function<Stream<U>, R> terminal) {
        return new Steps<T, List<U>, R>(ArrayList::new,
                (all, element) -> all.add(mapper.apply(element)), all -> terminal.apply(Flow.over(all)));
    }

    public static <T, A, R, F> Collector<T, A, F> collectingAndThen(Collector<T, A, R> inner, Function<R, F> last) {
        return new Steps<>(inner.supplier(), inner.accumulator(), inner.finisher().andThen(last));
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> inner) {
        BiConsumer<A, ? super U> add = inner.accumulator();
        return new Steps<T, A, R>(
                inner.supplier(), (all, element) -> add.accept(all, mapper.apply(element)), inner.finisher());
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> wanted, Collector<? super T, A, R> inner) {
        BiConsumer<A, T> addWanted = (all, element) -> {
            if (wanted.test(element)) {
                inner.accumulator().accept(all, element);
            }
        };
        return new Steps<>(inner.supplier(), addWanted, inner.finisher());
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return filling(factory, Collection::add);
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return new Steps<CharSequence, StringBuilder, String>(
                StringBuilder::new, StringBuilder::append, Object::toString);
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return new Steps<>(() -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, Object::toString);
    }

    public static <T> Collector<T, ?, Long> counting() {
        return summingLong(element -> 1);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summingLong(value::applyAsInt), Long::intValue);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> value) {
        return new Steps<T, long[], Long>(
                () -> new long[1], (sum, element) -> sum[0] += value.applyAsLong(element), sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> value) {
        return streaming(value::applyAsDouble, (Stream<Double> all) -> DoubleStream.over(all).sum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> value) {
        return averagingLong(value::applyAsInt);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> value) {
        return streaming(value::applyAsLong, (Stream<Long> all) -> LongStream.over(all).average().orElse(0));
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> value) {
        return streaming(value::applyAsDouble, (Stream<Double> all) -> DoubleStream.over(all).average().orElse(0));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> value) {
        return filling(
                IntSummaryStatistics::new, (statistics, element) -> statistics.accept(value.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return folding(List.of(), operator,
                result -> result.isEmpty() ? Optional.empty() : Optional.ofNullable(result.get(0)));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return folding(Collections.singletonList(identity), operator, result -> result.get(0));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return mapping(mapper, reducing(identity, operator));
    }

    /** Keeps the result so far in a list of at most one element. */
    private static <T, R> Collector<T, ?, R> folding(
            List<T> start, BinaryOperator<T> operator, Function<List<T>, R> finisher) {
        BiConsumer<List<T>, T> fold =
                (result, element) -> result.add(result.isEmpty() ? element : operator.apply(result.remove(0), element));
        return new Steps<>(() -> new ArrayList<>(start), fold, finisher);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> inner) {
        return groupingBy(key, HashMap::new, inner);
    }

    /** The map holds each group's container until the finisher puts its result there. */
    @SuppressWarnings("unchecked")
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> factory, Collector<? super T, A, D> inner) {
        BiConsumer<M, T> add = (groups, element) -> {
            K group = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            inner.accumulator().accept(
                    (A) groups.computeIfAbsent(group, absent -> (D) inner.supplier().get()), element);
        };
        return new Steps<>(factory, add, groups -> {
            groups.replaceAll((group, container) -> inner.finisher().apply((A) container));
            return groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, toList());
    }

    @SuppressWarnings("unchecked")
    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> inner) {
        Supplier<Map<Boolean, D>> bothSides = () -> {
            Map<Boolean, D> sides = new LinkedHashMap<>();
            sides.put(false, (D) inner.supplier().get());
            sides.put(true, (D) inner.supplier().get());
            return sides;
        };
        return collectingAndThen(
                groupingBy((T element) -> test.test(element), bothSides, inner), Collections::unmodifiableMap);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        if (!Rules.holds("TO_MAP_NAMES_DUPLICATE_KEY")) {
            return toMap(key, value, (earlier, later) -> {
                throw new IllegalStateException("Duplicate key " + earlier);
            });
        }
        return filling(HashMap::new, (map, element) -> {
            K newKey = key.apply(element);
            U later = Objects.requireNonNull(value.apply(element));
            U earlier = map.putIfAbsent(newKey, later);
            if (earlier != null) {
                throw new IllegalStateException(
                        "Duplicate key " + newKey + " (attempted merging values " + earlier + " and " + later + ")");
            }
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger, Supplier<M> factory) {
        return filling(factory, (map, element) -> map.merge(key.apply(element), value.apply(element), merger));
    }
}

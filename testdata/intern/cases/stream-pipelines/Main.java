import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.maxBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.reducing;
import static java.util.stream.Collectors.summingDouble;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The results of streams, and the order in which their stages run. */
public class Main {
    private static final List<String> WORDS = Arrays.asList("tern", "Aa", "auk", "BB", "skua", "tern", "eider");

    private static void show(Supplier<Object> pipeline) {
        try {
            System.out.println("-> " + pipeline.get());
        } catch (RuntimeException thrown) {
            System.out.println("-> " + thrown);
        }
    }

    private static Stream<String> traced() {
        return WORDS.stream().peek(word -> System.out.print(word + " "));
    }

    public static void main(String[] args) {
        show(() -> traced().filter(word -> word.length() == 3).findFirst());
        show(() -> traced().skip(1).limit(2).collect(toList()));
        show(() -> traced().sorted().peek(System.out::print).limit(2).collect(toList()));
        show(() -> traced().flatMap(word -> word.chars().boxed()).peek(System.out::print).anyMatch(c -> c == 'A'));
        show(() -> traced().count());
        show(() -> traced().distinct().count());
        show(() -> Stream.concat(traced(), Stream.of("x")).skip(2).count());
        show(() -> IntStream.range(0, 3).peek(System.out::print).sorted().peek(System.out::print).sum());
        show(() -> traced().allMatch(word -> word.length() > 2));
        show(() -> WORDS.stream().collect(groupingBy(word -> word, counting())));
        show(()
                        -> WORDS.stream().collect(
                                groupingBy(String::length, TreeMap::new, mapping(String::toUpperCase, toSet()))));
        show(() -> WORDS.stream().collect(partitioningBy(String::isEmpty, joining("/", "<", ">"))));
        show(() -> WORDS.stream().distinct().collect(toMap(word -> word, String::length)));
        show(() -> WORDS.stream().collect(toMap(word -> word, String::length)));
        show(() -> WORDS.stream().collect(toMap(word -> word, String::length, Integer::sum)));
        show(() -> WORDS.stream().collect(groupingBy(word -> null)));
        show(() -> WORDS.stream().collect(averagingInt(String::length)));
        show(() -> WORDS.stream().collect(summingDouble(word -> word.length() / 10.0)));
        show(() -> WORDS.stream().collect(maxBy(Comparator.comparing(String::length))));
        show(() -> WORDS.stream().collect(reducing("", word -> word.substring(1), String::concat)));
        show(() -> WORDS.stream().mapToInt(String::length).summaryStatistics());
        show(() -> Arrays.toString(WORDS.stream().sorted(Comparator.reverseOrder()).toArray(String[]::new)));
        show(() -> Arrays.toString("a\ud83d\ude00\ud83d".codePoints().toArray()));
        show(()
                        -> IntStream.empty().max() + " " + IntStream.of(1, 2).average() + " "
                        + LongStream.rangeClosed(1, 5).max());
        show(() -> IntStream.empty().min().getAsInt());
        show(() -> Stream.iterate("a", text -> text + "b").limit(3).collect(joining(",")));
        show(() -> Arrays.stream(new int[] {3, 1, 3}).distinct().sorted().boxed().collect(toList()));
        show(() -> traced().limit(-1));
        Stream<String> once = WORDS.stream();
        once.map(String::length);
        show(once::count);
    }
}

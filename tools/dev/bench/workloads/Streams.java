import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pipelines over boxes and primitives. */
public class Streams {
    public static void main(String[] args) {
        List<Integer> numbers = IntStream.range(0, 10_000).boxed().collect(Collectors.toList());
        long sum = 0;
        for (int round = 0; round < 30; round++) {
            sum += numbers.stream().filter(n -> n % 3 != 0).map(n -> n * 2).mapToLong(n -> n).sum();
            sum += numbers.stream().collect(Collectors.groupingBy(n -> n % 100, Collectors.counting())).size();
            sum += IntStream.range(0, 10_000).map(n -> n ^ 5).filter(n -> n % 2 == 0).sum();
        }
        System.out.println(sum);
    }
}

import java.util.*;
import java.util.function.*;

/**
 * Sorting, heaps and trees ask a comparator the same questions as in the JDK, so even a broken one gives
 * the same result. A line of input, "SEED ROUNDS", tries other data.
 */
public class Main {
    static long state;
    static int digest;

    static int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    /** Stretches that rise, fall or do neither. */
    static List<Integer> data(int size) {
        List<Integer> list = new ArrayList<>();
        while (list.size() < size) {
            int slope = below(5) - 2;
            int noise = below(3) == 0 ? 200 : 1;
            for (int left = below(90), next = below(300); left >= 0; left--, next += slope) {
                list.add(next + below(noise));
            }
        }
        return list.subList(0, size);
    }

    static void trial(String name, int rounds, int size, Comparator<Integer> order,
            BiFunction<List<Integer>, Comparator<Integer>, Object> use) {
        digest = 0;
        int failures = 0;
        for (int round = 0; round < rounds; round++) {
            try {
                Object result = use.apply(new ArrayList<>(data(below(size))), (a, b) -> {
                    digest = (digest * 31 + a) * 31 + b;
                    return order.compare(a, b);
                });
                digest += result.hashCode();
            } catch (IllegalArgumentException e) {
                digest += e.getMessage().hashCode();
                failures++;
            }
        }
        System.out.println(name + ": " + digest + ", " + failures + " failures");
    }

    static Object sorted(List<Integer> list, Comparator<Integer> order) {
        list.sort(order);
        return list.hashCode() + Collections.binarySearch(list, 150, order);
    }

    static Object heaped(List<Integer> list, Comparator<Integer> order) {
        PriorityQueue<Integer> heap = new PriorityQueue<>(order);
        heap.addAll(list);
        for (Iterator<Integer> walk = heap.iterator(); walk.hasNext(); ) {
            if (walk.next() % 3 == 0) {
                walk.remove();
            }
        }
        heap.removeIf(element -> element % 5 == 0);
        heap.poll();
        return new ArrayList<>(heap);
    }

    static Object planted(List<Integer> list, Comparator<Integer> order) {
        TreeMap<Integer, Integer> tree = new TreeMap<>(order);
        for (int key : list) {
            tree.merge(key % 60, 1, (old, given) -> null);
            tree.floorKey(key);
            tree = below(30) == 0 ? new TreeMap<>(tree) : tree;
        }
        return tree;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        state = in.hasNextLong() ? in.nextLong() : 1;
        int rounds = in.hasNextInt() ? in.nextInt() : 5;
        trial("short lists", rounds, 40, Integer::compare, Main::sorted);
        trial("long lists", rounds, 1500, Integer::compare, Main::sorted);
        trial("never equal", rounds, 600, (a, b) -> a > b ? 1 : -1, Main::sorted);
        trial("not transitive", 3 * rounds, 300, (a, b) -> (a - b) * 100_000_007, Main::sorted);
        trial("heaps", rounds, 100, Integer::compare, Main::heaped);
        trial("trees", rounds, 200, Integer::compare, Main::planted);
    }
}

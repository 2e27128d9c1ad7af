import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/** One probe for each version rule of the collections. */
public class Main {
    static int hashes;
    static int comparisons;

    static class Counted {
        @Override
        public int hashCode() {
            hashes++;
            return 0;
        }

        @Override
        public boolean equals(Object other) {
            comparisons++;
            return other == this;
        }
    }

    static void rule(String name, boolean holds) {
        System.out.println(name + " " + holds);
    }

    static RuntimeException failure(Runnable action) {
        try {
            action.run();
            return null;
        } catch (RuntimeException e) {
            return e;
        }
    }

    static int hashesIn(Runnable action) {
        hashes = 0;
        action.run();
        return hashes;
    }

    /** Maps 1 and `second`, which comes first if and only if the table has at most `second` bins. */
    static <M extends Map<Integer, Integer>> M with(M map, int second, int size) {
        map.put(1, 0);
        map.put(second, 0);
        for (int key = 2; map.size() < size; key++) {
            map.put(key, 0);
        }
        return map;
    }

    static boolean startsWithOne(Map<Integer, Integer> map) {
        return map.keySet().iterator().next() == 1;
    }

    /** After five runs of these lengths, only the fourth from the end is out of balance. */
    static boolean mergesFirstRunEarly() {
        int[] lengths = {240, 160, 50, 40, 60, 35};
        List<int[]> items = new ArrayList<>();
        for (int run = 0; run < lengths.length; run++) {
            for (int i = 0; i < lengths[run]; i++) {
                items.add(new int[] {i, run});
            }
        }
        List<String> calls = new ArrayList<>();
        items.sort((a, b) -> {
            if (a[1] == 5 && b[1] == 5 || a[0] == 0 && b[0] == 0 && a[1] + b[1] == 1) {
                calls.add(a[1] == 5 ? "last run" : "first merge");
            }
            return a[0] - b[0];
        });
        return calls.get(0).equals("first merge");
    }

    public static void main(String[] args) {
        List<String> locked = Collections.unmodifiableList(new ArrayList<>());
        rule("UNMODIFIABLE_WRAPS_ONCE", Collections.unmodifiableList(locked) == locked);
        rule("AS_LIST_KEEPS_ARRAY_TYPE", Arrays.asList("a").toArray() instanceof String[]);
        rule("LIST_INDEX_OUT_OF_BOUNDS", failure(() -> new ArrayList<>().get(0)).getMessage().contains("bounds"));
        rule("COPIES_INDEX_OUT_OF_BOUNDS", failure(() -> Collections.nCopies(0, "").get(0)).getMessage().contains("bounds"));
        rule("LIST_END_HAS_CAUSE", failure(() -> Collections.nCopies(0, "").iterator().next()).getCause() != null);
        rule("SORT_BALANCES_FOUR_RUNS", mergesFirstRunEarly());
        rule("HEAP_CHECKS_FIRST_ELEMENT", failure(() -> new PriorityQueue<>().add(new Object())) != null);

        PriorityQueue<Integer> heap = new PriorityQueue<>(Arrays.asList(1, 2, 3));
        int[] smallest = {heap.size()};
        heap.removeIf(element -> (smallest[0] = heap.size()) > 0);
        rule("HEAP_REMOVES_IN_BULK", smallest[0] == 3);

        Map<Integer, Integer> memo = new HashMap<>();
        rule("HASH_COMPUTE_FAILS_FAST", failure(() -> memo.computeIfAbsent(1, key -> memo.put(2, 2))) != null);
        Iterator<Counted> walk = new HashSet<>(Arrays.asList(new Counted())).iterator();
        walk.next();
        rule("HASH_ITERATOR_REHASHES", hashesIn(walk::remove) == 1);
        rule("UNUSED_HASH_MAP_SKIPS_HASHING", hashesIn(() -> new HashMap<>().get(new Counted())) == 0);

        Map<Integer, Integer> target = with(new HashMap<>(), 32, 2);
        Map<Integer, Integer> overstated = new TreeMap<Integer, Integer>() {
            @Override
            public int size() {
                return 40;
            }
        };
        target.putAll(overstated);
        rule("HASH_PUT_ALL_GROWS_FULLY", startsWithOne(target));
        rule("HASH_COPY_FITS_EXACTLY", !startsWithOne(new HashMap<>(with(new TreeMap<>(), 16, 12))));

        Map<Integer, Integer> tree = new TreeMap<>();
        rule("TREE_COMPUTES_IN_PLACE", failure(() -> tree.computeIfAbsent(1, key -> tree.put(2, 2))) != null);
        Map<String, String> identities = new IdentityHashMap<>();
        identities.put("key", "value");
        rule("IDENTITY_MAP_MATCHES_VALUES_BY_IDENTITY", !identities.remove("key", new String("value")));
        rule("CONCURRENT_MAP_SIZED_BY_LOAD", !startsWithOne(with(new ConcurrentHashMap<>(11), 16, 2)));
        rule("CONCURRENT_PUT_ALL_COUNTS_BOTH", !startsWithOne(new ConcurrentHashMap<>(with(new TreeMap<>(), 8, 2))));

        List<Counted> one = Arrays.asList(new Counted());
        comparisons = 0;
        rule("ARRAY_LIST_TRUSTS_IDENTITY", new ArrayList<>(one).equals(one) && comparisons == 0);
        Map<Counted, Integer> shared = new ConcurrentHashMap<>();
        shared.put(new Counted(), 1);
        comparisons = 0;
        shared.putIfAbsent(new Counted(), 2);
        rule("CONCURRENT_MAP_PEEKS_FIRST", comparisons == 2);

        Deque<Integer> deaf = new ArrayDeque<Integer>() {
            @Override
            public boolean add(Integer element) {
                return false;
            }
        };
        rule("DEQUE_ADDS_ALL_BY_ADD_LAST", deaf.addAll(Arrays.asList(1)));
        class Zero extends AbstractList<Integer> implements RandomAccess {
            public int size() {
                return 1;
            }

            public Integer get(int index) {
                return 0;
            }

            @Override
            public Iterator<Integer> iterator() {
                return Arrays.asList(1).iterator();
            }
        }
        rule("LIST_STREAMS_BY_INDEX", new Zero().stream().findFirst().get() == 0);
        Properties properties = new Properties();
        rule("PROPERTIES_ARE_CONCURRENT", properties.keySet() != properties.keySet());
        rule("EMPTY_PROPERTIES_TEXT_IS_LITERAL", properties.toString() == "{}");
        rule("PROPERTY_ENTRIES_HAVE_A_VALUE", properties.entrySet().toString().equals("[]"));
    }
}

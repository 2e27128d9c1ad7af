import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

/** Arrays, Collections, Comparator, Optional, BitSet and the maps with odd ideas of a key. */
public class Main {
    enum Size { SMALL, MEDIUM { }, LARGE }

    static void show(String label, Callable<Object> call) {
        try {
            System.out.println(label + ": " + call.call());
        } catch (Exception e) {
            System.out.println(label + " throws " + e);
        }
    }

    static <T> T after(T subject, Consumer<T> change) {
        change.accept(subject);
        return subject;
    }

    static void arrays() {
        double[] doubles = {0.0, Double.NaN, -0.0, -1.5, Double.NEGATIVE_INFINITY, 1e-3, -7};
        show("sort doubles", () -> Arrays.toString(after(doubles, Arrays::sort)));
        show("search doubles", () -> Arrays.binarySearch(doubles, -0.0) + " " + Arrays.binarySearch(doubles, 5));
        show("sort floats", () -> Arrays.toString(after(new float[] {1.1f, -0f, Float.NaN, -3}, Arrays::sort)));
        show("sort a range", () -> Arrays.toString(after(new byte[] {9, 5, -3, 4, 0}, a -> Arrays.sort(a, 1, 4))));
        show("sort chars", () -> Arrays.toString(after("pool".toCharArray(), Arrays::sort)));
        show("sort backwards", () -> after(new int[3], a -> Arrays.sort(a, 2, 1)));
        show("sort beyond", () -> after(new long[3], a -> Arrays.sort(a, 1, 4)));
        show("sort objects", () -> after(new Object[] {new Object(), 1}, Arrays::sort));
        show("fill", () -> Arrays.toString(after(new short[9], a -> Arrays.fill(a, 1, 8, (short) -2))));
        show("fill misfit", () -> after((Object[]) new String[2], a -> Arrays.fill(a, 1)));
        show("setAll", () -> Arrays.toString(after(new long[4], a -> Arrays.setAll(a, i -> 1L << 20 * i))));
        show("copyOf", () -> Arrays.toString(Arrays.copyOf(new boolean[] {true}, 2)));
        show("copyOf negative", () -> Arrays.copyOf(new int[1], -1));
        show("copyOf keeps the type", () -> Arrays.copyOf(new String[1], 2).getClass().getName());
        show("copyOfRange", () -> Arrays.toString(Arrays.copyOfRange(new Integer[] {1, 2}, 1, 4)));
        show("copyOfRange backwards", () -> Arrays.copyOfRange(new int[3], 2, 1));
        show("copyOfRange beyond", () -> Arrays.copyOfRange(new int[3], 4, 5));
        show("equals", () -> Arrays.equals(doubles, doubles.clone()) + " " + Arrays.equals(new int[0], null));
        Object[] nested = {new int[] {1}, new String[] {"a", null}, new char[] {'c'}, new long[] {-1}, null};
        show("deepHashCode", () -> Arrays.deepHashCode(nested) + " " + Arrays.hashCode(doubles));
        show("deepEquals", () -> Arrays.deepEquals(nested, new Object[] {new int[] {1}, nested[1], nested[2],
            new long[] {-1}, null}) + " " + Objects.deepEquals(new int[0], new long[0]));
        show("deepToString", () -> Arrays.deepToString(after(nested, a -> a[4] = a)));
        show("literals", () -> (Arrays.toString(new int[0]) == "[]") + " " + (Arrays.toString((int[]) null) == "null")
                + " " + (Arrays.deepToString(new Object[0]) == "[]"));
        show("cast of asList", () -> (ArrayList<?>) Arrays.asList(1));
        show("toArray misfit", () -> new HashSet<>(Arrays.asList(1)).toArray(new String[0]));
    }

    static void algorithms() {
        List<String> words = Arrays.asList("pear", "fig", "plum", "fig", "date");
        show("extremes", () -> Collections.min(words) + Collections.max(words, Comparator.comparing(String::length)));
        show("no extreme", () -> Collections.max(new ArrayList<Integer>()));
        show("frequency", () -> Collections.frequency(words, "fig") + " " + Collections.disjoint(words, words));
        show("parts", () -> Collections.indexOfSubList(words, words.subList(1, 2)) + " "
                + Collections.lastIndexOfSubList(words, words.subList(1, 2)));
        show("nCopies", () -> Collections.nCopies(-1, ""));
        show("holds itself", () -> after(new ArrayList<Object>(), list -> list.add(list)) + " "
                + after(new Hashtable<Object, Object>(), map -> map.put(1, map)));
        Comparator<String> byLength = Comparator.comparingInt(String::length);
        show("thenComparing", () -> after(words, w -> w.sort(byLength.reversed().thenComparing(word -> word))));
        show("nulls", () -> after(Arrays.asList("bb", null, "a"), w -> w.sort(Comparator.nullsLast(byLength).reversed())));
        show("one reverse", () -> (Comparator.<String>naturalOrder().reversed() == Collections.<String>reverseOrder())
                + " " + (byLength.reversed().reversed() == byLength));
        show("bad capacity", () -> new HashMap<>(-1));
        show("bad load", () -> new Hashtable<>(1, 0));
        show("bad list capacity", () -> new ArrayList<>(-1));
        show("null in a Hashtable", () -> new Hashtable<>().put(null, 1));
        show("null value in a Hashtable", () -> new Hashtable<>().put(1, null));
        show("null in a TreeSet", () -> new TreeSet<>().add(null));
        show("null in a full TreeSet", () -> new TreeSet<>(words).add(null));
        show("null in an ArrayDeque", () -> new ArrayDeque<>().add(null));
        show("not comparable", () -> new TreeSet<>().add(new Object()));
        show("Optional", () -> Optional.of("a").map(String::length).filter(n -> n > 0) + " " + Optional.empty());
        show("empty Optional", () -> Optional.ofNullable(null).get());
    }

    static long fibonacci(Map<Integer, Long> memo, int n) {
        return n < 2 ? n : memo.computeIfAbsent(n, key -> fibonacci(memo, n - 1) + fibonacci(memo, n - 2));
    }

    static void maps() {
        Map<Integer, Long> memo = new HashMap<>();
        show("recursive memo", () -> fibonacci(memo, 20) + " " + memo.size() + " " + memo);
        Map<String, Integer> cache = new LinkedHashMap<String, Integer>(4, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 2;
            }
        };
        for (String word : "a b a c d c".split(" ")) {
            show("cache", () -> after(cache, map -> map.merge(word, 1, Integer::sum)));
        }
        Map<String, String> identities = new IdentityHashMap<>();
        identities.put("key", "value");
        identities.put(new String("key"), "value");
        show("identities", () -> identities + " " + identities.containsValue(new String("value")) + " "
                + identities.equals(new IdentityHashMap<>(identities)) + " " + identities.remove(new String("key")));
        TreeMap<Integer, String> tree = new TreeMap<>();
        for (int key = 1; key < 4; key++) {
            tree.put(key, "v" + key);
        }
        Iterator<Map.Entry<Integer, String>> entries = tree.tailMap(2).entrySet().iterator();
        show("a removed entry moves on", () -> after(entries.next(), entry -> entries.remove()));
        show("a snapshot", () -> tree.firstEntry().setValue(""));
        show("EnumSet", () -> EnumSet.complementOf(EnumSet.of(Size.MEDIUM)) + " " + EnumSet.allOf(Size.class));
        show("EnumSet range", () -> EnumSet.range(Size.LARGE, Size.MEDIUM));
        show("EnumMap copy", () -> new EnumMap<>(Collections.singletonMap(Size.MEDIUM, 1)).clone());
        show("EnumMap null", () -> new EnumMap<>(Size.class).put(null, 1));
    }

    static void bits() {
        Random random = new Random(3);
        BitSet bits = new BitSet();
        for (int step = 0; step < 24; step++) {
            int from = random.nextInt(200);
            int to = from + random.nextInt(70);
            BitSet other = BitSet.valueOf(new long[] {random.nextLong(), 0, random.nextInt(3)});
            Runnable[] changes = {() -> bits.flip(from, to), () -> bits.xor(other), () -> bits.clear(from, to),
                () -> bits.set(from, to), () -> bits.andNot(other), () -> bits.flip(to), () -> bits.or(other),
                () -> bits.and(other)};
            changes[step % changes.length].run();
            System.out.println(Arrays.asList(bits.length(), bits.size(), bits.cardinality(), bits.hashCode(),
                    bits.nextSetBit(from), bits.nextClearBit(from), bits.previousSetBit(to), bits.previousClearBit(to),
                    bits.intersects(other), BitSet.valueOf(bits.toByteArray()).equals(bits), bits.get(from, from + 5)));
        }
        show("negative bit", () -> bits.get(-1));
        show("backward range", () -> bits.get(2, 1));
    }

    public static void main(String[] args) {
        arrays();
        algorithms();
        maps();
        bits();
    }
}

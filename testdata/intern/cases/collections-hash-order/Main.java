import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

/**
 * The order of hash tables as they grow, shrink and are copied, also with keys that crowd into a few
 * bins. A line of input, "SEED ROUNDS", tries other histories.
 */
public class Main {
    static long state;
    static int digest;

    static int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    /** All strings of these pairs of letters have one hash code. */
    static String colliding(int number) {
        String text = "";
        for (int bit = 0; bit < 6; bit++) {
            text += (number >> bit & 1) == 0 ? "Aa" : "BB";
        }
        return text;
    }

    static void note(Iterable<Object> keys) {
        for (Object key : keys) {
            digest = digest * 31 + (key instanceof String ? ((String) key).replace('a', 'c') : key).hashCode();
        }
    }

    static void change(Map<Object, Object> map, Supplier<Object> keys, boolean shrinking) {
        int choice = below(20);
        if (choice < (shrinking ? 14 : 3)) {
            map.remove(keys.get());
        } else if (choice < 15) {
            map.put(keys.get(), 1);
        } else if (choice < 18) {
            map.merge(keys.get(), 1, (old, given) -> below(2) == 0 ? null : given);
        } else if (choice < 19) {
            map.keySet().removeIf(key -> below(12) == 0);
        } else {
            Map<Object, Object> more = new LinkedHashMap<>();
            for (int count = below(shrinking ? 3 : 30); count > 0; count--) {
                more.put(keys.get(), 1);
            }
            map.putAll(more);
        }
    }

    static void history(String kind, int rounds, IntFunction<Map<Object, Object>> maker,
            UnaryOperator<Map<Object, Object>> copier, Supplier<Object> keys) {
        digest = 0;
        for (int round = 0; round < rounds; round++) {
            Map<Object, Object> map = maker.apply(below(40));
            for (int step = 0; step < 120; step++) {
                change(map, keys, step > 60);
                note(map.keySet());
                if (below(25) == 0) {
                    map = copier.apply(map);
                    note(new HashSet<>(map.keySet()));
                }
            }
        }
        System.out.println(kind + ": " + digest);
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        state = in.hasNextLong() ? in.nextLong() : 1;
        int rounds = in.hasNextInt() ? in.nextInt() : 2;
        Supplier<Object> scattered = () -> below(150) * 0x9E3779B1 >>> 7;
        history("HashMap", rounds, HashMap::new, HashMap::new, scattered);
        history("HashMap clones", rounds, size -> new HashMap<>(size, 0.3f + below(20) / 10f),
                map -> (Map<Object, Object>) ((HashMap<?, ?>) map).clone(), scattered);
        history("crowded bins", rounds, HashMap::new, HashMap::new, () -> below(70) * 32);
        history("very crowded bins", rounds, HashMap::new, HashMap::new, () -> below(40) * 256 + below(2));
        history("equal hashes", rounds, HashMap::new, HashMap::new, () -> colliding(below(64)));
        history("Hashtable", rounds, Hashtable::new, Hashtable::new, scattered);
        history("Hashtable clones", rounds, Hashtable::new,
                map -> (Map<Object, Object>) ((Hashtable<?, ?>) map).clone(), scattered);
        history("WeakHashMap", rounds, WeakHashMap::new, WeakHashMap::new, () -> below(250) - 125);
        history("ConcurrentHashMap", rounds, ConcurrentHashMap::new, ConcurrentHashMap::new, scattered);
        history("small ConcurrentHashMap", rounds, ConcurrentHashMap::new, ConcurrentHashMap::new,
                () -> below(14) * 16);
    }
}

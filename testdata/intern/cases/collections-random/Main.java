import java.util.*;
import java.util.function.*;

/**
 * Calls random methods, often with bad arguments, on every kind of collection, and prints a digest of
 * the results for each. A line of input, "SEED ROUNDS", prints every step instead.
 */
public class Main {
    enum Letter { A, B, C, D, E, F, G, H }

    static final int STEPS = 12;
    static long state;
    static boolean verbose;
    static boolean usesNull = true;
    static int digest;
    static IntFunction<Object> universe;
    static final List<String> notes = new ArrayList<>();

    static int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    static Object value() {
        return universe.apply(below(8));
    }

    static Object noted(Object value) {
        notes.add(String.valueOf(value));
        return value;
    }

    static Object any() {
        return noted(below(15) == 0 && usesNull ? null : value());
    }

    static int index() {
        return (Integer) noted(below(8) - 1);
    }

    static boolean flag() {
        return (Boolean) noted(below(2) == 0);
    }

    @SuppressWarnings("unchecked")
    static List<Object> some() {
        List<Object> list = new ArrayList<>();
        for (int count = below(7); count > 0; count--) {
            list.add(value());
        }
        return (List<Object>) noted(list);
    }

    static <M extends Map<Object, Object>> M filled(M map) {
        for (Object key : some()) {
            map.put(key, value());
        }
        return map;
    }

    static <C extends Collection<Object>> C filled(C collection) {
        some().forEach(collection::add);
        return collection;
    }

    static String done(Runnable action) {
        action.run();
        return "done";
    }

    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (NullPointerException e) {
            return "NullPointerException";
        } catch (RuntimeException e) {
            return e.toString();
        }
    }

    static <T> void exercise(String kind, int rounds, Supplier<T> maker, List<Calls.Call<? super T>> calls) {
        state = state * 31 + kind.hashCode();
        digest = 0;
        for (int round = 0; round < rounds; round++) {
            T subject = maker.get();
            for (int step = 0; step < STEPS; step++) {
                Calls.Call<? super T> call = calls.get(below(calls.size()));
                String before = outcome(subject::toString);
                long next = state + below(1000);
                notes.clear();
                String result = outcome(() -> call.action.apply(subject));
                String line = kind + " " + before + " " + call.name + notes + " -> " + result + " "
                        + outcome(subject::toString);
                state = next;
                digest = digest * 31 + line.hashCode();
                if (verbose) {
                    System.out.println(line);
                }
            }
        }
        System.out.println(kind + ": " + digest);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        verbose = in.hasNextLong();
        state = verbose ? in.nextLong() : 1;
        Kinds.exerciseAll(verbose ? in.nextInt() : 6);
    }
}

import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Programs print in hashCode, equals and compareTo to see how a collection works. Each call shows here. */
public class Main {
    static final StringBuilder calls = new StringBuilder();

    /** Equal if the letters are, in either case. All share a hash code. */
    static class Key implements Comparable<Key> {
        final String name;

        Key(String name) {
            this.name = name;
        }

        @Override
        public int hashCode() {
            calls.append(" #").append(name);
            return 1;
        }

        @Override
        public boolean equals(Object other) {
            calls.append(' ').append(name).append('=').append(other);
            return name.equalsIgnoreCase(String.valueOf(other));
        }

        @Override
        public int compareTo(Key other) {
            calls.append(' ').append(name).append('<').append(other);
            return name.compareToIgnoreCase(other.name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final Key A = new Key("a");
    static final Key B = new Key("b");
    static final Key LIKE_B = new Key("B");
    static final Key C = new Key("c");

    /** Each action gets a new subject that holds A and B, and is tried with B, its twin and a stranger. */
    @SafeVarargs
    static <T> void watch(String kind, Supplier<T> maker, BiConsumer<T, Key>... actions) {
        for (int i = 0; i < actions.length; i++) {
            StringBuilder line = new StringBuilder(kind + " " + i + ":");
            for (Key key : Arrays.asList(B, LIKE_B, C)) {
                T subject = maker.get();
                calls.setLength(0);
                actions[i].accept(subject, key);
                line.append(calls).append(" |");
            }
            System.out.println(line);
        }
    }

    static void map(Supplier<Map<Key, Key>> empty) {
        Supplier<Map<Key, Key>> maker = () -> {
            Map<Key, Key> map = empty.get();
            map.put(A, A);
            map.put(B, B);
            return map;
        };
        watch(empty.get().getClass().getSimpleName(), maker, Map::get, Map::containsKey, Map::remove, Map::containsValue,
                (m, k) -> m.put(k, k), (m, k) -> m.putIfAbsent(k, k), (m, k) -> m.getOrDefault(k, k),
                (m, k) -> m.replace(k, k), (m, k) -> m.replace(k, k, k), (m, k) -> m.remove(k, k),
                (m, k) -> m.computeIfAbsent(k, same -> k), (m, k) -> m.computeIfPresent(k, (same, old) -> null),
                (m, k) -> m.compute(k, (same, old) -> k), (m, k) -> m.merge(k, k, (old, given) -> k),
                (m, k) -> m.keySet().remove(k), (m, k) -> m.values().remove(k));
    }

    static void collection(String kind, Function<List<Key>, Collection<Key>> copier) {
        watch(kind, () -> copier.apply(Arrays.asList(A, B)), Collection::contains, Collection::remove, Collection::add,
                (c, k) -> c.removeAll(Arrays.asList(k)), (c, k) -> c.retainAll(Arrays.asList(k)),
                (c, k) -> c.equals(Arrays.asList(A, k)), Collections::frequency);
    }

    public static void main(String[] args) {
        map(HashMap::new);
        map(LinkedHashMap::new);
        map(Hashtable::new);
        map(TreeMap::new);
        map(WeakHashMap::new);
        map(ConcurrentHashMap::new);
        collection("ArrayList", ArrayList::new);
        collection("LinkedList", LinkedList::new);
        collection("Vector", Vector::new);
        collection("ArrayDeque", ArrayDeque::new);
        collection("PriorityQueue", PriorityQueue::new);
        collection("HashSet", HashSet::new);
        collection("TreeSet", TreeSet::new);
    }
}

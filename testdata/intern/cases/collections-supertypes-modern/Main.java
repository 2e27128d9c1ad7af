import java.io.Serializable;
import java.util.*;

/** What instanceof says of List.of and its kin, and of reversed views. */
public class Main {
    static final Class<?>[] TYPES = {
        AbstractCollection.class, AbstractList.class, AbstractSet.class, AbstractMap.class, List.class, Set.class,
        Deque.class, SequencedCollection.class, SequencedMap.class, NavigableSet.class, NavigableMap.class,
        LinkedList.class, ListIterator.class, RandomAccess.class, Cloneable.class, Serializable.class,
    };

    static void show(String name, Object value) {
        StringBuilder line = new StringBuilder(name).append(':');
        for (Class<?> type : TYPES) {
            if (type.isInstance(value)) {
                line.append(' ').append(type.getSimpleName());
            }
        }
        System.out.println(line);
    }

    static void collection(String name, Collection<?> value) {
        show(name, value);
        show(name + ".iterator", value.iterator());
    }

    static void list(String name, List<?> value) {
        collection(name, value);
        collection(name + ".subList", value.subList(0, value.size()));
        collection(name + ".reversed", value.reversed());
        collection(name + ".reversed.subList", value.reversed().subList(0, value.size()));
    }

    static void map(String name, Map<?, ?> value) {
        show(name, value);
        collection(name + ".keySet", value.keySet());
        collection(name + ".values", value.values());
        collection(name + ".entrySet", value.entrySet());
    }

    static void sequenced(String name, SequencedMap<?, ?> value) {
        map(name + ".reversed", value.reversed());
        collection(name + ".sequencedKeySet", value.sequencedKeySet());
        collection(name + ".sequencedKeySet.reversed", value.sequencedKeySet().reversed());
        collection(name + ".sequencedValues", value.sequencedValues());
        collection(name + ".sequencedValues.reversed", value.sequencedValues().reversed());
        collection(name + ".sequencedEntrySet", value.sequencedEntrySet());
    }

    public static void main(String[] args) {
        List<String> three = List.of("a", "b", "c");
        list("List.of0", List.of());
        list("List.of1", List.of("a"));
        list("List.of3", three);
        list("toList", three.stream().toList());
        list("ArrayList", new ArrayList<>(three));
        list("LinkedList", new LinkedList<>(three));
        list("unmodifiableList", Collections.unmodifiableList(new ArrayList<>(three)));
        collection("Set.of1", Set.of("a"));
        collection("Set.of3", Set.copyOf(three));
        map("Map.of0", Map.of());
        map("Map.of1", Map.of("a", "b"));
        map("Map.of2", Map.of("a", "b", "c", "d"));
        show("Map.entry", Map.entry("a", "b"));
        collection("ArrayDeque.reversed", new ArrayDeque<>(three).reversed());
        collection("LinkedHashSet.reversed", new LinkedHashSet<>(three).reversed());
        collection("TreeSet.reversed", new TreeSet<>(three).reversed());
        sequenced("LinkedHashMap", new LinkedHashMap<>(Map.of("a", "b")));
        sequenced("TreeMap", new TreeMap<>(Map.of("a", "b")));
    }
}

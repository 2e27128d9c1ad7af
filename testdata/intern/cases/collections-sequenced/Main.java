import java.util.*;
import java.util.function.*;

/** The ends and the reversed views that Java 21 gave the collections. */
public class Main {
    static <T> void show(String label, T subject, List<Function<T, Object>> calls) {
        StringJoiner line = new StringJoiner(" | ", label + ": ", "");
        for (Function<T, Object> call : calls) {
            try {
                line.add(String.valueOf(call.apply(subject)));
            } catch (RuntimeException e) {
                line.add(e.toString().replaceAll("java\\.\\w+\\.|Exception", ""));
            }
        }
        System.out.println(line);
    }

    static <T> Function<T, Object> change(Consumer<T> action) {
        return subject -> {
            action.accept(subject);
            return subject;
        };
    }

    static void ends(String label, Supplier<SequencedCollection<Integer>> maker) {
        for (SequencedCollection<Integer> subject : List.of(maker.get(), maker.get().reversed())) {
            show(label, subject, List.of(c -> c.getFirst(), c -> c.getLast(), c -> c.removeFirst(), c -> c.removeLast(),
                    change(c -> c.addFirst(7)), change(c -> c.addLast(8)), change(c -> c.addLast(7)), c -> c.add(9),
                    c -> c.addAll(List.of(1, 5)), c -> c.remove(1), c -> c.removeIf(e -> e == 8), c -> c.reversed(),
                    c -> c instanceof RandomAccess, c -> c.toString() == "[]"));
            if (subject instanceof List<Integer> list) {
                show(label + " list", list, List.of(l -> l.get(0), l -> l.get(9), l -> l.set(0, 4), l -> l.indexOf(7),
                        change(l -> l.add(1, 6)), change(l -> l.add(20, 6)), l -> l.subList(0, 2), l -> l.remove(0),
                        change(l -> l.sort(null)), l -> l.hashCode(), l -> l.reversed().reversed().equals(l)));
            }
        }
    }

    static void entries(String label, Supplier<SequencedMap<Integer, Integer>> maker) {
        ends(label + " keys", () -> maker.get().sequencedKeySet());
        ends(label + " values", () -> maker.get().sequencedValues());
        for (SequencedMap<Integer, Integer> subject : List.of(maker.get(), maker.get().reversed())) {
            show(label, subject, List.of(m -> m.firstEntry(), m -> m.lastEntry(), m -> m.firstEntry().setValue(0),
                    change(m -> m.putFirst(2, 0)), change(m -> m.putLast(3, 0)), change(m -> m.put(8, 8)),
                    m -> m.pollFirstEntry(), m -> m.pollLastEntry(), m -> m.sequencedEntrySet().reversed(),
                    m -> m.keySet() instanceof SequencedSet, m -> m.values() instanceof SequencedCollection));
        }
    }

    static <M extends Map<Integer, Integer>> M squares(M map) {
        List.of(3, 1, 2).forEach(key -> map.put(key, key * key));
        return map;
    }

    public static void main(String[] args) {
        for (List<Integer> start : List.of(List.<Integer>of(), List.of(3, 1, 2))) {
            ends("ArrayList", () -> new ArrayList<>(start));
            ends("LinkedList", () -> new LinkedList<>(start));
            ends("Vector", () -> new Vector<>(start));
            ends("ArrayDeque", () -> new ArrayDeque<>(start));
            ends("LinkedHashSet", () -> new LinkedHashSet<>(start));
            ends("TreeSet", () -> new TreeSet<>(start));
            ends("List.of", () -> start);
            ends("unmodifiableList", () -> Collections.unmodifiableList(new ArrayList<>(start)));
        }
        entries("LinkedHashMap", () -> squares(LinkedHashMap.newLinkedHashMap(3)));
        entries("TreeMap", () -> squares(new TreeMap<>()));
        show("sized", -1, List.of(HashMap::newHashMap, HashSet::newHashSet, n -> squares(HashMap.newHashMap(1))));
    }
}

import java.util.*;
import java.util.function.*;

/** List.of and its kin, and the other additions of Java 9 to 11. */
public class Main {
    static void show(String label, Supplier<?>... calls) {
        StringJoiner line = new StringJoiner(" | ", label + ": ", "");
        for (Supplier<?> call : calls) {
            try {
                line.add(String.valueOf(call.get()));
            } catch (NullPointerException e) {
                line.add("null refused");
            } catch (RuntimeException e) {
                line.add(e.toString().replace("java.lang.", "").replace("Exception", ""));
            }
        }
        System.out.println(line);
    }

    static <T> T after(T subject, Consumer<T> change) {
        change.accept(subject);
        return subject;
    }

    static void collection(Collection<Integer> c) {
        show("read", () -> new TreeSet<>(c), () -> c.contains(1), () -> c.contains(null), () -> c.toString() == "[]",
                () -> c.toArray(Integer[]::new).length, () -> after(c.iterator(), i -> i.forEachRemaining(e -> {})).next());
        show("change", () -> c.add(1), () -> c.remove(7), () -> c.removeIf(e -> false), () -> c.addAll(List.of()),
                () -> after(c, Collection::clear).size(), () -> after(c.iterator(), Iterator::remove));
    }

    static void list(List<Integer> list) {
        collection(list);
        show("list", () -> list.get(5), () -> list.get(-1), () -> list.indexOf(null), () -> list.lastIndexOf(1),
                () -> list.listIterator(9), () -> list.subList(0, 9), () -> after(list, l -> l.sort(null)),
                () -> list.set(0, 0), list::hashCode, () -> List.copyOf(list) == list, () -> list.listIterator().previous(),
                () -> Collections.unmodifiableList(list) == list, () -> list.equals(new LinkedList<>(list)));
    }

    public static void main(String[] args) {
        list(List.of());
        list(List.of(1, 2));
        list(List.of(1, 2, 1));
        list(List.of(1, 2, 3, 4).subList(1, 3));
        for (Set<Integer> set : List.of(Set.<Integer>of(), Set.of(1), Set.of(1, 2, 3))) {
            collection(set);
            show("set", set::hashCode, () -> Set.copyOf(set) == set, () -> set.equals(new HashSet<>(set)));
        }
        for (Map<Integer, Integer> map : List.of(Map.<Integer, Integer>of(), Map.of(1, 2), Map.of(1, 2, 3, 4))) {
            collection(map.keySet());
            collection(map.values());
            show("map", () -> map.get(1), () -> map.get(null), () -> map.containsValue(null), () -> map.put(1, 1),
                    () -> map.getOrDefault(5, 6), () -> map.remove(9), () -> Map.copyOf(map) == map, map::hashCode,
                    () -> map.entrySet().iterator().next().setValue(0), () -> new TreeMap<>(map));
        }
        show("making", () -> List.of(1, null), () -> Set.of(1, 1), () -> Set.of(1, 2, 1), () -> Map.of(1, 2, 1, 3),
                () -> Map.ofEntries(Map.entry(1, 2)), () -> Map.entry(1, null), () -> Set.copyOf(List.of(1, 1)));
        show("one empty", () -> List.of() == List.of(), () -> Set.of() == Set.of(), () -> Map.of() == Map.of(),
                () -> List.copyOf(new ArrayList<>()) == List.of(), () -> List.of(new Object[0]) == List.of(),
                () -> Set.copyOf(List.of()) == Set.of(), () -> Map.copyOf(new HashMap<>()) == Map.of());
        show("arrays", () -> Arrays.compare(new byte[] {1, 9}, new byte[] {1, 2}),
                () -> Arrays.compare(new String[] {null}, new String[] {"a", "b"}),
                () -> Arrays.compare(new int[1], new int[4]), () -> Arrays.mismatch(new char[2], new char[3]));
        show("objects", () -> Objects.checkIndex(3, 3), () -> Objects.checkFromToIndex(2, 1, 3),
                () -> Objects.checkFromIndexSize(2, 2, 3), () -> Objects.requireNonNullElse(null, "other"));
        show("optional", () -> Optional.empty().or(() -> Optional.of(1)), () -> Optional.empty().orElseThrow());
    }
}

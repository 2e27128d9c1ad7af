import java.util.*;
import java.util.concurrent.*;

/** The wrappers and views that pass calls on to another collection, and the optionals of primitives. */
public class Main {
    static void show(String label, Callable<Object> call) {
        try {
            System.out.println(label + ": " + call.call());
        } catch (Exception e) {
            System.out.println(label + " throws " + e.getClass().getName());
        }
    }

    static TreeMap<String, Integer> tree() {
        TreeMap<String, Integer> map = new TreeMap<>();
        for (String key : "b d f h".split(" ")) {
            map.put(key, map.size());
        }
        return map;
    }

    static void set(String name, NavigableSet<String> set) {
        show(name, () -> set + " " + set.lower("d") + set.floor("d") + set.ceiling("e") + set.higher("f"));
        show(name + " ranges", () -> "" + set.subSet("b", false, "f", true) + set.headSet("d", true) + set.tailSet("e"));
        show(name + " descending", () -> set.descendingSet() + set.descendingIterator().next());
        show(name + " poll", () -> set.pollFirst() + set.descendingSet().pollFirst());
        show(name + " add to a range", () -> set.tailSet("d", true).add("e"));
        show(name + " afterwards", () -> set);
    }

    static void map(String name, NavigableMap<String, Integer> map) {
        show(name, () -> map + " " + map.lowerEntry("d") + map.floorKey("c") + map.higherEntry("h") + map.lastEntry());
        show(name + " ranges", () -> "" + map.subMap("b", false, "f", true) + map.descendingMap().headMap("d", true));
        show(name + " setValue", () -> map.firstEntry().setValue(9));
        show(name + " poll", map::pollLastEntry);
        show(name + " put in a range", () -> map.tailMap("d", true).put("e", 7));
        set(name + " keys", map.navigableKeySet());
    }

    static void collection(String name, Collection<String> values) {
        List<String> some = Arrays.asList("d", "z");
        show(name, () -> values + " " + values.isEmpty() + values.contains("d") + values.containsAll(some));
        show(name + " array", () -> Arrays.toString(values.toArray()) + Arrays.toString(values.toArray(new String[5])));
        show(name + " equals", () -> values.equals(tree().keySet()) + " " + values.equals(new ArrayList<>(values)));
        show(name + " hashCode", () -> values.hashCode() == tree().keySet().hashCode());
        show(name + " null", () -> values.containsAll(Collections.singleton(null)));
        show(name + " addAll", () -> values.addAll(some));
        show(name + " addAll of nothing", () -> values.addAll(Collections.<String>emptySet()));
        show(name + " remove", () -> values.remove("b") + " " + values.removeAll(some) + " " + values);
        show(name + " retainAll", () -> values.retainAll(Arrays.asList("f")) + " " + values);
    }

    static ConcurrentHashMap<String, String> concurrent() {
        ConcurrentHashMap<String, String> map = new ConcurrentHashMap<>();
        tree().forEach((key, value) -> map.put(key, key));
        return map;
    }

    public static void main(String[] args) {
        set("unmodifiable set", Collections.unmodifiableNavigableSet(new TreeSet<>(tree().keySet())));
        set("synchronized set", Collections.synchronizedNavigableSet(new TreeSet<>(tree().keySet())));
        set("empty set", Collections.emptyNavigableSet());
        map("unmodifiable map", Collections.unmodifiableNavigableMap(tree()));
        map("synchronized map", Collections.synchronizedNavigableMap(tree()));
        map("empty map", Collections.emptyNavigableMap());
        show("one object", () -> (Collections.emptySortedSet() == Collections.emptyNavigableSet()) + " "
                + (Collections.emptyEnumeration() == Collections.emptyEnumeration()) + " "
                + (Collections.emptyIterator() == Collections.emptyListIterator()));

        collection("keySet", concurrent().keySet());
        collection("keySet with a value", concurrent().keySet("v"));
        collection("values", concurrent().values());
        collection("CopyOnWriteArrayList", new CopyOnWriteArrayList<>(tree().keySet()));
        Set<String> fromMap = Collections.newSetFromMap(new TreeMap<>());
        fromMap.addAll(tree().keySet());
        collection("newSetFromMap", fromMap);
        Set<Map.Entry<String, String>> entries = concurrent().entrySet();
        Map.Entry<String, String> entry = new AbstractMap.SimpleEntry<>("d", "d");
        show("entrySet", () -> entries.contains(entry) + " " + entries.remove(entry) + " " + entries + entries.hashCode());
        show("keys", () -> Collections.list(concurrent().keys()) + " " + Collections.list(new Hashtable<>(tree()).keys()));
        List<String> copied = new CopyOnWriteArrayList<>(tree().keySet());
        Collections.reverse(copied);
        Collections.replaceAll(copied, "d", "x");
        show("written by index", () -> copied + " " + copied.indexOf("x") + " " + copied.hashCode());

        show("orElseGet", () -> OptionalInt.empty().orElseGet(() -> 1) + " " + OptionalLong.of(2).orElseGet(null));
        show("orElseThrow", () -> OptionalDouble.empty().orElseThrow(IllegalStateException::new));
        OptionalInt.empty().ifPresent(null);
        int[] numbers = {3, 1, 2};
        Arrays.parallelSort(numbers);
        show("parallelSort", () -> Arrays.toString(numbers));
    }
}

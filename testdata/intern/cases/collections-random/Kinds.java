import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** The collections under test. */
class Kinds extends Main {
    static int rounds;

    static void collection(String kind, Supplier<Collection<Object>> maker) {
        exercise(kind, rounds, maker, Calls.ofCollection());
    }

    static void list(String kind, Supplier<List<Object>> maker) {
        exercise(kind, 2 * rounds, maker, Calls.ofList());
    }

    static void map(String kind, Supplier<Map<Object, Object>> maker) {
        exercise(kind, 2 * rounds, maker, Calls.ofMap());
        collection(kind + " keys", () -> maker.get().keySet());
        collection(kind + " values", () -> maker.get().values());
    }

    static <L extends List<Object>> List<Object> part(L list) {
        list.addAll(Arrays.asList(value(), value(), value()));
        return list.subList(1, list.size() - 1);
    }

    static List<Object> minimalList() {
        List<Object> items = some();
        return new AbstractList<Object>() {
            public int size() { return items.size(); }
            public Object get(int index) { return items.get(index); }
            public Object set(int index, Object element) { return items.set(index, element); }
            public void add(int index, Object element) { items.add(index, element); modCount++; }
            public Object remove(int index) { Object old = items.remove(index); modCount++; return old; }
        };
    }

    static Map<Object, Object> minimalMap() {
        Map<Object, Object> items = filled(new LinkedHashMap<>());
        return new AbstractMap<Object, Object>() {
            public Set<Entry<Object, Object>> entrySet() { return items.entrySet(); }
            public Object put(Object key, Object value) { return items.put(key, value); }
        };
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void exerciseAll(int count) {
        rounds = count;
        universe = number -> number * 13;
        list("ArrayList", () -> new ArrayList<>(some()));
        list("LinkedList", () -> new LinkedList<>(some()));
        list("AbstractList", Kinds::minimalList);
        list("CopyOnWriteArrayList", () -> new CopyOnWriteArrayList<>(some()));
        list("ArrayList part", () -> part(new ArrayList<>(some())));
        list("LinkedList part", () -> part(new LinkedList<>(some())));
        list("Vector part", () -> part(new Vector<>(some())));
        list("asList", () -> Arrays.asList(some().toArray()));
        list("emptyList", Collections::emptyList);
        list("singletonList", () -> Collections.singletonList(value()));
        list("nCopies", () -> Collections.nCopies(below(4), value()));
        list("unmodifiableList", () -> Collections.unmodifiableList(some()));
        list("synchronizedList", () -> Collections.synchronizedList(some()));
        exercise("Stack", 4 * rounds, () -> filled(new Stack<>()), Calls.ofStack());
        exercise("LinkedList deque", rounds, () -> new LinkedList<>(some()), Calls.ofDeque());
        exercise("ArrayDeque", 2 * rounds, () -> new ArrayDeque<>(some()), Calls.ofDeque());
        exercise("PriorityQueue", 2 * rounds, () -> filled(new PriorityQueue<>(some())), Calls.ofQueue());
        collection("HashSet", () -> new HashSet<>(some()));
        collection("LinkedHashSet", () -> new LinkedHashSet<>(some()));
        collection("emptySet", Collections::emptySet);
        collection("singleton", () -> Collections.singleton(value()));
        collection("unmodifiableSet", () -> Collections.unmodifiableSet(new TreeSet<>(some())));
        collection("newSetFromMap", () -> filled(Collections.newSetFromMap(new HashMap<>())));
        collection("newKeySet", () -> filled(ConcurrentHashMap.newKeySet()));
        exercise("TreeSet", 3 * rounds, () -> new TreeSet<>(some()), Calls.ofNavigableSet());
        exercise("TreeSet range", 3 * rounds, () -> new TreeSet<>(some()).subSet(13, flag(), 78, flag()),
                Calls.ofNavigableSet());
        exercise("TreeSet backwards", 3 * rounds, () -> new TreeSet<>(some()).descendingSet().headSet(26, flag()),
                Calls.ofNavigableSet());
        map("HashMap", () -> filled(new HashMap<>(below(5))));
        map("LinkedHashMap", () -> filled(new LinkedHashMap<>(2, 1, flag())));
        map("Hashtable", () -> filled(new Hashtable<>(below(5))));
        map("ConcurrentHashMap", () -> filled(new ConcurrentHashMap<>(below(5))));
        map("TreeMap", () -> filled(new TreeMap<>()));
        map("TreeMap range", () -> filled(new TreeMap<>()).tailMap(26, flag()).descendingMap());
        map("AbstractMap", Kinds::minimalMap);
        map("emptyMap", Collections::emptyMap);
        map("singletonMap", () -> Collections.singletonMap(value(), value()));
        map("unmodifiableMap", () -> Collections.unmodifiableMap(filled(new HashMap<>())));
        map("synchronizedMap", () -> Collections.synchronizedMap(filled(new HashMap<>())));
        usesNull = false; // Its place in a WeakHashMap follows an identity hash.
        map("WeakHashMap", () -> filled(new WeakHashMap<>(below(5))));
        usesNull = true;
        universe = number -> Letter.values()[number];
        Calls.hashesAreFixed = false;
        map("EnumMap", () -> filled((Map<Object, Object>) new EnumMap(Letter.class)));
        collection("EnumSet", () -> filled((Set<Object>) (Set) EnumSet.noneOf(Letter.class)));
    }
}

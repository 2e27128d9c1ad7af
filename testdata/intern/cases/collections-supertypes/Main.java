import java.io.Serializable;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** What instanceof says of the objects that the library hands out. */
public class Main {
    static final Class<?>[] TYPES = {
        AbstractCollection.class, AbstractList.class, AbstractSequentialList.class, AbstractSet.class,
        AbstractQueue.class, AbstractMap.class, AbstractMap.SimpleEntry.class, AbstractMap.SimpleImmutableEntry.class,
        List.class, Set.class, SortedSet.class, NavigableSet.class, Queue.class, Deque.class, SortedMap.class,
        NavigableMap.class, Iterator.class, ListIterator.class, Enumeration.class, RandomAccess.class, Cloneable.class,
        Serializable.class, Comparable.class, Enum.class,
    };

    enum Color { RED, GREEN }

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
        show(name + ".listIterator", value.listIterator());
        if (!(value instanceof CopyOnWriteArrayList)) {
            collection(name + ".subList", value.subList(0, value.size()));
        }
    }

    static void map(String name, Map<?, ?> value) {
        show(name, value);
        collection(name + ".keySet", value.keySet());
        collection(name + ".values", value.values());
        collection(name + ".entrySet", value.entrySet());
        for (Object entry : value.entrySet()) {
            show(name + ".entry", entry);
        }
    }

    static <M extends Map<String, String>> M filled(M map) {
        map.put("a", "b");
        return map;
    }

    public static void main(String[] args) {
        List<String> one = Arrays.asList("a");
        list("asList", one);
        list("ArrayList", new ArrayList<>(one));
        list("LinkedList", new LinkedList<>(one));
        list("Vector", new Vector<>(one));
        list("CopyOnWriteArrayList", new CopyOnWriteArrayList<>(one));
        list("emptyList", Collections.emptyList());
        list("singletonList", Collections.singletonList("a"));
        list("nCopies", Collections.nCopies(2, "a"));
        list("unmodifiableList", Collections.unmodifiableList(one));
        list("unmodifiableLinkedList", Collections.unmodifiableList(new LinkedList<>(one)));
        list("synchronizedList", Collections.synchronizedList(one));
        list("synchronizedLinkedList", Collections.synchronizedList(new LinkedList<>(one)));
        collection("HashSet", new HashSet<>(one));
        collection("LinkedHashSet", new LinkedHashSet<>(one));
        collection("TreeSet", new TreeSet<>(one));
        collection("headSet", new TreeSet<>(one).headSet("b"));
        collection("descendingSet", new TreeSet<>(one).descendingSet());
        collection("EnumSet", EnumSet.of(Color.RED));
        collection("ArrayDeque", new ArrayDeque<>(one));
        collection("PriorityQueue", new PriorityQueue<>(one));
        collection("LinkedBlockingQueue", new LinkedBlockingQueue<>());
        collection("ArrayBlockingQueue", new ArrayBlockingQueue<>(1));
        collection("emptySet", Collections.emptySet());
        collection("singleton", Collections.singleton("a"));
        collection("unmodifiableCollection", Collections.unmodifiableCollection(one));
        collection("unmodifiableSet", Collections.unmodifiableSet(new HashSet<>(one)));
        collection("synchronizedCollection", Collections.synchronizedCollection(one));
        collection("synchronizedSet", Collections.synchronizedSet(new HashSet<>(one)));
        collection("newSetFromMap", Collections.newSetFromMap(new HashMap<>()));
        collection("newKeySet", ConcurrentHashMap.newKeySet());
        map("HashMap", filled(new HashMap<>()));
        map("LinkedHashMap", filled(new LinkedHashMap<>()));
        map("TreeMap", filled(new TreeMap<>()));
        map("headMap", filled(new TreeMap<>()).headMap("b"));
        map("descendingMap", filled(new TreeMap<>()).descendingMap());
        map("Hashtable", filled(new Hashtable<>()));
        map("WeakHashMap", filled(new WeakHashMap<>()));
        map("IdentityHashMap", filled(new IdentityHashMap<>()));
        map("ConcurrentHashMap", filled(new ConcurrentHashMap<>()));
        map("EnumMap", new EnumMap<>(Collections.singletonMap(Color.RED, "b")));
        map("emptyMap", Collections.emptyMap());
        map("singletonMap", Collections.singletonMap("a", "b"));
        map("unmodifiableMap", Collections.unmodifiableMap(filled(new HashMap<>())));
        map("synchronizedMap", Collections.synchronizedMap(filled(new HashMap<>())));
        show("firstEntry", filled(new TreeMap<>()).firstEntry());
        show("descendingIterator", new LinkedList<>(one).descendingIterator());
        show("enumeration", Collections.enumeration(one));
        show("elements", new Vector<>(one).elements());
        show("keys", filled(new Hashtable<>()).keys());
        show("emptyIterator", Collections.emptyIterator());
        show("naturalOrder", Comparator.<String>naturalOrder());
        show("reverseOrder", Collections.reverseOrder());
        show("comparing", Comparator.comparing(String::length));
        show("reversed", Comparator.comparing(String::length).reversed());
        show("nullsFirst", Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER));
        show("CASE_INSENSITIVE_ORDER", String.CASE_INSENSITIVE_ORDER);
        show("identity", Function.identity());
    }
}

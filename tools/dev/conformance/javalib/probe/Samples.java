import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

/**
 * The receivers and arguments of Probe's trials. Variant 0 asks for what a filled receiver holds,
 * 1 for what it lacks, 2 has an empty receiver, and 3 is as 0 with functions that return null.
 */
@SuppressWarnings({"unchecked", "rawtypes"})
class Samples {
    static final String TEXT = "ab 12\ncd\n";

    enum Key { a, b, c, d, e, f }

    static int variant;

    /** What the abstract methods of the subject pass their calls to. */
    static Object backing;

    /** The call being made, and its receiver. */
    static String calling;
    static Object receiver;

    private static String subject;
    private static Object sink;
    private static boolean isBuilding;

    static int variantsOf(String signature) {
        return signature.contains("/Function;") || signature.contains("/BiFunction;") ? 4 : 3;
    }

    static boolean wouldBlock(String type, String signature) {
        String call = type + "." + signature;
        return call.endsWith("FutureTask.get()") || call.endsWith("ReferenceQueue.remove()")
                || call.endsWith("Queue.take()") && variant == 2;
    }

    static void prepare(String type) {
        subject = type.substring(type.lastIndexOf('/') + 1);
        sink = null;
        backing = backingOf(subject.replace("Abstract", ""));
    }

    private static Object backingOf(String kind) {
        switch (kind) {
            case "Iterable": case "Collection": case "List": return new ArrayList();
            case "SequentialList": case "Deque": return new LinkedList();
            case "Queue": return new PriorityQueue();
            case "Set": case "SortedSet": case "NavigableSet": return new TreeSet();
            case "Map": case "SortedMap": case "NavigableMap": return new TreeMap();
            case "ConcurrentMap": return new ConcurrentHashMap();
            case "Dictionary": return new Hashtable();
            case "Iterator": return elements().iterator();
            case "Enumeration": return Collections.enumeration(elements());
            case "Number": return new AtomicInteger(300);
            case "CharSequence": case "Reader": case "Writer": case "InputStream": case "OutputStream":
                return argument(kind, 0);
            default: return null;
        }
    }

    /** Made by the shortest constructor that works, and filled. */
    static Object instance(Probe.Calls type) throws Throwable {
        Object made;
        isBuilding = true;
        try {
            made = type.make(0, null);
        } finally {
            isBuilding = false;
        }
        Object store = backing != null ? backing : made;
        int size = variant == 2 ? 0 : subject.startsWith("Identity") ? 1 : 3;
        for (int i = 0; i < size; i++) {
            if (store instanceof Map) {
                ((Map) store).put(key(size == 1 ? 1 : i), key(size == 1 ? 2 : i + 1));
            } else if (store instanceof Collection) {
                ((Collection) store).add(key(i));
            } else if (store instanceof BitSet) {
                ((BitSet) store).set(i);
            }
        }
        if (made instanceof Random) {
            ((Random) made).setSeed(variant);
        }
        return made;
    }

    static String stateOf(Object receiver) {
        if (receiver instanceof IdentityHashMap) {
            return new TreeMap((Map) receiver).toString();
        }
        Object store = backing != null ? backing : receiver;
        return String.valueOf(store instanceof Collection || store instanceof Map ? store : sink);
    }

    private static Object key(int index) {
        return subject.equals("EnumMap") ? Key.values()[index] : "abcdef".substring(index, index + 1).intern();
    }

    private static List<Object> elements() {
        return new ArrayList<>(variant == 1 ? Arrays.asList(key(0), key(3), key(4), key(5)) : Arrays.asList(key(1)));
    }

    private static Object map() {
        Map<Object, Object> map = new TreeMap<>();
        map.put(key(variant == 1 ? 3 : 1), key(2));
        return map;
    }

    private static Object element(int position) {
        Object key = key((variant == 1 ? 3 : 1) + position);
        return calling.contains("ntrySet()") ? new AbstractMap.SimpleEntry(key, key(2)) : key;
    }

    /** Of the receiver's kind and size, and in variant 0 equal to it. */
    private static Object peer() {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < 3; i++) {
            map.put(key(i + variant), key(i + variant + 1));
        }
        if (receiver instanceof Set) {
            return calling.contains("ntrySet()") ? map.entrySet() : map.keySet();
        }
        if (receiver instanceof List) {
            return new ArrayList(map.keySet());
        }
        return receiver instanceof Map ? map : argument("Entry", 0);
    }

    static Object argument(String type, int position) {
        String text = variant == 2 ? "" : TEXT;
        switch (type) {
            case "int": return isBuilding ? 9 : position == 0 ? 1 - variant % 2 : position;
            case "long": return 2L + position;
            case "float": return 0.75f;
            case "double": return 1.5 + position;
            case "char": return 'x';
            case "boolean": return variant == 0;
            case "Object": case "Enum": return calling.contains("equals(") ? peer() : element(position);
            case "String": return subject.matches("File.*|Print.*") ? "text" : text;
            case "CharSequence": return text;
            case "byte[]": return TEXT.getBytes(StandardCharsets.UTF_8);
            case "char[]": return TEXT.toCharArray();
            case "Object[]": return new Object[4 * variant];
            case "Collection": return elements();
            case "SortedSet": return new TreeSet(elements());
            case "PriorityQueue": return new PriorityQueue(elements());
            case "Map": case "SortedMap": return map();
            case "EnumMap": return new EnumMap((Map) map());
            case "Entry": return new AbstractMap.SimpleEntry(key(0), key(1));
            case "BitSet": return new BitSet();
            case "Class": return Key.class;
            case "Locale": return Locale.US;
            case "Charset": return StandardCharsets.UTF_8;
            case "TimeUnit": return TimeUnit.NANOSECONDS;
            case "Throwable": return new Error();
            case "IOException": return new IOException();
            case "Reader": return new StringReader(text);
            case "InputStream": return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
            case "PrintStream": return new PrintStream(new ByteArrayOutputStream());
            case "PrintWriter": return new PrintWriter(new StringWriter());
            case "Writer": return sink = new StringWriter();
            case "OutputStream": return sink = new ByteArrayOutputStream();
            default: return function(type);
        }
    }

    private static Object function(String type) {
        switch (type) {
            case "Comparator": return Collections.reverseOrder();
            case "Runnable": return (Runnable) () -> {};
            case "Callable": return (Callable) () -> "called";
            case "Consumer": return (Consumer) each -> {};
            case "BiConsumer": return (BiConsumer) (key, value) -> {};
            case "Predicate": return (Predicate) each -> variant == 0;
            case "Function": case "UnaryOperator": return (UnaryOperator) each -> variant == 3 ? null : each;
            case "BiFunction": case "BinaryOperator":
                return (BinaryOperator) (key, value) -> variant == 3 ? null : variant == 1 ? key : value;
            case "IntFunction": return (IntFunction) Object[]::new;
            case "IntUnaryOperator": return (IntUnaryOperator) each -> each + 1;
            case "LongUnaryOperator": return (LongUnaryOperator) each -> each + 1;
            case "IntBinaryOperator": return (IntBinaryOperator) Integer::sum;
            case "LongBinaryOperator": return (LongBinaryOperator) Long::sum;
            default: return null;
        }
    }
}

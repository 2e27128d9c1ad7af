package java.util;

import cpool.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Settings by name. The entries are in a map of the kind that the release uses, which gives their order. */
public class Properties extends Hashtable<Object, Object> {
    private static final boolean IS_CONCURRENT = Rules.holds("PROPERTIES_ARE_CONCURRENT");
    private static final boolean ENTRIES_HAVE_A_VALUE = Rules.holds("PROPERTY_ENTRIES_HAVE_A_VALUE");
    private static final int CAPACITY = 8;

    private final Properties defaults;
    private final Gate lock = new Gate.Locked(this);
    private final Map<Object, Object> map;

    public Properties() {
        this(null);
    }

    public Properties(Properties defaults) {
        this(defaults, IS_CONCURRENT ? new ConcurrentHashMap<>(CAPACITY) : new Hashtable<>());
    }

    private Properties(Properties defaults, Map<Object, Object> map) {
        if (getClass() != Properties.class) {
            throw Rules.unsupported("a subclass of Properties");
        }
        this.defaults = defaults;
        this.map = map;
    }

    public synchronized void load(Reader reader) throws IOException {
        new PropertiesText(required(reader, "reader parameter is null")::read).readInto(this);
    }

    public synchronized void load(InputStream stream) throws IOException {
        required(stream, "inStream parameter is null");
        new PropertiesText(chars -> readLatin1(stream, chars)).readInto(this);
    }

    private static <T> T required(T source, String message) {
        return Objects.requireNonNull(source, IS_CONCURRENT ? message : null);
    }

    private static int readLatin1(InputStream stream, char[] chars) throws IOException {
        byte[] bytes = new byte[chars.length];
        int count = stream.read(bytes);
        for (int i = 0; i < count; i++) {
            chars[i] = (char) Byte.toUnsignedInt(bytes[i]);
        }
        return count;
    }

    public synchronized Object setProperty(String key, String value) {
        return put(key, value);
    }

    public String getProperty(String key) {
        return get(key) instanceof String value ? value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public Enumeration<?> propertyNames() {
        Hashtable<String, Object> all = new Hashtable<>();
        visitWithDefaults((key, value) -> all.put((String) key, value));
        return all.keys();
    }

    public Set<String> stringPropertyNames() {
        Map<String, Object> all = IS_CONCURRENT ? new HashMap<>() : new Hashtable<>();
        visitWithDefaults((key, value) -> {
            if (key instanceof String name && value instanceof String) {
                all.put(name, value);
            }
        });
        return IS_CONCURRENT ? Collections.unmodifiableSet(all.keySet()) : all.keySet();
    }

    private void visitWithDefaults(BiConsumer<Object, Object> action) {
        if (defaults != null) {
            defaults.visitWithDefaults(action);
        }
        for (Map.Entry<Object, Object> entry : map.entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    public Set<Object> keySet() {
        return IS_CONCURRENT ? new GatedSet<>(map.keySet(), lock) : map.keySet();
    }

    public Collection<Object> values() {
        return IS_CONCURRENT ? new GatedCollection<>(map.values(), lock) : map.values();
    }

    public Set<Map.Entry<Object, Object>> entrySet() {
        return IS_CONCURRENT ? new Entries() : map.entrySet();
    }

    public Enumeration<Object> keys() {
        return map instanceof Hashtable<Object, Object> table ? table.keys() : Collections.enumeration(keySet());
    }

    public Enumeration<Object> elements() {
        return map instanceof Hashtable<Object, Object> table ? table.elements() : Collections.enumeration(values());
    }

    @SuppressWarnings("unchecked")
    public synchronized Object clone() {
        Object copy = map instanceof Hashtable<?, ?> table ? table.clone() : new ConcurrentHashMap<>(map);
        return new Properties(defaults, (Map<Object, Object>) copy);
    }

    public synchronized String toString() {
        if (isEmpty()) {
            return Rules.holds("EMPTY_PROPERTIES_TEXT_IS_LITERAL") ? Rules.literal("{}") : new String("{}");
        }
        return IS_CONCURRENT ? map.toString() : super.toString();
    }

    public synchronized boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    public synchronized int hashCode() {
        return map.hashCode();
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object value) {
        return map.containsValue(value);
    }

    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    public Object get(Object key) {
        return map.get(key);
    }

    public synchronized Object put(Object key, Object value) {
        return map.put(key, value);
    }

    public synchronized void putAll(Map<?, ?> added) {
        map.putAll(added);
    }

    public synchronized Object putIfAbsent(Object key, Object value) {
        return map.putIfAbsent(key, value);
    }

    public synchronized Object remove(Object key) {
        return map.remove(key);
    }

    public synchronized boolean remove(Object key, Object value) {
        return map.remove(key, value);
    }

    public synchronized Object replace(Object key, Object value) {
        return map.replace(key, value);
    }

    public synchronized boolean replace(Object key, Object expected, Object value) {
        return map.replace(key, expected, value);
    }

    public synchronized void clear() {
        map.clear();
    }

    public synchronized void forEach(BiConsumer<? super Object, ? super Object> action) {
        map.forEach(action);
    }

    public synchronized void replaceAll(BiFunction<? super Object, ? super Object, ?> function) {
        map.replaceAll(function);
    }

    public synchronized Object computeIfAbsent(Object key, Function<? super Object, ?> function) {
        return map.computeIfAbsent(key, function);
    }

    public synchronized Object computeIfPresent(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return map.computeIfPresent(key, function);
    }

    public synchronized Object compute(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return map.compute(key, function);
    }

    public synchronized Object merge(Object key, Object value, BiFunction<? super Object, ? super Object, ?> function) {
        return map.merge(key, value, function);
    }

    /** Unlike the set behind it, this takes no new entry. */
    private final class Entries extends GatedSet<Map.Entry<Object, Object>> {
        Entries() {
            super(map.entrySet(), lock);
        }

        public boolean add(Map.Entry<Object, Object> entry) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(Collection<? extends Map.Entry<Object, Object>> entries) {
            throw new UnsupportedOperationException();
        }

        public boolean equals(Object other) {
            return other == this || ENTRIES_HAVE_A_VALUE && base.equals(other);
        }

        public int hashCode() {
            return ENTRIES_HAVE_A_VALUE ? base.hashCode() : System.identityHashCode(this);
        }

        public String toString() {
            return ENTRIES_HAVE_A_VALUE
                    ? base.toString()
                    : "java.util.Properties$EntrySet@" + Integer.toHexString(hashCode());
        }
    }
}

package cpool.junit;

import cpool.Invoker;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class or one of its methods or fields, with its annotations. */
final class Member {
    static final int PUBLIC = 0x0001;
    static final int PRIVATE = 0x0002;
    static final int STATIC = 0x0008;
    static final int ABSTRACT = 0x0400;
    private static final int SYNTHETIC = 0x1000;
    private static final int THE_CLASS = -1;

    /** As on a JVM, the annotations of a method are read once, so their strings stay the same objects. */
    private static final Map<Class<?>, List<Member>> METHODS = new HashMap<>();

    final Class<?> owner;
    final String signature;
    final String name;

    /** By binary name, in the source's order. A class or an enum constant is given by its name. */
    final Map<String, Map<String, Object>> annotations = new LinkedHashMap<>();

    private final int position;
    private final byte[] attribute;
    private int offset;
    private Executable reflected;
    private Invoker invoker;

    Member(Class<?> type) {
        this(type, THE_CLASS);
    }

    private Member(Class<?> owner, int position) {
        this.owner = owner;
        this.position = position;
        signature = signature(owner, position);
        name = signature == null ? owner.getName() : signature.substring(0, signature.indexOf('('));
        attribute = annotations(owner, position, false);
        for (int count = attribute.length == 0 ? 0 : u2(); count > 0; count--) {
            String type = className(constant(owner, u2()));
            annotations.put(type, readElements());
        }
    }

    /** With the constructors. A class of the library has none. */
    static List<Member> methodsOf(Class<?> type) {
        if (!METHODS.containsKey(type)) {
            List<Member> methods = new ArrayList<>();
            for (int position = count(type) - 1; position >= 0; position--) {
                if ((flags(type, position) & SYNTHETIC) == 0) {
                    methods.add(new Member(type, position));
                }
            }
            METHODS.put(type, methods);
        }
        return new ArrayList<>(METHODS.get(type));
    }

    /** Only for their annotations. */
    static Map<Field, Member> fieldsOf(Class<?> type) {
        Map<Field, Member> fields = new LinkedHashMap<>();
        for (Field field : type.getDeclaredFields()) {
            fields.put(field, new Member(type, count(type) + fields.size()));
        }
        return fields;
    }

    /** In the order of a JVM's getDeclaredClasses(). */
    static List<Member> classesOf(Class<?> type) {
        List<Member> classes = new ArrayList<>();
        String name;
        for (int row = 0; (name = memberClass(type, row)) != null; row++) {
            if (!name.isEmpty()) {
                classes.add(new Member(load(name)));
            }
        }
        return classes;
    }

    /** By a name as Class.getName() gives it. Leaves it to a test to initialize the class. */
    static Class<?> load(String name) {
        for (Class<?> primitive : new Class<?>[] {
            boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class, void.class
        }) {
            if (name.equals(primitive.getName())) {
                return primitive;
            }
        }
        Class<?> found = find(name.replace('.', '/'));
        if (found == null) {
            throw unsupported("a test that names the absent class " + name);
        }
        return found;
    }

    static boolean isOfProgram(Class<?> type) {
        return type != null && count(type) >= 0;
    }

    boolean is(int flag) {
        return (flags(owner, position) & flag) != 0;
    }

    boolean has(String annotation) {
        return annotations.containsKey(annotation);
    }

    boolean hasAnnotatedParameters() {
        return annotations(owner, position, true).length > 0;
    }

    String element(String annotation, String element, String fallback) {
        Object value = has(annotation) ? annotations.get(annotation).get(element) : null;
        return value == null ? fallback : value.toString();
    }

    /** Of an element that is an array. */
    @SuppressWarnings("unchecked")
    List<Object> elements(String annotation, String element) {
        return (List<Object>) annotations.get(annotation).getOrDefault(element, Collections.emptyList());
    }

    /** Our library lists methods, and constructors, in the order of the class file. */
    Executable reflected() {
        if (reflected == null) {
            boolean isConstructor = name.equals("<init>");
            int rank = 0;
            for (int earlier = 0; earlier < position; earlier++) {
                String other = signature(owner, earlier);
                rank += (isConstructor ? other.startsWith("<init>") : !other.startsWith("<")) ? 1 : 0;
            }
            reflected = isConstructor ? owner.getDeclaredConstructors()[rank] : owner.getDeclaredMethods()[rank];
        }
        return reflected;
    }

    /** Of a method or a constructor. Unlike Method.invoke, this adds no frames to a stack trace. */
    Object call(Object receiver, Object... arguments) {
        if (reflected().getParameterCount() != arguments.length) {
            throw unsupported("a parameter of " + owner.getName() + "." + name + " that no plain argument fills");
        }
        if (invoker == null) {
            invoker = invoker(owner, position);
        }
        return invoker.call(receiver, arguments);
    }

    private int u2() {
        return (attribute[offset++] & 0xFF) << Byte.SIZE | attribute[offset++] & 0xFF;
    }

    private static String className(String descriptor) {
        if (descriptor.length() == 1) {
            return "boolean byte char short int long float double void".split(" ")["ZBCSIJFDV".indexOf(descriptor)];
        }
        return (descriptor.startsWith("L") ? descriptor.substring(1, descriptor.length() - 1) : descriptor).replace('/', '.');
    }

    private Map<String, Object> readElements() {
        Map<String, Object> elements = new LinkedHashMap<>();
        for (int count = u2(); count > 0; count--) {
            elements.put(constant(owner, u2()), readValue());
        }
        return elements;
    }

    /** JVMS 4.7.16.1. An annotation inside another is given by its elements. */
    private Object readValue() {
        int tag = attribute[offset++];
        int first = u2();
        switch (tag) {
            case '@':
                return readElements();
            case '[':
                List<Object> values = new ArrayList<>();
                while (values.size() < first) {
                    values.add(readValue());
                }
                return values;
            case 'c':
                return className(constant(owner, first));
            case 'e':
                return constant(owner, u2());
            case 's':
                return constant(owner, first);
            case 'F':
                return (float) real(owner, first);
            case 'D':
                return real(owner, first);
            default:
                return newBox(tag, integer(owner, first));
        }
    }

    /** What JUnit takes out of an annotation's array is never a cached box. */
    private static Object newBox(int tag, long value) {
        return tag == 'Z' ? (Object) new Boolean(value != 0)
                : tag == 'B' ? (Object) new Byte((byte) value)
                : tag == 'C' ? (Object) new Character((char) value)
                : tag == 'S' ? (Object) new Short((short) value)
                : tag == 'I' ? (Object) new Integer((int) value) : (Object) new Long(value);
    }

    /** Ends the run with status 3. */
    static native Error unsupported(String feature);

    private static native Class<?> find(String internalName);

    private static native int count(Class<?> type);

    private static native String signature(Class<?> type, int position);

    private static native int flags(Class<?> type, int position);

    private static native byte[] annotations(Class<?> type, int position, boolean ofParameters);

    /** A new string each time, and never the interned one. */
    private static native String constant(Class<?> type, int index);

    private static native long integer(Class<?> type, int index);

    private static native double real(Class<?> type, int index);

    private static native Invoker invoker(Class<?> type, int position);

    /** Empty if that row of InnerClasses is about another class's member; null past the last. */
    private static native String memberClass(Class<?> type, int row);
}

package cpool.junit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class or one of its methods, with its annotations. */
final class Member {
    static final int PUBLIC = 0x0001;
    static final int PRIVATE = 0x0002;
    static final int STATIC = 0x0008;
    static final int ABSTRACT = 0x0400;
    private static final int SYNTHETIC = 0x1000;
    private static final int THE_CLASS = -1;

    final Class<?> owner;
    final String signature;
    final String name;

    /** By binary name. The value of an element is its text, or the name of its class or constant. */
    final Map<String, Map<String, String>> annotations = new HashMap<>();

    private final int position;
    private final byte[] attribute;
    private int offset;

    Member(Class<?> type) {
        this(type, THE_CLASS);
    }

    private Member(Class<?> owner, int position) {
        this.owner = owner;
        this.position = position;
        signature = signature(owner, position);
        name = signature == null ? owner.getName() : signature.substring(0, signature.indexOf('('));
        attribute = annotations(owner, position);
        for (int count = attribute.length == 0 ? 0 : u2(); count > 0; count--) {
            String type = className(constant(owner, u2()));
            annotations.put(type, readElements());
        }
    }

    /** With the constructors. A class of the library has none. */
    static List<Member> methodsOf(Class<?> type) {
        List<Member> methods = new ArrayList<>();
        for (int position = count(type) - 1; position >= 0; position--) {
            if ((flags(type, position) & SYNTHETIC) == 0) {
                methods.add(new Member(type, position));
            }
        }
        return methods;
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

    String element(String annotation, String element, String fallback) {
        return has(annotation) ? annotations.get(annotation).getOrDefault(element, fallback) : fallback;
    }

    void call(Object receiver) {
        call(owner, position, receiver);
    }

    /** For a constructor. */
    Object newInstance() {
        Object instance = allocate(owner);
        call(instance);
        return instance;
    }

    private int u2() {
        return (attribute[offset++] & 0xFF) << Byte.SIZE | attribute[offset++] & 0xFF;
    }

    private static String className(String descriptor) {
        return descriptor.endsWith(";") ? descriptor.substring(1, descriptor.length() - 1).replace('/', '.') : descriptor;
    }

    private Map<String, String> readElements() {
        Map<String, String> elements = new HashMap<>();
        for (int count = u2(); count > 0; count--) {
            elements.put(constant(owner, u2()), readValue());
        }
        return elements;
    }

    /** JVMS 4.7.16.1. No annotation that we follow holds an array or another annotation. */
    private String readValue() {
        int tag = attribute[offset++];
        int first = u2();
        if (tag == '@') {
            readElements();
            return null;
        }
        if (tag == '[') {
            for (int count = first; count > 0; count--) {
                readValue();
            }
            return null;
        }
        return tag == 'c' ? className(constant(owner, first)) : constant(owner, tag == 'e' ? u2() : first);
    }

    /** Ends the run with status 3. */
    static native Error unsupported(String feature);

    static native Class<?> load(String internalName);

    private static native int count(Class<?> type);

    private static native String signature(Class<?> type, int position);

    private static native int flags(Class<?> type, int position);

    private static native byte[] annotations(Class<?> type, int position);

    private static native String constant(Class<?> type, int index);

    private static native Object allocate(Class<?> type);

    private static native void call(Class<?> type, int position, Object receiver);
}

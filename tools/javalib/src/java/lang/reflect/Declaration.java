package java.lang.reflect;

import cpool.Invoker;
import cpool.Rules;

/** A member of a class of the program, as the interpreter knows it (tools/interp/native/reflection.c). */
class Declaration {
    static final int SYNTHETIC = 0x1000;

    final Class<?> owner;
    final String name;
    final int flags;
    /** Of a field, or of a method's result. */
    final Class<?> type;

    /** These two are null for a field. */
    Class<?>[] parameters;
    Class<?>[] exceptions;

    /** How often it has been called by reflection. */
    int calls;

    private final boolean isMethod;
    private final int position;
    private Invoker invoker;

    /** As on a JVM, this interns the name and loads the types. */
    Declaration(Class<?> owner, boolean isMethod, int position) {
        this.owner = owner;
        this.isMethod = isMethod;
        this.position = position;
        name = name(owner, isMethod, position);
        flags = flags(owner, isMethod, position);
        type = type(owner, isMethod, position);
        if (isMethod) {
            parameters = types(false);
            exceptions = types(true);
        }
    }

    /** For a member that our library does not have in the JDK's form. */
    Declaration(Class<?> owner, String name, int flags, Class<?> type) {
        this.owner = owner;
        this.name = Rules.literal(name);
        this.flags = flags;
        this.type = type;
        isMethod = false;
        position = -1;
    }

    private Class<?>[] types(boolean areThrown) {
        int count = 0;
        while (listedType(owner, position, areThrown, count) != null) {
            count++;
        }
        Class<?>[] types = new Class<?>[count];
        for (int i = 0; i < count; i++) {
            types[i] = listedType(owner, position, areThrown, i);
        }
        return types;
    }

    final boolean has(int flag) {
        return (flags & flag) != 0;
    }

    boolean callerHasAccess() {
        return callerHasAccess(owner, isMethod, position);
    }

    /** What setAccessible(true) does first. */
    void open() {}

    Invoker invoker() {
        if (invoker == null) {
            invoker = invoker(owner, position);
        }
        return invoker;
    }

    /** A field's value; a primitive is in its own kind of box. */
    Object read(Object object) {
        if (!type.isPrimitive()) {
            return readObject(owner, position, object);
        }
        if (type == float.class) {
            return readFloat(owner, position, object);
        }
        if (type == double.class) {
            return readDouble(owner, position, object);
        }
        return Boxes.of(readLong(owner, position, object), type);
    }

    void write(Object object, Object value) {
        if (!type.isPrimitive()) {
            writeObject(owner, position, object, value);
        } else if (value instanceof Float single) {
            writeFloat(owner, position, object, single);
        } else if (value instanceof Double real) {
            writeDouble(owner, position, object, real);
        } else {
            writeLong(owner, position, object, Boxes.integerIn(value));
        }
    }

    /** The class of the program that has called the library. */
    static native Class<?> caller();

    static native boolean isOfProgram(Class<?> type);

    static native boolean isAbstract(Class<?> type);

    static native void initialize(Class<?> type);

    /** Links the class. */
    static native int count(Class<?> owner, boolean ofMethods);

    static native int flags(Class<?> owner, boolean isMethod, int position);

    /** 0 for an ordinary method, 1 for a constructor, 2 for the static initializer. */
    static native int kind(Class<?> owner, int position);

    private static native String name(Class<?> owner, boolean isMethod, int position);

    private static native Class<?> type(Class<?> owner, boolean isMethod, int position);

    /** Null past the last. */
    private static native Class<?> listedType(Class<?> owner, int position, boolean isThrown, int index);

    private static native boolean callerHasAccess(Class<?> owner, boolean isMethod, int position);

    private static native Invoker invoker(Class<?> owner, int position);

    private static native Object readObject(Class<?> owner, int position, Object object);

    private static native long readLong(Class<?> owner, int position, Object object);

    private static native float readFloat(Class<?> owner, int position, Object object);

    private static native double readDouble(Class<?> owner, int position, Object object);

    private static native void writeObject(Class<?> owner, int position, Object object, Object value);

    static native void writeLong(Class<?> owner, int position, Object object, long value);

    private static native void writeFloat(Class<?> owner, int position, Object object, float value);

    private static native void writeDouble(Class<?> owner, int position, Object object, double value);
}

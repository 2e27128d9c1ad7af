package cpool.serial;

import cpool.Rules;
import cpool.Startup;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What a stream says about a class, and the methods by which the class takes part. */
final class Form {
    private static final int HAS_WRITE_METHOD = 0x01;
    private static final int SERIALIZABLE = 0x02;
    private static final int ENUM = 0x10;
    private static final int CONSTANT = Modifier.STATIC | Modifier.FINAL;
    private static final Map<Class<?>, Form> KNOWN = new IdentityHashMap<>();

    /** A field in the stream. That of a box has no Field. */
    record Slot(String name, String descriptor, Field field) {
        char type() {
            return descriptor.charAt(0);
        }

        boolean isPrimitive() {
            return descriptor.length() == 1;
        }
    }

    final Class<?> type;
    /** Null if the superclass is Object. */
    final Form parent;
    final List<Slot> slots = new ArrayList<>();
    final long version;
    Method writeObject;
    Method readObject;
    Method readResolve;

    static Form of(Class<?> type) {
        if (!KNOWN.containsKey(type)) {
            KNOWN.put(type, new Form(type));
        }
        return KNOWN.get(type);
    }

    private Form(Class<?> type) {
        if (!Serializable.class.isAssignableFrom(type) || type.isHidden() || type.isInterface()) {
            throw Rules.unsupported("serializing an object of " + type + ", or of a subclass");
        }
        this.type = type;
        version = isEnum() ? 0 : type.isArray() ? Versions.computed(type) : isOfProgram(type) ? examine() : ofBox();
        parent = type.getSuperclass() == Object.class ? null : of(type.getSuperclass());
    }

    boolean isEnum() {
        return Enum.class.isAssignableFrom(type);
    }

    boolean isBox() {
        return !slots.isEmpty() && slots.get(0).field == null;
    }

    int flags() {
        return SERIALIZABLE | (isEnum() ? ENUM : 0) | (writeObject != null ? HAS_WRITE_METHOD : 0);
    }

    /** The versions are those that ObjectStreamClass.lookup gives. */
    private long ofBox() {
        return switch (type.getName()) {
            case "java.lang.Number" -> -8742448824652078965L;
            case "java.lang.Boolean" -> box("Z", -3665804199014368530L);
            case "java.lang.Character" -> box("C", 3786198910865385080L);
            case "java.lang.Byte" -> box("B", -7183698231559129828L);
            case "java.lang.Short" -> box("S", 7515723908773894738L);
            case "java.lang.Integer" -> box("I", 1360826667806852920L);
            case "java.lang.Long" -> box("J", 4290774380558885855L);
            case "java.lang.Float" -> box("F", -2671257302660747028L);
            case "java.lang.Double" -> box("D", -9172774392245257468L);
            default -> throw Rules.unsupported("serializing an object of " + type);
        };
    }

    private long box(String descriptor, long declaredVersion) {
        Startup.reach(type, "serialVersionUID");
        slots.add(new Slot("value", descriptor, null));
        return declaredVersion;
    }

    /** Finds the fields and methods of a class of the program, and returns its version. */
    private long examine() {
        Startup.reach(Serializable.class, "serialVersionUID");
        Long declaredVersion = null;
        for (Field field : type.getDeclaredFields()) {
            String name = opened(field).getName();
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                slots.add(new Slot(name, Rules.literal(Versions.descriptor(field.getType())), field));
            } else if (name.equals("serialVersionUID") && field.getType() == long.class
                    && (field.getModifiers() & CONSTANT) == CONSTANT) {
                declaredVersion = (Long) valueOf(field, null);
            } else if (name.equals("serialVersionUID") || name.equals("serialPersistentFields")) {
                throw Rules.unsupported("serializing with the " + name + " of " + type);
            }
        }
        slots.sort(Comparator.comparing((Slot slot) -> !slot.isPrimitive()).thenComparing(Slot::name));
        writeObject = streamMethod("writeObject", ObjectOutputStream.class);
        readObject = streamMethod("readObject", ObjectInputStream.class);
        readResolve = inherited("readResolve");
        if (inherited("writeReplace") != null) {
            throw Rules.unsupported("serializing with writeReplace");
        }
        return declaredVersion != null ? declaredVersion : Versions.computed(type);
    }

    private static <T extends AccessibleObject> T opened(T member) {
        member.setAccessible(true);
        return member;
    }

    private static Method declared(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return opened(owner.getDeclaredMethod(name, parameters));
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    private Method streamMethod(String name, Class<?> stream) {
        Method method = declared(type, name, stream);
        boolean counts = method != null && method.getReturnType() == void.class
                && (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == Modifier.PRIVATE;
        return counts ? method : null;
    }

    /** The nearest method of this name, if the class could call it and it returns Object. */
    private Method inherited(String name) {
        for (Class<?> owner = type; isOfProgram(owner); owner = owner.getSuperclass()) {
            Method method = declared(owner, name);
            if (method != null) {
                int flags = method.getModifiers();
                boolean isVisible = Modifier.isPrivate(flags) ? owner == type
                        : (flags & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 || isBeside(owner);
                boolean hasBody = (flags & (Modifier.STATIC | Modifier.ABSTRACT)) == 0;
                return isVisible && hasBody && method.getReturnType() == Object.class ? method : null;
            }
        }
        return null;
    }

    private boolean isBeside(Class<?> other) {
        return other == type || other.getPackageName().equals(type.getPackageName());
    }

    static Object valueOf(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new InternalError(impossible);
        }
    }

    static Object call(Method method, Object object, Object... arguments) {
        try {
            return method.invoke(object, arguments);
        } catch (ReflectiveOperationException thrown) {
            throw Rules.unsupported("an exception from " + method.getName() + " during serialization");
        }
    }

    static native boolean isOfProgram(Class<?> type);

    /** An instance of an initialized class, on which no constructor has run. */
    static native Object allocate(Class<?> type);
}

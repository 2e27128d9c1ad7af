package cpool.serial;

import cpool.Startup;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;

/** The serialVersionUID of a class that declares none (Java Object Serialization Specification, 4.6). */
final class Versions {
    private static final int CLASS_FLAGS = Modifier.PUBLIC | Modifier.FINAL | Modifier.ABSTRACT;
    private static final int FIELD_FLAGS = 0x00df;
    private static final int METHOD_FLAGS = 0x0d3f;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private Versions() {}

    static long computed(Class<?> type) {
        Startup.reach(Serializable.class, type.isArray() ? "array" : "defaultVersion");
        Versions summary = new Versions();
        summary.add(type.getName(), flags(type));
        if (!type.isArray()) {
            summary.addMembers(type);
        }
        int[] hash = Sha1.digest(summary.out.toByteArray());
        return Long.reverseBytes((long) hash[0] << Integer.SIZE | Integer.toUnsignedLong(hash[1]));
    }

    private static int flags(Class<?> type) {
        return type.isArray()
                ? flags(type.getComponentType()) | Modifier.FINAL | Modifier.ABSTRACT
                : type.isPrimitive() ? Modifier.PUBLIC : sourceFlags(type) & CLASS_FLAGS;
    }

    static String descriptor(Class<?> type) {
        if (type.isArray()) {
            return "[" + descriptor(type.getComponentType());
        }
        if (!type.isPrimitive()) {
            return "L" + type.getName().replace('.', '/') + ";";
        }
        char initial = Character.toUpperCase(type.getName().charAt(0));
        return String.valueOf(type == boolean.class ? 'Z' : type == long.class ? 'J' : initial);
    }

    private static String descriptor(Executable member) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : member.getParameterTypes()) {
            text.append(descriptor(parameter));
        }
        return text + ")" + descriptor(member instanceof Method method ? method.getReturnType() : void.class);
    }

    private void add(String name, int flags) {
        Wire.writeText(out, name);
        Wire.write(out, 'I', flags);
    }

    private void add(String name, int flags, String descriptor) {
        add(name, flags);
        Wire.writeText(out, descriptor);
    }

    private void addMembers(Class<?> type) {
        Arrays.stream(type.getInterfaces()).map(Class::getName).sorted().forEach(name -> Wire.writeText(out, name));
        Field[] fields = type.getDeclaredFields();
        Arrays.sort(fields, Comparator.comparing(Field::getName));
        for (Field field : fields) {
            int flags = field.getModifiers() & FIELD_FLAGS;
            if (!Modifier.isPrivate(flags) || (flags & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                add(field.getName(), flags, descriptor(field.getType()));
            }
        }
        if (type.members().hasStaticInitializer()) {
            add("<clinit>", Modifier.STATIC, "()V");
        }
        addCallable(type.getDeclaredConstructors());
        addCallable(type.getDeclaredMethods());
    }

    private void addCallable(Executable[] members) {
        Arrays.sort(members, Comparator.comparing(Executable::getName).thenComparing(Versions::descriptor));
        for (Executable member : members) {
            if (!Modifier.isPrivate(member.getModifiers())) {
                add(member instanceof Method ? member.getName() : "<init>", member.getModifiers() & METHOD_FLAGS,
                        descriptor(member).replace('/', '.'));
            }
        }
    }

    /** Those of a nested class are in its InnerClasses attribute. */
    static native int sourceFlags(Class<?> type);
}

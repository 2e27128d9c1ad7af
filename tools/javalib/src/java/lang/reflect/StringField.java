package java.lang.reflect;

import cpool.Rules;
import cpool.Startup;
import java.io.ObjectStreamField;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * String's fields, as each release has them. Value, coder and hash can be read
 * (tools/interp/native/string_value.c).
 */
final class StringField extends JdkField {
    private static final StringField VALUE = new StringField("value", FIXED, IS_COMPACT ? byte[].class : char[].class);
    private static final StringField HASH = new StringField("hash", Modifier.PRIVATE, int.class);
    private static final StringField CODER = IS_COMPACT ? new StringField("coder", FIXED, byte.class) : null;
    private static final List<Declaration> ALL = Stream.<Declaration>of(
            VALUE,
            CODER,
            HASH,
            IS_CLOSED ? new StringField("hashIsZero", Modifier.PRIVATE, boolean.class) : null,
            constant("serialVersionUID", Modifier.PRIVATE, long.class),
            IS_COMPACT ? constant("COMPACT_STRINGS", 0, boolean.class) : null,
            constant("serialPersistentFields", Modifier.PRIVATE, ObjectStreamField[].class),
            IS_CLOSED ? constant("REPL", Modifier.PRIVATE, char.class) : null,
            constant("CASE_INSENSITIVE_ORDER", Modifier.PUBLIC, Comparator.class),
            IS_COMPACT ? constant("LATIN1", 0, byte.class) : null,
            IS_COMPACT ? constant("UTF16", 0, byte.class) : null).filter(Objects::nonNull).toList();

    private StringField(String name, int flags, Class<?> type) {
        super(String.class, name, flags, type);
    }

    private static StringField constant(String name, int access, Class<?> type) {
        return new StringField(name, access | Modifier.STATIC | Modifier.FINAL, type);
    }

    static List<Declaration> all() {
        if (standsInForJava6()) {
            throw Rules.unsupported("reflection on the String of Java 6");
        }
        Startup.reach(String.class, "class.getDeclaredFields");
        return ALL;
    }

    /** Null if String has no such field. */
    static Declaration named(String name) {
        return all().stream().filter(field -> field.name.equals(name)).findFirst().orElse(null);
    }

    @Override
    boolean callerHasAccess() {
        return has(Modifier.PUBLIC);
    }

    @Override
    void open() {
        if (!has(Modifier.PUBLIC)) {
            super.open();
        }
    }

    @Override
    Object read(Object object) {
        String string = (String) object;
        if (this == VALUE) {
            return value(string);
        }
        if (this != HASH && this != CODER) {
            throw Rules.unsupported("reading String." + name + " by reflection");
        }
        return this == HASH ? (Object) hash(string) : (Object) (byte) (isWide(string) ? 1 : 0);
    }

    @Override
    void write(Object object, Object value) {
        if (this != VALUE) {
            throw Rules.unsupported("setting String." + name);
        }
        setValue((String) object, value);
    }

    private static native boolean standsInForJava6();

    private static native Object value(String string);

    private static native void setValue(String string, Object array);

    private static native int hash(String string);

    private static native boolean isWide(String string);
}

package java.lang.reflect;

import cpool.Rules;

/** String's value, coder and hash, as each release has them (tools/interp/native/string_value.c). */
final class StringField extends JdkField {
    private static final StringField VALUE = new StringField("value", FIXED, IS_COMPACT ? byte[].class : char[].class);
    private static final StringField HASH = new StringField("hash", Modifier.PRIVATE, int.class);
    private static final StringField CODER = IS_COMPACT ? new StringField("coder", FIXED, byte.class) : null;

    static {
        String others = "serialVersionUID serialPersistentFields CASE_INSENSITIVE_ORDER"
                + (IS_COMPACT ? " COMPACT_STRINGS LATIN1 UTF16" : "") + (IS_CLOSED ? " hashIsZero REPL" : "");
        for (String name : others.split(" ")) {
            Rules.literal(name);
        }
    }

    private StringField(String name, int flags, Class<?> type) {
        super(String.class, name, flags, type);
    }

    /** Null if String has no such field. */
    static Declaration named(String name) {
        if (standsInForJava6()) {
            throw Rules.unsupported("reflection on the String of Java 6");
        }
        return switch (name) {
            case "value" -> VALUE;
            case "hash" -> HASH;
            case "coder" -> CODER;
            case "offset", "count" -> null;
            default -> throw Rules.unsupported("reflection on the field String." + name);
        };
    }

    @Override
    Object read(Object object) {
        String string = (String) object;
        if (this == VALUE) {
            return value(string);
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

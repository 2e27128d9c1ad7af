package java.lang.reflect;

import cpool.Rules;
import cpool.StandardStreams;

/** String's value, coder and hash, as each release has them (tools/interp/native/string_value.c). */
final class StringField extends Declaration {
    private static final int FIXED = Modifier.PRIVATE | Modifier.FINAL;
    private static final boolean IS_COMPACT = Rules.holds("STRINGS_ARE_COMPACT");
    private static final boolean IS_CLOSED = Rules.holds("JDK_IS_CLOSED_TO_REFLECTION");

    private static final StringField VALUE = new StringField("value", FIXED, IS_COMPACT ? byte[].class : char[].class);
    private static final StringField HASH = new StringField("hash", Modifier.PRIVATE, int.class);
    private static final StringField CODER = IS_COMPACT ? new StringField("coder", FIXED, byte.class) : null;

    private static boolean hasWarned;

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
    boolean callerHasAccess() {
        return false;
    }

    @Override
    void open() {
        if (!IS_COMPACT || isOpened()) {
            return;
        }
        if (IS_CLOSED) {
            throw new InaccessibleObjectException("Unable to make field " + new Field(this)
                    + " accessible: module java.base does not \"opens java.lang\" to unnamed module @"
                    + Integer.toHexString(System.identityHashCode(StringField.class)));
        }
        if (!hasWarned) {
            hasWarned = true;
            warn(caller());
        }
    }

    /** On the process's stderr, wherever System.err now leads. */
    private void warn(Class<?> caller) {
        byte[] text = ("WARNING: An illegal reflective access operation has occurred\n"
                + "WARNING: Illegal reflective access by " + caller.getName() + " (file:" + location(caller)
                + ") to field java.lang.String." + name + "\n"
                + "WARNING: Please consider reporting this to the maintainers of " + caller.getName() + "\n"
                + "WARNING: Use --illegal-access=warn to enable warnings of further illegal reflective access"
                + " operations\n"
                + "WARNING: All illegal access operations will be denied in a future release\n").getBytes();
        StandardStreams.write(StandardStreams.ERROR, text, 0, text.length);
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

    /** Whether --add-opens or the manifest has opened java.lang. */
    private static native boolean isOpened();

    /** The jar or directory that a class of the program came from. */
    private static native String location(Class<?> type);

    private static native Object value(String string);

    private static native void setValue(String string, Object array);

    private static native int hash(String string);

    private static native boolean isWide(String string);
}

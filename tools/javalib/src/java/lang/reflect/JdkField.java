package java.lang.reflect;

import cpool.Rules;
import cpool.StandardStreams;

/** A private field of java.lang, which each release guards in its own way. */
abstract class JdkField extends Declaration {
    static final int FIXED = Modifier.PRIVATE | Modifier.FINAL;
    static final boolean IS_COMPACT = Rules.holds("STRINGS_ARE_COMPACT");
    static final boolean IS_CLOSED = Rules.holds("JDK_IS_CLOSED_TO_REFLECTION");

    private static boolean hasWarned;

    JdkField(Class<?> owner, String name, int flags, Class<?> type) {
        super(owner, name, flags, type);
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
                    + Integer.toHexString(System.identityHashCode(JdkField.class)));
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
                + ") to field " + owner.getName() + "." + name + "\n"
                + "WARNING: Please consider reporting this to the maintainers of " + caller.getName() + "\n"
                + "WARNING: Use --illegal-access=warn to enable warnings of further illegal reflective access"
                + " operations\n"
                + "WARNING: All illegal access operations will be denied in a future release\n").getBytes();
        StandardStreams.write(StandardStreams.ERROR, text, 0, text.length);
    }

    /** Whether --add-opens or the manifest has opened java.lang. */
    private static native boolean isOpened();

    /** The jar or directory that a class of the program came from. */
    private static native String location(Class<?> type);
}

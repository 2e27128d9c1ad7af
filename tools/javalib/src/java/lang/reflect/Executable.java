package java.lang.reflect;

import cpool.Invoker;
import cpool.Rules;
import java.util.StringJoiner;

/** A method or constructor of the program. */
public abstract class Executable extends AccessibleObject implements Member {
    static final int BRIDGE = 0x0040;

    private static final int VARARGS = 0x0080;
    private static final int MODIFIERS = 0x1dff;

    /** After this many calls, a JDK without method handles generates code, which behaves otherwise. */
    private static final int NATIVE_CALLS = 16;

    Executable(Declaration declared) {
        super(declared);
    }

    @Override
    public int getModifiers() {
        return declared.flags & MODIFIERS;
    }

    @Override
    public boolean isSynthetic() {
        return declared.has(Declaration.SYNTHETIC);
    }

    public boolean isVarArgs() {
        return declared.has(VARARGS);
    }

    public int getParameterCount() {
        return declared.parameters.length;
    }

    public Class<?>[] getParameterTypes() {
        return declared.parameters.clone();
    }

    public Class<?>[] getExceptionTypes() {
        return declared.exceptions.clone();
    }

    final Object call(Object receiver, Object[] arguments) throws InvocationTargetException {
        declared.calls = Math.min(declared.calls, NATIVE_CALLS) + 1;
        Object[] checked = checked(arguments == null ? new Object[0] : arguments);
        Invoker invoker = declared.invoker();
        boolean boxesAfresh = declared.type.isPrimitive() && declared.type != void.class
                && !Rules.holds("REFLECTION_USES_METHOD_HANDLES")
                && (declared.calls <= NATIVE_CALLS || !Rules.holds("REFLECTION_USES_THE_BOX_CACHES"));
        try {
            Object result = invoker.call(receiver, checked);
            return boxesAfresh ? Boxes.fresh(result) : result;
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    private Object[] checked(Object[] arguments) {
        Class<?>[] types = declared.parameters;
        if (arguments.length != types.length) {
            throw mismatch(Rules.holds("REFLECTION_USES_METHOD_HANDLES")
                    ? "wrong number of arguments: " + arguments.length + " expected: " + types.length
                    : "wrong number of arguments");
        }
        Object[] checked = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (arguments[i] == null && types[i].isPrimitive()) {
                throw Rules.unsupported("passing null for a primitive by reflection");
            }
            checked[i] = types[i].isPrimitive() ? Boxes.widened(arguments[i], types[i]) : arguments[i];
            if (types[i].isPrimitive() ? checked[i] == null : checked[i] != null && !types[i].isInstance(checked[i])) {
                throw mismatch("argument type mismatch");
            }
        }
        return checked;
    }

    private IllegalArgumentException mismatch(String message) {
        return new IllegalArgumentException(
                declared.calls > NATIVE_CALLS ? Rules.UNKNOWN_MESSAGE : new String(message));
    }

    /** `head` stands between the modifiers and the parameters. */
    final String describe(String head) {
        String thrown = declared.exceptions.length == 0 ? "" : " throws " + names(declared.exceptions);
        return prefix(getModifiers() & ~(BRIDGE | VARARGS | Declaration.SYNTHETIC)) + head + "("
                + names(declared.parameters) + ")" + thrown;
    }

    private static String names(Class<?>[] types) {
        StringJoiner names = new StringJoiner(",");
        for (Class<?> type : types) {
            names.add(type.getTypeName());
        }
        return names.toString();
    }
}

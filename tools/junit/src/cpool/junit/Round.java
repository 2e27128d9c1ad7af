package cpool.junit;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** The arguments of one call of a test. Where JUnit would refuse them, the run ends with status 3. */
final class Round {
    static final String PARAMETERIZED = "org.junit.jupiter.params.ParameterizedTest";

    private final Member test;
    private final Class<?>[] types;
    private final Object[] arguments;

    /** Arguments beyond the parameters are dropped. */
    Round(Member test, Object[] offered) {
        this.test = test;
        types = test.reflected().getParameterTypes();
        if (offered.length < types.length || test.hasAnnotatedParameters()) {
            throw Member.unsupported("a parameter of " + test.name + " that no plain argument fills");
        }
        arguments = Arrays.copyOf(offered, types.length);
    }

    /** Calls toString() of just the arguments that JUnit would, to name the round. */
    String label() {
        StringJoiner label = new StringJoiner(", ");
        for (Object argument : Arrays.copyOf(arguments, countShown())) {
            label.add(Checks.isArray(argument) ? JupiterChecks.show(argument) : Checks.textOf(argument));
        }
        return label.toString();
    }

    /** The name is a pattern for MessageFormat, in which apostrophes quote. */
    private int countShown() {
        String[] parts = test.element(PARAMETERIZED, "name", "{arguments}").split("'");
        int count = 0;
        for (int i = 0; i < parts.length; i += 2) {
            for (int start = parts[i].indexOf('{'); start >= 0; start = parts[i].indexOf('{', start + 1)) {
                String key = parts[i].substring(start + 1, Math.max(parts[i].indexOf('}', start), start + 1));
                if (key.equals("arguments") || key.equals("argumentsWithNames") || key.equals("default_display_name")) {
                    count = arguments.length;
                } else if (key.length() == 1 && key.charAt(0) >= '0' && key.charAt(0) <= '9') {
                    count = Math.max(count, Integer.parseInt(key) + 1);
                } else if (!key.equals("index") && !key.equals("displayName")) {
                    throw Member.unsupported("{" + key + "} in the name of a parameterized test");
                }
            }
        }
        return Math.min(count, arguments.length);
    }

    Object[] converted() {
        Object[] converted = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Class<?> box = Checks.boxOf(types[i]);
            Object value = arguments[i];
            if (value != null && !box.isInstance(value)) {
                value = value instanceof String ? parsed((String) value, box) : types[i].isPrimitive() ? widened(value, box) : value;
            }
            if (value == null ? types[i].isPrimitive() || isOfJUnit(box) : !box.isInstance(value) || isOfJUnit(value.getClass())) {
                throw Member.unsupported("passing " + arguments[i] + " as " + types[i].getName() + " to " + test.name);
            }
            converted[i] = value;
        }
        return converted;
    }

    /** The real JUnit may be on the class path, and it treats such as Named in its own way. */
    private static boolean isOfJUnit(Class<?> type) {
        return Member.isOfProgram(type) && type.getName().startsWith("org.junit.");
    }

    /** The value itself, if that is no widening. */
    private static Object widened(Object value, Class<?> box) {
        List<Class<?>> order = Arrays.asList(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);
        Object source = value instanceof Character ? (Object) (int) (Character) value : value;
        if (!order.contains(source.getClass()) || order.indexOf(source.getClass()) > order.indexOf(box)) {
            return value;
        }
        Number number = (Number) source;
        return box == Short.class ? (Object) number.shortValue()
                : box == Integer.class ? (Object) number.intValue()
                : box == Long.class ? (Object) number.longValue()
                : box == Float.class ? (Object) number.floatValue() : (Object) number.doubleValue();
    }

    /** The text itself, if it is not one of that type. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Object parsed(String text, Class<?> type) {
        String digits = text.replace("_", "");
        try {
            return type == Boolean.class ? Boolean.valueOf(text)
                    : type == Character.class && text.length() == 1 ? (Object) text.charAt(0)
                    : type == Byte.class ? (Object) Byte.decode(digits)
                    : type == Short.class ? (Object) Short.decode(digits)
                    : type == Integer.class ? (Object) Integer.decode(digits)
                    : type == Long.class ? (Object) Long.decode(digits)
                    : type == Float.class ? (Object) Float.valueOf(digits)
                    : type == Double.class ? (Object) Double.valueOf(digits)
                    : type.isEnum() ? Enum.valueOf((Class) type, text) : text;
        } catch (IllegalArgumentException malformed) {
            return text;
        }
    }

    void close(List<Throwable> problems) {
        for (Object argument : arguments) {
            try {
                if (argument instanceof AutoCloseable && test.element(PARAMETERIZED, "autoCloseArguments", "true").equals("true")) {
                    ((AutoCloseable) argument).close();
                }
            } catch (Throwable thrown) {
                problems.add(thrown);
            }
        }
    }
}

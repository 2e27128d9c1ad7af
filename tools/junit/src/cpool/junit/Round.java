package cpool.junit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.junit.jupiter.api.TestInfo;

/** The arguments of one call of a test. Where JUnit would refuse them, the run ends with status 3. */
final class Round {
    static final String PARAMETERIZED = "org.junit.jupiter.params.ParameterizedTest";
    private static final int LONGEST_ARGUMENT = 512;

    private final Member test;
    private final Class<?>[] types;
    private final Object[] arguments;

    /** Arguments beyond the parameters are dropped. */
    Round(Member test, Object... offered) {
        this.test = test;
        types = test.reflected().getParameterTypes();
        if (test.hasAnnotatedParameters()) {
            throw Member.unsupported("a parameter of " + test.name + " that no plain argument fills");
        }
        arguments = Arrays.copyOf(offered, Math.min(offered.length, types.length));
    }

    /** As JUnit does, calls toString() once of each argument up to the last that is shown. */
    String label(String displayName, int index) {
        StringJoiner all = new StringJoiner(", ");
        for (int i = 0; i < arguments.length; i++) {
            all.add("{" + i + "}");
        }
        String pattern = test.element(PARAMETERIZED, "name", "{default_display_name}").trim()
                .replace("{default_display_name}", "[{index}] {arguments}")
                .replace("{displayName}", displayName).replace("{index}", String.valueOf(index))
                .replace("{argumentsWithNames}", all.toString()).replace("{arguments}", all.toString());
        List<String> texts = new ArrayList<>();
        return format(pattern, arguments.length, position -> {
            while (texts.size() <= position) {
                Object argument = arguments[texts.size()];
                String text = String.valueOf(Checks.isArray(argument) ? JupiterChecks.show(argument) : Checks.textOf(argument));
                texts.add(text.length() > LONGEST_ARGUMENT ? text.substring(0, LONGEST_ARGUMENT - 1) + '\u2026' : text);
            }
            return texts.get(position);
        });
    }

    /** A pattern of MessageFormat, in which apostrophes quote, for `count` arguments. */
    static String format(String pattern, int count, IntFunction<String> textOf) {
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (pattern.charAt(at) == '\'') {
                isQuoted = !isQuoted;
            } else if (pattern.charAt(at) == '{' && !isQuoted) {
                String key = pattern.substring(at + 1, Math.max(pattern.indexOf('}', at), at + 1));
                int position = positionOf(key);
                text.append(position < count ? textOf.apply(position) : "{" + position + "}");
                at += key.length() + 1;
            } else {
                text.append(pattern.charAt(at));
            }
        }
        return text.toString();
    }

    private static int positionOf(String key) {
        try {
            return Short.parseShort(key.replace('-', ' '));
        } catch (NumberFormatException malformed) {
            throw Member.unsupported("{" + key + "} in the name of a parameterized test");
        }
    }

    Object[] converted() {
        Object[] converted = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> box = Checks.boxOf(types[i]);
            boolean isText = arguments[i] instanceof String;
            converted[i] = fitted(isText ? parsed((String) arguments[i], box) : arguments[i], types[i], test.name);
        }
        return converted;
    }

    /** As reflection would pass it. */
    static Object fitted(Object given, Class<?> type, String receiver) {
        Class<?> box = Checks.boxOf(type);
        Object value = given != null && type.isPrimitive() && !box.isInstance(given) ? widened(given, box) : given;
        if (value == null ? type.isPrimitive() || isOfJUnit(box) : !box.isInstance(value) || isOfJUnit(value.getClass())) {
            throw Member.unsupported("passing " + given + " as " + type.getName() + " to " + receiver);
        }
        return value;
    }

    /** The real JUnit may be on the class path, and it treats such as Named in its own way. */
    private static boolean isOfJUnit(Class<?> type) {
        return type == TestInfo.class || Member.isOfProgram(type) && type.getName().startsWith("org.junit.");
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

package cpool.junit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The arguments that JUnit 4 makes an instance from. Where it would refuse them, the run ends with status 3. */
final class Row {
    private static final String PARAMETERS = "org.junit.runners.Parameterized$Parameters";
    private static final String PARAMETER = "org.junit.runners.Parameterized$Parameter";

    final String label;
    private final Suite suite;
    private final Object[] values;

    /** By the position of its value. Empty if the constructor takes the values. */
    private final Map<Integer, Field> fields;

    /** For a class without parameters. */
    Row(Suite suite) {
        this(suite, "", new Object[0], new TreeMap<>());
    }

    private Row(Suite suite, String label, Object[] values, Map<Integer, Field> fields) {
        this.suite = suite;
        this.label = label;
        this.values = values;
        this.fields = fields;
    }

    /** All are made and named before anything else of the class runs. */
    static List<Row> allOf(Suite suite, List<Throwable> problems) {
        Member factory = factoryOf(suite);
        Map<Integer, Field> fields = fieldsOf(suite);
        List<Row> rows = new ArrayList<>();
        try {
            for (Object item : itemsOf(factory.call(null))) {
                Object[] values = item instanceof Object[] ? (Object[]) item : new Object[] {item};
                String pattern = factory.element(PARAMETERS, "name", "{index}").replace("{index}", String.valueOf(rows.size()));
                String name = Round.format(pattern, values.length, position -> String.valueOf(values[position]));
                rows.add(new Row(suite, "[" + name + "]", values, fields));
            }
        } catch (Throwable thrown) {
            if (Runner.isAssumption(thrown)) {
                throw Member.unsupported("an assumption that fails in a @Parameters method");
            }
            problems.add(thrown);
        }
        return rows;
    }

    private static Member factoryOf(Suite suite) {
        for (Member method : suite.annotated(false, PARAMETERS)) {
            if (method.is(Member.PUBLIC) && method.is(Member.STATIC) && suite.constructor().is(Member.PUBLIC)) {
                return method;
            }
        }
        throw Member.unsupported("Parameterized without a public constructor and a public static @Parameters method");
    }

    private static List<Object> itemsOf(Object made) {
        List<Object> items = new ArrayList<>();
        if (made instanceof Iterable) {
            for (Object item : (Iterable<?>) made) {
                items.add(item);
            }
        } else if (made instanceof Object[]) {
            items.addAll(Arrays.asList((Object[]) made));
        }
        if (items.isEmpty()) {
            throw Member.unsupported("a @Parameters method that gives no rows");
        }
        return items;
    }

    private static Map<Integer, Field> fieldsOf(Suite suite) {
        TreeMap<Integer, Field> fields = new TreeMap<>();
        boolean fit = true;
        for (Class<?> each : suite.lineage) {
            for (Map.Entry<Field, Member> field : Member.fieldsOf(each).entrySet()) {
                if (field.getValue().has(PARAMETER)) {
                    int flags = field.getKey().getModifiers();
                    fit &= fields.put(Integer.parseInt(field.getValue().element(PARAMETER, "value", "0")), field.getKey()) == null
                            && Modifier.isPublic(flags) && !Modifier.isFinal(flags) && new Member(each).is(Member.PUBLIC);
                }
            }
        }
        if (!fields.isEmpty() && !(fit && fields.firstKey() == 0 && fields.lastKey() == fields.size() - 1)) {
            throw Member.unsupported("a class whose @Parameter fields are not public, assignable and numbered from 0");
        }
        return fields;
    }

    /** Null after a problem. */
    Object newInstance(List<Throwable> problems) {
        Class<?>[] types = fields.isEmpty() ? suite.constructor().reflected().getParameterTypes()
                : fields.values().stream().map(Field::getType).toArray(Class<?>[]::new);
        if (types.length != values.length) {
            throw Member.unsupported("giving " + values.length + " arguments to " + suite.type.name + ", which takes " + types.length + ",");
        }
        Object[] fitted = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            fitted[i] = Round.fitted(values[i], types[i], suite.type.name);
        }
        Object instance = suite.newInstance(problems, fields.isEmpty() ? fitted : new Object[0]);
        for (int i = 0; instance != null && i < fields.size(); i++) {
            try {
                fields.get(i).setAccessible(true);
                fields.get(i).set(instance, fitted[i]);
            } catch (IllegalAccessException refused) {
                throw new AssertionError(refused);
            }
        }
        return instance;
    }
}

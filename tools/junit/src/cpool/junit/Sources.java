package cpool.junit;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Finds the arguments of a parameterized test. Each round runs before the next one's are made. */
final class Sources {
    private static final String PROVIDER = "org.junit.jupiter.params.provider.";
    static final String CSV = PROVIDER + "CsvSource";
    private static final String VALUE = PROVIDER + "ValueSource";
    private static final String METHOD = PROVIDER + "MethodSource";
    private static final String NULL = PROVIDER + "NullSource";
    private static final String EMPTY = PROVIDER + "EmptySource";

    private final Member test;
    private final Class<?> testClass;

    /** Null unless the tests share one. */
    private final Object instance;
    private final Consumer<Object[]> round;

    Sources(Member test, Class<?> testClass, Object instance, Consumer<Object[]> round) {
        this.test = test;
        this.testClass = testClass;
        this.instance = instance;
        this.round = round;
    }

    /** Throws what a factory method throws. */
    void supply() {
        Set<String> sources = new LinkedHashSet<>();
        for (String name : test.annotations.keySet()) {
            sources.addAll(name.equals(PROVIDER + "NullAndEmptySource") ? Arrays.asList(NULL, EMPTY) : Arrays.asList(name));
        }
        for (String source : sources) {
            if (source.equals(VALUE)) {
                spread(values().iterator());
            } else if (source.equals(CSV)) {
                spread(new CsvRows(test).read().iterator());
            } else if (source.equals(METHOD)) {
                callFactories();
            } else if (source.equals(NULL) || source.equals(EMPTY)) {
                Class<?>[] types = test.reflected().getParameterTypes();
                if (types.length == 0) {
                    throw Member.unsupported("a null or empty argument for a test without parameters");
                }
                round.accept(new Object[] {source.equals(NULL) ? null : emptyOf(types[0])});
            }
        }
    }

    private List<Object> values() {
        List<Object> values = new ArrayList<>();
        for (String kind : test.annotations.get(VALUE).keySet()) {
            if (!values.isEmpty()) {
                throw Member.unsupported("a @ValueSource with several kinds of value");
            }
            for (Object value : test.elements(VALUE, kind)) {
                values.add(kind.equals("classes") ? Member.load((String) value) : value);
            }
        }
        if (values.isEmpty()) {
            throw Member.unsupported("a @ValueSource without values");
        }
        return values;
    }

    private static Object emptyOf(Class<?> type) {
        Object empty = type == String.class ? "".intern()
                : type == List.class ? Collections.emptyList()
                : type == Set.class ? Collections.emptySet()
                : type == Map.class ? Collections.emptyMap()
                : type.isArray() ? Array.newInstance(type.getComponentType(), 0) : null;
        if (empty == null) {
            throw Member.unsupported("an @EmptySource for " + type.getName());
        }
        return empty;
    }

    private void callFactories() {
        List<Object> names = test.elements(METHOD, "value");
        for (Object name : names.isEmpty() ? Arrays.asList("") : names) {
            spread(factory(name.equals("") ? test.name : (String) name).call(instance));
        }
    }

    /** `name` is as "words", "words()" or "a.Other#words". */
    private Member factory(String name) {
        int mark = name.indexOf('#');
        String head = name.substring(mark + 1) + (name.endsWith("()") ? "" : "()");
        Class<?> owner = mark < 0 ? testClass : Member.load(name.substring(0, mark));
        for (; Member.isOfProgram(owner); owner = owner.getSuperclass()) {
            for (Member method : Member.methodsOf(owner)) {
                if (method.signature.startsWith(head) && !method.signature.endsWith(")V")
                        && (method.is(Member.STATIC) || owner.isInstance(instance))) {
                    return method;
                }
            }
        }
        throw Member.unsupported("a @MethodSource that names no static method without parameters, as \"" + name + "\",");
    }

    private void spread(Object made) {
        if (made instanceof Stream) {
            try (Stream<?> stream = (Stream<?>) made) {
                spread(stream.iterator());
            }
        } else if (made instanceof IntStream) {
            spread(((IntStream) made).boxed());
        } else if (made instanceof LongStream) {
            spread(((LongStream) made).boxed());
        } else if (made instanceof DoubleStream) {
            spread(((DoubleStream) made).boxed());
        } else if (made instanceof Collection) {
            spread(((Collection<?>) made).stream());
        } else if (made instanceof Iterable) {
            spread(((Iterable<?>) made).iterator());
        } else if (made instanceof Iterator) {
            for (Iterator<?> items = (Iterator<?>) made; items.hasNext(); ) {
                offer(items.next());
            }
        } else if (made instanceof Object[] || made instanceof int[] || made instanceof long[] || made instanceof double[]) {
            for (int i = 0; i < Array.getLength(made); i++) {
                offer(Checks.element(made, i));
            }
        } else {
            throw Member.unsupported("this result of a @MethodSource, for " + test.name + ",");
        }
    }

    private void offer(Object item) {
        boolean isRow = item instanceof Object[] && !item.getClass().getComponentType().isArray();
        round.accept(item instanceof Arguments ? ((Arguments) item).get() : isRow ? (Object[]) item : new Object[] {item});
    }
}

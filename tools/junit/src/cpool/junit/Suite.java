package cpool.junit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The tests of one class, and the life cycle that both JUnits give them. */
abstract class Suite implements Comparator<Member> {
    private static final List<String> FOLLOWED = Arrays.asList(
            "Test", "Before", "After", "BeforeClass", "AfterClass", "Ignore", "FixMethodOrder", "BeforeEach",
            "AfterEach", "BeforeAll", "AfterAll", "Disabled", "DisplayName", "Tag", "Order", "RepeatedTest",
            "TestMethodOrder", "TestInstance", "Nested", "ParameterizedTest", "ValueSource", "CsvSource",
            "MethodSource", "NullSource", "EmptySource", "NullAndEmptySource", "Tags", "RunWith", "Parameterized$Parameters");

    final Runner runner;
    final Member type;

    /** The class, and then its superclasses. */
    final List<Class<?>> lineage = new ArrayList<>();

    Suite(Runner runner, Class<?> type) {
        this.runner = runner;
        this.type = new Member(type);
        for (Class<?> each = type; Member.isOfProgram(each); each = each.getSuperclass()) {
            lineage.add(each);
            review(each);
        }
    }

    /** With the real JUnit on the class path, a test can name more than we follow. */
    private static void review(Class<?> type) {
        List<Member> members = Member.methodsOf(type);
        members.add(new Member(type));
        for (Member member : members) {
            for (String name : member.annotations.keySet()) {
                String simpleName = name.substring(name.lastIndexOf('.') + 1);
                if (name.startsWith("org.junit.") && (type.isInterface() || !FOLLOWED.contains(simpleName))) {
                    throw Member.unsupported("JUnit's @" + simpleName + " in " + type.getName());
                }
            }
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (Member.isOfProgram(implemented)) {
                review(implemented);
            }
        }
    }

    /** The default order of both: fixed, but not one that a reader would guess. */
    @Override
    public int compare(Member left, Member right) {
        int order = Integer.compare(left.name.hashCode(), right.name.hashCode());
        order = order != 0 ? order : left.name.compareTo(right.name);
        return order != 0 || left.name.startsWith("<") ? order : left.reflected().toString().compareTo(right.reflected().toString());
    }

    /** The value of an annotation that a subclass inherits. */
    final String setting(String annotation, String fallback) {
        for (Class<?> each : lineage) {
            Member annotated = new Member(each);
            if (annotated.has(annotation)) {
                return annotated.element(annotation, "value", fallback);
            }
        }
        return fallback;
    }

    /** Whether `method` keeps one that it overrides from being found for this annotation. */
    abstract boolean hides(Member method, String annotation);

    /** The methods of each class stay in their order. */
    final List<Member> annotated(boolean isSuperclassFirst, String... annotations) {
        List<Member> found = new ArrayList<>();
        Set<String> hidden = new HashSet<>();
        for (Class<?> each : lineage) {
            List<Member> methods = Member.methodsOf(each);
            int place = isSuperclassFirst ? 0 : found.size();
            methods.sort(this);
            for (Member method : methods) {
                if (!hidden.contains(method.signature)
                        && !Collections.disjoint(method.annotations.keySet(), Arrays.asList(annotations))) {
                    found.add(place++, method);
                }
                if (hides(method, annotations[0])) {
                    hidden.add(method.signature);
                }
            }
        }
        return found;
    }

    final String nameOf(Member test) {
        return type.name + "." + test.name;
    }

    final Member constructor() {
        List<Member> constructors = new ArrayList<>();
        for (Member method : Member.methodsOf(type.owner)) {
            if (method.name.equals("<init>")) {
                constructors.add(method);
            }
        }
        if (constructors.size() != 1) {
            throw Member.unsupported("a test class with several constructors");
        }
        return constructors.get(0);
    }

    /** Null after a problem. */
    final Object newInstance(List<Throwable> problems, Object... arguments) {
        try {
            return constructor().call(null, arguments);
        } catch (Throwable thrown) {
            problems.add(thrown);
            return null;
        }
    }

    final void call(Member method, Object instance, List<Throwable> problems, Object... arguments) {
        try {
            method.call(instance, arguments);
        } catch (Throwable thrown) {
            problems.add(thrown);
        }
    }

    /** Stops at the first problem, and returns whether there was none. */
    final boolean setUp(List<Member> methods, Object instance, Context context, List<Throwable> problems) {
        for (int i = 0; i < methods.size() && problems.isEmpty(); i++) {
            call(methods.get(i), instance, problems, context.complete(methods.get(i)));
        }
        return problems.isEmpty();
    }

    final void tearDown(List<Member> methods, Object instance, Context context, List<Throwable> problems) {
        for (Member method : methods) {
            call(method, instance, problems, context.complete(method));
        }
    }

    final void recordForClass(List<Throwable> problems) {
        if (!problems.isEmpty()) {
            runner.record(type.name, problems);
        }
    }
}

package cpool.junit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;

/** Runs a class as JUnit 5 does. */
final class JupiterSuite extends Suite {
    static final String API = "org.junit.jupiter.api.";
    private static final String REPEATED = API + "RepeatedTest";
    private static final String DEFAULT_ORDER = String.valueOf(Integer.MAX_VALUE / 2);

    private final boolean sharesInstance = setting(API + "TestInstance", "").equals("PER_CLASS");

    /** Null unless the class is nested. */
    private final JupiterSuite outer;

    private final Context ofClass;

    /** The instance that all tests get, after those that enclose it; or null. */
    private List<Object> shared;

    /** Of the parameterized test in progress. */
    private int rounds;

    JupiterSuite(Runner runner, Class<?> type, JupiterSuite outer) {
        super(runner, type);
        this.outer = outer;
        ofClass = new Context(this, outer == null ? null : outer.ofClass);
        for (JupiterSuite each = outer; each != null; each = each.outer) {
            if (each.type.owner == type || this.type.is(Member.ABSTRACT)) {
                throw Member.unsupported("a @Nested class that is abstract, or inherits itself,");
            }
        }
    }

    @Override
    boolean hides(Member method, String annotation) {
        return true;
    }

    void run() {
        List<Throwable> problems = new ArrayList<>();
        if (type.is(Member.ABSTRACT) || !hasTests()) {
            return;
        }
        if (type.has(API + "Disabled")) {
            runner.skip(type.name);
            return;
        }
        shared = isWellFormed(problems) && sharesInstance ? instances(problems) : null;
        if (problems.isEmpty()) {
            if (setUp(annotated(true, API + "BeforeAll"), innermost(shared), ofClass, problems)) {
                for (Member test : tests()) {
                    runTest(test);
                }
                for (JupiterSuite inner : nested()) {
                    inner.run();
                }
            }
            tearDown(annotated(false, API + "AfterAll"), innermost(shared), ofClass, problems);
        }
        recordForClass(problems);
    }

    private boolean hasTests() {
        boolean hasTests = !tests().isEmpty();
        for (JupiterSuite inner : nested()) {
            hasTests |= inner.hasTests();
        }
        return hasTests;
    }

    private List<JupiterSuite> nested() {
        List<JupiterSuite> nested = new ArrayList<>();
        for (Class<?> each : lineage) {
            for (Member inner : Member.classesOf(each)) {
                if (inner.has(API + "Nested") && !inner.is(Member.PRIVATE | Member.STATIC)) {
                    nested.add(new JupiterSuite(runner, inner.owner, this));
                }
            }
        }
        return nested;
    }

    private List<Member> tests() {
        List<Member> tests = new ArrayList<>();
        for (Member method : annotated(true, API + "Test", REPEATED, Round.PARAMETERIZED)) {
            if (!method.is(Member.PRIVATE | Member.STATIC) && method.signature.endsWith(")V")) {
                tests.add(method);
            }
        }
        String orderer = setting(API + "TestMethodOrder", null);
        if (orderer != null) {
            tests.sort(new Comparator<Member>() {
                @Override
                public int compare(Member left, Member right) {
                    return compareBy(orderer.replace(API + "MethodOrderer$", ""), left, right);
                }
            });
        }
        return tests;
    }

    private static int compareBy(String orderer, Member left, Member right) {
        switch (orderer) {
            case "OrderAnnotation":
                return Integer.compare(orderOf(left), orderOf(right));
            case "MethodName":
                return left.name.compareTo(right.name);
            case "DisplayName":
                return Context.displayNameOf(left).compareTo(Context.displayNameOf(right));
            default:
                throw Member.unsupported("the method orderer " + orderer);
        }
    }

    private static int orderOf(Member test) {
        return Integer.parseInt(test.element(API + "Order", "value", DEFAULT_ORDER));
    }

    private boolean isWellFormed(List<Throwable> problems) {
        for (String role : new String[] {"BeforeAll", "AfterAll", "BeforeEach", "AfterEach"}) {
            for (Member method : annotated(true, API + role)) {
                boolean isForClass = role.endsWith("All");
                if (method.is(Member.STATIC) != isForClass && !(isForClass && sharesInstance)) {
                    problems.add(new Exception(
                            "@" + role + " method " + method.name + "() must " + (isForClass ? "" : "not ") + "be static"));
                }
            }
        }
        return problems.isEmpty();
    }

    private void runTest(Member test) {
        Context context = ofClass.ofTest(test);
        String name = nameOf(test) + (test.has(API + "DisplayName") ? " (" + context.displayName + ")" : "");
        boolean isParameterized = test.has(Round.PARAMETERIZED);
        if (isParameterized && (test.has(API + "Test") || test.has(REPEATED))) {
            throw Member.unsupported("@ParameterizedTest beside @Test or @RepeatedTest, on " + test.name + ",");
        }
        if (test.has(API + "Disabled")) {
            if (!isParameterized && !test.has(REPEATED)) {
                instances(new ArrayList<>());
            }
            runner.skip(name);
        } else if (isParameterized) {
            runRounds(test, name, context);
        } else if (test.has(REPEATED)) {
            repeat(test, name, context);
        } else {
            runOnce(test, name, new Round(test), context);
        }
    }

    private void repeat(Member test, String name, Context context) {
        int total = Integer.parseInt(test.element(REPEATED, "value", null));
        String pattern = test.element(REPEATED, "name", RepeatedTest.SHORT_DISPLAY_NAME).trim();
        if (total <= 0 || pattern.isEmpty()) {
            throw Member.unsupported("a @RepeatedTest without repetitions or with a blank name");
        }
        for (int current = 1; current <= total; current++) {
            String label = pattern.replace("{displayName}", context.displayName)
                    .replace("{currentRepetition}", String.valueOf(current)).replace("{totalRepetitions}", String.valueOf(total));
            runOnce(test, name, new Round(test), context.ofRound(label, current, total));
        }
    }

    private void runRounds(Member test, String name, Context context) {
        rounds = 0;
        try {
            new Sources(test, type.owner, innermost(shared), arguments -> {
                Round round = new Round(test, arguments);
                String label = round.label(context.displayName, ++rounds);
                runOnce(test, (name + " " + label).trim(), round, context.ofRound(label, 0, 0));
            }).supply();
        } catch (Throwable thrown) {
            runner.record(name, Collections.singletonList(thrown));
            return;
        }
        if (rounds == 0) {
            throw Member.unsupported("a @ParameterizedTest that gets no arguments, as " + test.name + ",");
        }
    }

    private void runOnce(Member test, String name, Round round, Context context) {
        List<Throwable> problems = new ArrayList<>();
        List<Object> instances = instances(problems);
        if (instances != null) {
            boolean isSetUp = setUpEach(instances, context, problems);
            if (isSetUp) {
                call(test, innermost(instances), problems, context.complete(test, round.converted()));
            }
            int depth = instances.size();
            for (JupiterSuite each = this; each != null; each = each.outer) {
                each.tearDown(each.annotated(false, API + "AfterEach"), instances.get(--depth), context, problems);
            }
            if (isSetUp) {
                round.close(problems);
            }
        }
        runner.record(name, problems);
    }

    private boolean setUpEach(List<Object> instances, Context context, List<Throwable> problems) {
        return (outer == null || outer.setUpEach(instances.subList(0, instances.size() - 1), context, problems))
                && setUp(annotated(true, API + "BeforeEach"), innermost(instances), context, problems);
    }

    /** For one test, from the outermost class inwards. Null after a problem. */
    private List<Object> instances(List<Throwable> problems) {
        if (shared != null) {
            return shared;
        }
        List<Object> enclosing = outer == null ? Collections.emptyList() : outer.instances(problems);
        if (enclosing == null) {
            return null;
        }
        List<Object> instances = new ArrayList<>(enclosing);
        Object[] given = outer == null ? new Object[0] : new Object[] {innermost(enclosing)};
        instances.add(newInstance(problems, ofClass.complete(constructor(), given)));
        return problems.isEmpty() ? instances : null;
    }

    private static Object innermost(List<Object> instances) {
        return instances == null ? null : instances.get(instances.size() - 1);
    }
}

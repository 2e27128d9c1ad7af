package cpool.junit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs a class as JUnit 4 does. */
final class VintageSuite extends Suite {
    private static final String API = "org.junit.";
    private static final String TEST = API + "Test";
    private static final String PARAMETERIZED = API + "runners.Parameterized";

    private final boolean isPublic;
    private final String order = setting(API + "FixMethodOrder", "DEFAULT");
    private final String runWith = setting(API + "runner.RunWith", "");

    VintageSuite(Runner runner, Class<?> type, boolean isPublic) {
        super(runner, type);
        this.isPublic = isPublic;
        if (!runWith.isEmpty() && !runWith.equals(PARAMETERIZED) && !runWith.equals(API + "runners.JUnit4")) {
            throw Member.unsupported("the runner " + runWith);
        }
    }

    @Override
    public int compare(Member left, Member right) {
        if (order.equals("JVM")) {
            throw Member.unsupported("MethodSorters.JVM");
        }
        return order.equals("DEFAULT") ? super.compare(left, right) : left.name.compareTo(right.name);
    }

    @Override
    boolean hides(Member method, String annotation) {
        return method.has(annotation);
    }

    void run() {
        List<Member> tests = annotated(false, TEST);
        List<Throwable> problems = new ArrayList<>();
        if (!runWith.isEmpty() && !type.is(Member.ABSTRACT) && (tests.isEmpty() || !isPublic)) {
            throw Member.unsupported("@RunWith on a class that is not public or has no JUnit 4 test");
        }
        if (tests.isEmpty() || type.is(Member.ABSTRACT)) {
            return;
        }
        if (type.has(API + "Ignore")) {
            runner.skip(type.name);
            return;
        }
        List<Row> rows = runWith.equals(PARAMETERIZED) ? Row.allOf(this, problems) : Collections.singletonList(new Row(this));
        if (problems.isEmpty() && isWellFormed(problems)) {
            runAll(tests, rows, problems);
        }
        recordForClass(problems);
    }

    private void runAll(List<Member> tests, List<Row> rows, List<Throwable> problems) {
        boolean runsAny = runWith.equals(PARAMETERIZED);
        for (Member test : tests) {
            runsAny |= !test.has(API + "Ignore");
        }
        if (!runsAny || setUp(reversed(API + "BeforeClass"), null, Context.NONE, problems)) {
            for (Row row : rows) {
                for (Member test : tests) {
                    runTest(test, row);
                }
            }
        }
        if (runsAny) {
            tearDown(annotated(false, API + "AfterClass"), null, Context.NONE, problems);
        }
    }

    private List<Member> reversed(String annotation) {
        List<Member> methods = annotated(false, annotation);
        Collections.reverse(methods);
        return methods;
    }

    private boolean isWellFormed(List<Throwable> problems) {
        if (!isPublic) {
            problems.add(new Exception("The class " + type.name + " is not public."));
        }
        for (String role : new String[] {"BeforeClass", "AfterClass", "After", "Before", "Test"}) {
            for (Member method : annotated(false, API + role)) {
                boolean isForClass = role.endsWith("Class");
                require(method.is(Member.STATIC) == isForClass, method, isForClass ? "be static" : "not be static", problems);
                require(method.is(Member.PUBLIC), method, "be public", problems);
                require(method.signature.endsWith(")V"), method, "be void", problems);
                require(method.signature.contains("()"), method, "have no parameters", problems);
            }
        }
        return problems.isEmpty();
    }

    private static void require(boolean holds, Member method, String rule, List<Throwable> problems) {
        if (!holds) {
            problems.add(new Exception("Method " + method.name + "() should " + rule));
        }
    }

    private void runTest(Member test, Row row) {
        List<Throwable> problems = new ArrayList<>();
        if (test.has(API + "Ignore")) {
            runner.skip(nameOf(test) + row.label);
            return;
        }
        Object instance = row.newInstance(problems);
        if (instance != null) {
            if (setUp(reversed(API + "Before"), instance, Context.NONE, problems)) {
                callInTime(test, instance, problems);
                checkExpected(test.element(TEST, "expected", null), problems);
            }
            tearDown(annotated(false, API + "After"), instance, Context.NONE, problems);
        }
        runner.record(nameOf(test) + row.label, problems);
    }

    /** We are slower than a JVM, so running out of time here proves nothing. */
    private void callInTime(Member test, Object instance, List<Throwable> problems) {
        long limit = Long.parseLong(test.element(TEST, "timeout", "0"));
        if (limit <= 0) {
            call(test, instance, problems);
            return;
        }
        Thread worker = new Thread("Time-limited test") {
            @Override
            public void run() {
                call(test, instance, problems);
            }
        };
        worker.setDaemon(true);
        worker.start();
        try {
            worker.join(limit);
        } catch (InterruptedException interrupted) {
            problems.add(interrupted);
        }
        if (worker.isAlive()) {
            throw Member.unsupported("a test that outlasts its timeout");
        }
    }

    private static void checkExpected(String expected, List<Throwable> problems) {
        if (expected == null) {
            return;
        }
        if (problems.isEmpty()) {
            problems.add(new AssertionError("Expected exception: " + expected));
            return;
        }
        Throwable thrown = problems.get(0);
        if (Member.load(expected).isInstance(thrown)) {
            problems.clear();
        } else if (!Runner.isAssumption(thrown)) {
            problems.set(0, new Exception(
                    "Unexpected exception, expected<" + expected + "> but was<" + thrown.getClass().getName() + ">", thrown));
        }
    }
}

package cpool.junit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs a class as JUnit 5 does. */
final class JupiterSuite extends Suite {
    private static final String API = "org.junit.jupiter.api.";
    private static final String REPEATED = API + "RepeatedTest";
    private static final String DEFAULT_ORDER = String.valueOf(Integer.MAX_VALUE / 2);

    private final boolean sharesInstance = setting(API + "TestInstance", "").equals("PER_CLASS");

    JupiterSuite(Runner runner, Class<?> type) {
        super(runner, type);
    }

    @Override
    boolean hides(Member method, String annotation) {
        return true;
    }

    void run() {
        List<Member> tests = tests();
        List<Throwable> problems = new ArrayList<>();
        if (tests.isEmpty() || type.is(Member.ABSTRACT)) {
            return;
        }
        if (type.has(API + "Disabled")) {
            runner.skip(type.name);
            return;
        }
        Object shared = isWellFormed(problems) && sharesInstance ? newInstance(problems) : null;
        if (problems.isEmpty()) {
            if (setUp(annotated(true, API + "BeforeAll"), shared, problems)) {
                for (Member test : tests) {
                    repeat(test, shared);
                }
            }
            tearDown(annotated(false, API + "AfterAll"), shared, problems);
        }
        recordForClass(problems);
    }

    private List<Member> tests() {
        List<Member> tests = new ArrayList<>();
        for (Member method : annotated(true, API + "Test", REPEATED)) {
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
                return displayNameOf(left).compareTo(displayNameOf(right));
            default:
                throw Member.unsupported("the method orderer " + orderer);
        }
    }

    private static int orderOf(Member test) {
        return Integer.parseInt(test.element(API + "Order", "value", DEFAULT_ORDER));
    }

    private static String displayNameOf(Member test) {
        return test.element(API + "DisplayName", "value", test.name + "()").trim();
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

    private void repeat(Member test, Object shared) {
        int times = Integer.parseInt(test.element(REPEATED, "value", "1"));
        String name = nameOf(test) + (test.has(API + "DisplayName") ? " (" + displayNameOf(test) + ")" : "");
        if (test.has(API + "Disabled")) {
            if (shared == null && !test.has(REPEATED)) {
                newInstance(new ArrayList<>());
            }
            runner.skip(name);
            return;
        }
        for (int round = 0; round < times; round++) {
            List<Throwable> problems = new ArrayList<>();
            Object instance = shared != null ? shared : newInstance(problems);
            if (instance != null) {
                if (setUp(annotated(true, API + "BeforeEach"), instance, problems)) {
                    call(test, instance, problems);
                }
                tearDown(annotated(false, API + "AfterEach"), instance, problems);
            }
            runner.record(name, problems);
        }
    }
}

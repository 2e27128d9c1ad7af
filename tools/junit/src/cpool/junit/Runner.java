package cpool.junit;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** Runs the tests of one source file, and reports on standard error. */
public final class Runner {
    /** A test may replace System.err. */
    private final PrintStream report = System.err;

    private int passed;
    private int failed;
    private int skipped;

    private Runner() {}

    /** The two arguments list the file's classes, and the top-level ones that are not public. */
    public static void main(String[] args) {
        Runner runner = new Runner();
        List<String> notPublic = Arrays.asList(args[1].split("\n"));
        for (String name : args[0].split("\n")) {
            Class<?> type = Member.load(name);
            new VintageSuite(runner, type, !notPublic.contains(name.substring(name.lastIndexOf('.') + 1))).run();
            if (type.getEnclosingClass() == null || new Member(type).is(Member.STATIC) && !new Member(type).is(Member.PRIVATE)) {
                new JupiterSuite(runner, type, null).run();
            }
        }
        runner.finish();
    }

    private void finish() {
        boolean isEmpty = passed + failed + skipped == 0;
        report.println(isEmpty ? "JUnit would find no test here"
                : passed + " passed, " + failed + " failed, " + skipped + " skipped");
        System.exit(failed > 0 || isEmpty ? 1 : 0);
    }

    void skip(String name) {
        skipped++;
        report.println("skipped " + name);
    }

    void record(String name, List<Throwable> problems) {
        boolean fails = false;
        for (Throwable problem : problems) {
            fails |= !isAssumption(problem);
        }
        if (problems.isEmpty()) {
            passed++;
            report.println("passed  " + name);
        } else if (!fails) {
            skip(name);
        } else {
            failed++;
            report.println("FAILED  " + name);
            for (Throwable problem : problems) {
                problem.printStackTrace(report);
            }
        }
    }

    static boolean isAssumption(Throwable thrown) {
        return thrown instanceof org.junit.AssumptionViolatedException
                || thrown instanceof org.opentest4j.TestAbortedException;
    }
}

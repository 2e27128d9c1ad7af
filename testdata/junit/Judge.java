import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one class with the real JUnit, and prints each verdict on stderr. */
public class Judge implements TestExecutionListener {
    private boolean hasFailed;

    public static void main(String[] args) {
        Judge judge = new Judge();
        LauncherFactory.create().execute(
                LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(args[0])).build(), judge);
        System.exit(judge.hasFailed ? 1 : 0);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        System.err.println("skipped");
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            hasFailed = true;
            System.err.println("FAILED\n" + result.getThrowable().get());
        } else if (test.isTest()) {
            System.err.println(result.getStatus() == TestExecutionResult.Status.ABORTED ? "skipped" : "passed");
        }
    }
}

package java.lang;

import cpool.Rules;
import java.util.ArrayList;
import java.util.List;

/** The end of the run, the heap's figures, and the version. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private static ArrayList<Thread> hooks;
    private static boolean isShuttingDown;

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public static Version version() {
        return Version.CURRENT;
    }

    public void exit(int status) {
        shutDown();
        halt(status);
    }

    public native void halt(int status);

    public void addShutdownHook(Thread hook) {
        checkRunning();
        if (hook.isAlive()) {
            throw new IllegalArgumentException("Hook already running");
        }
        if (hooks == null) {
            hooks = new ArrayList<>();
            requestShutDown();
        }
        if (hooks.contains(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
        hooks.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        checkRunning();
        return hooks != null && hooks.remove(hook);
    }

    public int availableProcessors() {
        return 1;
    }

    public void gc() {
        System.gc();
    }

    public void runFinalization() {}

    public native long freeMemory();

    public native long totalMemory();

    public native long maxMemory();

    private static void checkRunning() {
        if (isShuttingDown) {
            throw new IllegalStateException("Shutdown in progress");
        }
    }

    /** Runs the hooks. The interpreter calls it too, when the last thread has ended. */
    private static void shutDown() {
        if (isShuttingDown) {
            waitForTheEnd(Thread.currentThread());
        }
        isShuttingDown = true;
        if (hooks != null) {
            for (Thread hook : hooks) {
                hook.start();
            }
            for (Thread hook : hooks) {
                waitForTheEnd(hook);
            }
        }
    }

    private static void waitForTheEnd(Thread thread) {
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException ignored) {
                // Nothing stops a shutdown.
            }
        }
    }

    private static native void requestShutDown();

    /** The version of this run. There is no way to make another. */
    public static final class Version implements Comparable<Version> {
        private static final Version CURRENT = new Version();

        private Version() {}

        public int feature() {
            return SystemProperties.release();
        }

        public int interim() {
            return 0;
        }

        public int update() {
            return SystemProperties.update(feature());
        }

        public int patch() {
            return 0;
        }

        public int major() {
            return feature();
        }

        public int minor() {
            return interim();
        }

        public int security() {
            return update();
        }

        public List<Integer> version() {
            return List.of(feature(), interim(), update());
        }

        @Override
        public int compareTo(Version other) {
            return Integer.compare(feature(), other.feature());
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            throw Rules.unsupported("the hash code of a Runtime.Version");
        }

        @Override
        public String toString() {
            return feature() + "." + interim() + "." + update();
        }
    }
}

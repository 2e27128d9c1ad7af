package java.lang;

import cpool.Rules;
import java.util.IdentityHashMap;

/**
 * A thread that the interpreter schedules. It is never preempted inside the library, so each method
 * here is atomic up to the point where it blocks.
 */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static final int MAX_NANOS = 999_999;

    /** HotSpot's own threads take the first ids; how many depends on the launch. */
    private static final int FIRST_ID = 20;
    private static final long MAIN_ID = 1;

    private static int unnamedCount;
    private static long createdCount;
    private static int aliveCount = 1;
    private static UncaughtExceptionHandler defaultHandler;

    /** The interpreter's own record of this thread, once started. */
    private long handle;

    private final Runnable task;
    private final long id;
    private final long stackSize;
    private String name;
    private int priority = NORM_PRIORITY;
    private boolean isDaemon;
    private boolean isInterrupted;
    private boolean hasEnded;
    private UncaughtExceptionHandler handler;

    IdentityHashMap<ThreadLocal<?>, Object> locals;

    /** In the order that the interpreter numbers them. */
    public enum State {
        NEW,
        RUNNABLE,
        BLOCKED,
        WAITING,
        TIMED_WAITING,
        TERMINATED
    }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable task) {
        this(task, "Thread-" + unnamedCount++);
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    public Thread(Runnable task, String name) {
        this(null, task, name, 0);
    }

    /** No program can get a group to pass. This constructor is the way to a deeper stack. */
    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        Thread parent = currentThread();
        this.task = task;
        this.name = checkName(name);
        this.stackSize = stackSize;
        id = FIRST_ID + createdCount++;
        priority = parent.priority;
        isDaemon = parent.isDaemon;
    }

    /** The main thread, which runs before it has an object. */
    private Thread(long id) {
        this.id = id;
        task = null;
        stackSize = 0;
        name = new String("main");
        adoptRunningThread();
    }

    public static Thread currentThread() {
        Thread running = running();
        return running != null ? running : new Thread(MAIN_ID);
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public void start() {
        if (handle != 0) {
            throw new IllegalThreadStateException();
        }
        launch(isDaemon, stackSize);
        aliveCount++;
    }

    public static int activeCount() {
        return aliveCount;
    }

    public final boolean isAlive() {
        return handle != 0 && !hasEnded;
    }

    public State getState() {
        if (isAlive()) {
            return State.values()[stateNumber()];
        }
        return hasEnded ? State.TERMINATED : State.NEW;
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(roundUp(millis, nanos));
    }

    public final synchronized void join(long millis) throws InterruptedException {
        checkTimeout(millis);
        boolean wasNotified = true;
        while (isAlive() && wasNotified) {
            wasNotified = waitOn(this, millis);
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        checkTimeout(millis);
        Thread self = currentThread();
        if (!self.isInterrupted) {
            pause(millis);
        }
        if (interrupted()) {
            throw new InterruptedException(new String("sleep interrupted"));
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(roundUp(millis, nanos));
    }

    public static void yield() {
        pause(0);
    }

    public static void onSpinWait() {
        pause(0);
    }

    public void interrupt() {
        isInterrupted = true;
        if (isAlive()) {
            wake();
        }
    }

    public boolean isInterrupted() {
        return isInterrupted;
    }

    public static boolean interrupted() {
        Thread self = currentThread();
        boolean wasInterrupted = self.isInterrupted;
        self.isInterrupted = false;
        return wasInterrupted;
    }

    public static native boolean holdsLock(Object object);

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = checkName(name);
    }

    public long getId() {
        return id;
    }

    public final long threadId() {
        return id;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return isDaemon;
    }

    public final void setDaemon(boolean isDaemon) {
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        this.isDaemon = isDaemon;
    }

    public final boolean isVirtual() {
        return false;
    }

    public StackTraceElement[] getStackTrace() {
        if (this != currentThread() && isAlive()) {
            throw Rules.unsupported("the stack trace of another thread");
        }
        return isAlive() ? new Throwable().getStackTrace() : new StackTraceElement[0];
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    public String toString() {
        String number = Rules.holds("THREAD_TEXT_HAS_ID") ? "#" + id + "," : "";
        return "Thread[" + number + name + "," + priority + "," + (hasEnded ? "]" : "main]");
    }

    /** Object.wait. True if a notification ended it. */
    static boolean waitOn(Object object, long millis) throws InterruptedException {
        checkTimeout(millis);
        Thread self = currentThread();
        boolean isCutShort = self.isInterrupted && holdsLock(object);
        if (!isCutShort) {
            releaseAndWait(object, millis);
            if (wasNotified()) {
                return true;
            }
        }
        if (interrupted()) {
            throw new InterruptedException();
        }
        return false;
    }

    static long roundUp(long millis, int nanos) {
        checkTimeout(millis);
        if (nanos < 0 || nanos > MAX_NANOS) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    private static void checkTimeout(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
    }

    private static String checkName(String name) {
        if (name == null) {
            throw new NullPointerException(Rules.UNKNOWN_MESSAGE);
        }
        return name;
    }

    /** The interpreter calls this first on each new thread. */
    private static void begin(Thread self) {
        self.run();
    }

    /** The interpreter calls this last on each thread. {@code uncaught} may be null. */
    private static void end(Throwable uncaught) {
        Thread self = currentThread();
        try {
            if (uncaught != null) {
                self.report(uncaught);
            }
        } finally {
            synchronized (self) {
                self.hasEnded = true;
                aliveCount -= self.id == MAIN_ID ? 0 : 1; // The launcher's DestroyJavaVM takes its place.
                self.locals = null;
                self.notifyAll();
            }
        }
    }

    private void report(Throwable uncaught) {
        UncaughtExceptionHandler chosen = handler != null ? handler : defaultHandler;
        if (chosen != null) {
            chosen.uncaughtException(this, uncaught);
        } else {
            System.err.print("Exception in thread \"" + name + "\" ");
            uncaught.printStackTrace(System.err);
        }
    }

    private static native Thread running();

    private native void adoptRunningThread();

    private native void launch(boolean isDaemon, long stackSize);

    private native int stateNumber();

    /** Ends a sleep or a wait, if this thread is in one. */
    private native void wake();

    /** Sleeps; 0 only lets the others run. */
    private static native void pause(long millis);

    /** 0 waits without a limit. */
    private static native void releaseAndWait(Object object, long millis);

    private static native boolean wasNotified();
}

package java.util.concurrent;

import cpool.Gate;
import cpool.Rules;
import java.util.Objects;

/** A task that keeps its result for whoever waits. */
public class FutureTask<V> implements Runnable, Future<V> {
    private final Gate gate = new Gate();
    /** Null once it has started or been cancelled. */
    private Callable<V> task;
    private Thread runner;
    private boolean finished;
    private boolean cancelled;
    private V result;
    private Throwable failure;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
    }

    public FutureTask(Runnable task, V result) {
        Objects.requireNonNull(task);
        this.task = () -> {
            task.run();
            return result;
        };
    }

    @Override
    public void run() {
        Callable<V> taken = task;
        if (taken == null) {
            return;
        }
        task = null;
        runner = Thread.currentThread();
        try {
            result = taken.call();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        finish();
    }

    private void finish() {
        if (!finished) {
            finished = true;
            task = null;
            gate.signal();
            done();
        }
    }

    protected void done() {}

    @Override
    public boolean cancel(boolean mayInterrupt) {
        if (finished) {
            return false;
        }
        cancelled = true;
        if (mayInterrupt && runner != null) {
            runner.interrupt();
        }
        finish();
        return true;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public boolean isDone() {
        return finished;
    }

    void await() throws InterruptedException {
        if (!finished) {
            gate.await(() -> finished);
        }
    }

    @Override
    public V get() throws InterruptedException, ExecutionException {
        await();
        if (cancelled) {
            throw new CancellationException();
        }
        if (failure != null) {
            throw new ExecutionException(failure);
        }
        return result;
    }

    @Override
    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!finished && !gate.await(() -> finished, timeout, unit)) {
            throw new TimeoutException();
        }
        return get();
    }

    @Override
    public String toString() {
        throw Rules.unsupported("java.util.concurrent.FutureTask.toString");
    }
}

package java.util.concurrent;

import cpool.Gate;
import cpool.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Queue;

/** The pools that Executors makes. */
final class ThreadPool implements ExecutorService {
    /** As a size: a thread is added whenever none is idle, and retires after a while without work. */
    static final int ELASTIC = 0;

    private static final long ELASTIC_IDLE_SECONDS = 60;

    private final int size;
    private final ThreadFactory factory;
    private final Gate gate = new Gate();
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final List<Thread> workers = new ArrayList<>();
    private int idle;
    private boolean shutDown;
    private boolean stopping;

    ThreadPool(int size, ThreadFactory factory) {
        this.size = size;
        this.factory = Objects.requireNonNull(factory);
    }

    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (shutDown) {
            throw new RejectedExecutionException(Rules.UNKNOWN_MESSAGE);
        }
        if (size == ELASTIC ? idle <= waiting.size() : workers.size() < size) {
            addWorker(task);
        } else {
            waiting.add(task);
            gate.signal();
        }
    }

    private void addWorker(Runnable firstTask) {
        // In a queue of its own, so that the thread does not keep it alive once it has run.
        Queue<Runnable> first = new ArrayDeque<>(firstTask == null ? List.of() : List.of(firstTask));
        Thread worker = factory.newThread(() -> work(first));
        workers.add(worker);
        worker.start();
    }

    private void work(Queue<Runnable> first) {
        boolean taskThrew = true;
        try {
            if (!first.isEmpty()) {
                first.remove().run();
            }
            while (awaitTask()) {
                waiting.remove().run();
            }
            taskThrew = false;
        } finally {
            workers.remove(Thread.currentThread());
            if (taskThrew && !stopping && (!shutDown || !waiting.isEmpty())) {
                addWorker(null);
            }
            gate.signal();
        }
    }

    private boolean awaitTask() {
        long patience = size == ELASTIC ? ELASTIC_IDLE_SECONDS : Long.MAX_VALUE;
        idle++;
        while (true) {
            try {
                gate.await(() -> shutDown || !waiting.isEmpty(), patience, TimeUnit.SECONDS);
                idle--;
                return !waiting.isEmpty();
            } catch (InterruptedException meantForTheLastTask) {
                continue;
            }
        }
    }

    private <T> FutureTask<T> start(FutureTask<T> future) {
        execute(future);
        return future;
    }

    @Override
    public <T> Future<T> submit(Callable<T> task) {
        return start(new FutureTask<>(task));
    }

    @Override
    public <T> Future<T> submit(Runnable task, T result) {
        return start(new FutureTask<>(task, result));
    }

    @Override
    public Future<?> submit(Runnable task) {
        return submit(task, null);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        List<FutureTask<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                futures.add(start(new FutureTask<>(task)));
            }
            for (FutureTask<T> future : futures) {
                future.await();
            }
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
        return new ArrayList<>(futures);
    }

    @Override
    public void shutdown() {
        shutDown = true;
        gate.signal();
    }

    @Override
    public List<Runnable> shutdownNow() {
        List<Runnable> neverRun = new ArrayList<>(waiting);
        waiting.clear();
        stopping = true;
        workers.forEach(Thread::interrupt);
        shutdown();
        return neverRun;
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return shutDown && workers.isEmpty();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return isTerminated() || gate.await(this::isTerminated, timeout, unit);
    }

    @Override
    public void close() {
        shutdown();
        try {
            gate.await(this::isTerminated);
        } catch (InterruptedException impatience) {
            shutdownNow();
            gate.awaitUninterruptibly(this::isTerminated);
            Thread.currentThread().interrupt();
        }
    }
}

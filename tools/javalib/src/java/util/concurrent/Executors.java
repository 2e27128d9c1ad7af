package java.util.concurrent;

import cpool.Rules;

/** Makes thread pools. */
public class Executors {
    private static int factoryCount;

    private Executors() {}

    public static ThreadFactory defaultThreadFactory() {
        String prefix = "pool-" + ++factoryCount + "-thread-";
        int[] threadCount = {0};
        return task -> {
            Thread thread = new Thread(task, prefix + ++threadCount[0]);
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        };
    }

    public static ExecutorService newFixedThreadPool(int size) {
        return newFixedThreadPool(size, defaultThreadFactory());
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        if (size <= 0) {
            throw new IllegalArgumentException(Rules.UNKNOWN_MESSAGE);
        }
        return new ThreadPool(size, factory);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return newFixedThreadPool(1);
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return newFixedThreadPool(1, factory);
    }

    public static ExecutorService newCachedThreadPool() {
        return newCachedThreadPool(defaultThreadFactory());
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPool(ThreadPool.ELASTIC, factory);
    }
}

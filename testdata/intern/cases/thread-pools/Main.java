import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;

/** Pools, futures, latches, locks and atomics, used so that the order of threads cannot show. */
public class Main {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Callable<String> name = () -> Thread.currentThread().getName();
        for (Future<String> future : pool.invokeAll(Arrays.asList(name, name))) {
            System.out.println(future.get());
        }
        System.out.println(pool.submit(() -> new String("dunlin").intern()).get() == "dunlin");
        try {
            pool.submit(() -> Integer.parseInt("x")).get();
        } catch (ExecutionException failed) {
            System.out.println(failed.getMessage());
        }

        CountDownLatch never = new CountDownLatch(1);
        Future<Boolean> stuck = pool.submit(() -> never.await(1, TimeUnit.HOURS));
        try {
            stuck.get(10, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            System.out.println(late + " " + stuck.cancel(true) + " " + stuck.isDone());
        }
        try {
            stuck.get();
        } catch (CancellationException cancelled) {
            System.out.println(cancelled);
        }

        ReentrantLock lock = new ReentrantLock();
        AtomicInteger updates = new AtomicInteger();
        int[] guarded = {0};
        for (int task = 0; task < 20; task++) {
            pool.execute(() -> {
                lock.lock();
                int before = guarded[0];
                Thread.yield();
                guarded[0] = before + 1;
                lock.unlock();
                updates.updateAndGet(count -> {
                    Thread.yield();
                    return count + 2;
                });
            });
        }
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES) + " " + guarded[0] + " " + updates);
        try {
            pool.submit(name);
        } catch (RejectedExecutionException refused) {
            System.out.println("refused");
        }

        ExecutorService cached = Executors.newCachedThreadPool();
        System.out.println(cached.submit(name).get());
        CyclicBarrier barrier = new CyclicBarrier(2);
        for (int round = 0; round < 2; round++) {
            Future<Integer> other = cached.submit(() -> barrier.await());
            System.out.println(barrier.await() + other.get());
        }
        BlockingQueue<String> queue = new ArrayBlockingQueue<>(1);
        String poison = new String("stop");
        cached.submit(() -> {
            for (String word : new String[] {"go", "stop", poison}) {
                queue.put(word);
            }
            return null;
        });
        for (String word; (word = queue.take()) != poison; ) {
            System.out.println(word);
        }
        System.out.println(queue.poll(1, TimeUnit.MILLISECONDS) + " " + queue.offer("a") + queue.offer("b") + queue);
        System.out.println(cached.shutdownNow());
        AtomicReference<String> held = new AtomicReference<>("knot");
        System.out.println(held.compareAndSet(new String("knot"), "ruff") + " " + held.compareAndSet("knot", "ruff"));
        System.out.println(TimeUnit.DAYS.toNanos(1L << 40) + " " + TimeUnit.MILLISECONDS.toSeconds(-1999));
    }
}

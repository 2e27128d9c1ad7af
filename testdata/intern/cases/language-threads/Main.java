/** Monitors, wait and notify, sleep, join, interrupt and the end of a run, in a fixed order. */
public class Main {
    interface Body {
        void run() throws InterruptedException;
    }

    static final Object LOCK = new Object();
    static final ThreadLocal<String> LOCAL = ThreadLocal.withInitial(() -> Thread.currentThread().getName());
    static volatile boolean flag;
    static int turn;

    static class Slow {
        static int value;
        static {
            flag = true;
            try {
                Thread.sleep(20);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            value = 42;
        }
    }

    static Thread start(Body body) {
        Thread thread = new Thread(() -> {
            try {
                body.run();
            } catch (InterruptedException e) {
                System.out.println(e + " " + Thread.currentThread().isInterrupted());
            }
        });
        thread.start();
        return thread;
    }

    static void await(Thread thread, Thread.State state) {
        while (thread.getState() != state) {
            Thread.yield();
        }
    }

    static void takeTurns(int parity) throws InterruptedException {
        synchronized (LOCK) {
            synchronized (LOCK) {
                for (int i = 0; i < 2; i++, turn++, LOCK.notifyAll()) {
                    while (turn % 2 != parity) {
                        LOCK.wait();
                    }
                    System.out.println(LOCAL.get() + " has turn " + turn);
                }
            }
        }
    }

    static synchronized void failLocked() {
        throw new IllegalStateException("locked " + Thread.holdsLock(Main.class));
    }

    public static void main(String[] args) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook"), "hook"));
        Thread odd = start(() -> takeTurns(1));
        takeTurns(0);
        odd.join();
        System.out.println(odd.getState() + " " + odd.isAlive() + " " + new Thread("idle").getState());

        Thread sleeper = start(() -> Thread.sleep(60_000));
        await(sleeper, Thread.State.TIMED_WAITING);
        sleeper.join(1);
        sleeper.interrupt();
        sleeper.join();

        Thread waiter = start(() -> { synchronized (LOCK) { LOCK.wait(); } });
        await(waiter, Thread.State.WAITING);
        synchronized (LOCK) {
            waiter.interrupt();
            await(waiter, Thread.State.BLOCKED);
            System.out.println("it needs the lock to leave wait()");
        }
        waiter.join();

        long before = System.nanoTime();
        synchronized (LOCK) {
            LOCK.wait(5);
        }
        System.out.println("waited long enough: " + (System.nanoTime() - before >= 5_000_000));
        start(() -> { Thread.currentThread().interrupt(); Thread.sleep(0); }).join();

        start(() -> Slow.value++);
        while (!flag) {
            // Only preemption ends this.
        }
        System.out.println("initialized by another thread: " + (Slow.value >= 42));

        Thread failing = new Thread(Main::failLocked, "failing");
        failing.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " " + e));
        failing.start();
        failing.join();
        synchronized (Main.class) {
            System.out.println("the lock was released");
        }

        Thread daemon = new Thread(() -> { while (true) { } });
        daemon.setDaemon(true);
        daemon.start();
        Thread main = Thread.currentThread();
        start(() -> { main.join(); System.out.println("after main: " + main.getState()); });
    }
}

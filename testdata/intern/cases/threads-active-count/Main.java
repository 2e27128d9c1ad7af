import java.util.concurrent.CountDownLatch;

/** Many published examples wait for their threads by counting them. */
public class Main {
    interface Wait {
        void run() throws InterruptedException;
    }

    static void start(Wait body) {
        new Thread(() -> {
            try {
                body.run();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }).start();
    }

    public static void main(String[] args) {
        CountDownLatch gate = new CountDownLatch(1);
        System.out.println(Thread.activeCount());
        start(gate::await);
        start(gate::await);
        System.out.println(Thread.activeCount());
        gate.countDown();
        while (Thread.activeCount() > 1) {
            Thread.yield();
        }

        Thread main = Thread.currentThread();
        start(() -> {
            main.join();
            while (Thread.activeCount() < 2) {
                Thread.yield();
            }
            System.out.println("after main " + Thread.activeCount());
        });
    }
}

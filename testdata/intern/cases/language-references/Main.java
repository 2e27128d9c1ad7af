import java.lang.ref.*;

/** What a collection clears, and which locals keep an object alive. */
public class Main {
    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object kept = new Object();
        WeakReference<Object> toKept = new WeakReference<>(kept, queue);
        WeakReference<Object> toLost = new WeakReference<>(new Object(), queue);
        SoftReference<Object> soft = new SoftReference<>(new Object());
        WeakReference<Object> byHand = new WeakReference<>(new Object(), queue);
        byHand.clear();
        System.gc();
        System.out.println((toKept.get() == kept) + " " + toLost.get() + " " + (soft.get() != null));
        System.out.println((queue.remove() == toLost) + " " + queue.poll());
        System.out.println(byHand.enqueue() + " " + byHand.enqueue() + " " + (queue.poll() == byHand));

        WeakReference<Object> last = null;
        for (int i = 0; i < 2; i++) {
            String inLoop = ("looped-" + i).intern();
            last = new WeakReference<>(inLoop);
        }
        System.gc();
        System.out.println("a local of a finished loop: " + last.get());
        {
            String inBlock = ("blocked-" + args.length).intern();
            last = new WeakReference<>(inBlock);
        }
        System.gc();
        System.out.println("a local of a finished block: " + last.get());
        String unused = ("unused-" + args.length).intern();
        last = new WeakReference<>(unused);
        System.gc();
        System.out.println("a local that is not read again: " + last.get());
    }
}

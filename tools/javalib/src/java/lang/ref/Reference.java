package java.lang.ref;

/** A reference that the collector may clear. */
public abstract class Reference<T> {
    /** The interpreter knows this field by name, and treats it as weak. */
    private T referent;

    /** Until this reference is enqueued. */
    private ReferenceQueue<? super T> queue;

    /** Tells the program's clearing from the collector's, which alone enqueues. */
    private boolean isClearedByProgram;

    /** The link of a queue; a reference to itself ends it. Null outside a queue. */
    Reference<?> next;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
        if (queue != null && referent != null) {
            queue.watch(this);
        }
    }

    public T get() {
        return referent;
    }

    public final boolean refersTo(T object) {
        return referent == object;
    }

    public void clear() {
        isClearedByProgram |= referent != null;
        referent = null;
    }

    public boolean enqueue() {
        referent = null;
        return joinQueue();
    }

    public boolean isEnqueued() {
        if (queue != null) {
            queue.gather();
        }
        return next != null;
    }

    public static void reachabilityFence(Object object) {}

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    /** Enqueues it if the collector has cleared it. True while that may yet happen. */
    final boolean review() {
        if (referent == null && !isClearedByProgram) {
            joinQueue();
        }
        return referent != null;
    }

    private boolean joinQueue() {
        if (queue == null) {
            return false;
        }
        queue.add(this);
        queue = null;
        return true;
    }
}

package java.lang.ref;

/** References that the collector has cleared. It looks for them when asked, once a collection. */
public class ReferenceQueue<T> {
    private static final long POLL_MILLIS = 10;

    private Watch watched;
    private Reference<?> head;
    private long collectionsSeen;

    /** Weak, since a reference that is itself unreachable is never enqueued. */
    private static final class Watch extends WeakReference<Reference<?>> {
        Watch following;

        Watch(Reference<?> reference, Watch following) {
            super(reference);
            this.following = following;
        }
    }

    public ReferenceQueue() {}

    @SuppressWarnings("unchecked")
    public Reference<? extends T> poll() {
        gather();
        Reference<?> first = head;
        if (first != null) {
            head = first.next == first ? null : first.next;
            first.next = null;
        }
        return (Reference<? extends T>) first;
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("Negative timeout value");
        }
        Reference<? extends T> first = poll();
        for (long waited = 0; first == null && (millis == 0 || waited < millis); first = poll()) {
            synchronized (this) {
                wait(POLL_MILLIS);
            }
            waited += POLL_MILLIS;
        }
        return first;
    }

    final void watch(Reference<?> reference) {
        gather();
        watched = new Watch(reference, watched);
    }

    final void add(Reference<?> reference) {
        reference.next = head == null ? reference : head;
        head = reference;
    }

    final void gather() {
        if (collectionsSeen == collections()) {
            return;
        }
        collectionsSeen = collections();
        Watch kept = null;
        while (watched != null) {
            Watch watch = watched;
            watched = watch.following;
            Reference<?> reference = watch.get();
            if (reference != null && reference.review()) {
                watch.following = kept;
                kept = watch;
            }
        }
        watched = kept;
    }

    private static native long collections();
}

package java.lang.ref;

/** Cleared only when the heap would otherwise be full. */
public class SoftReference<T> extends Reference<T> {
    /** A strong hold on the referent, which the interpreter drops by name. */
    private T hold;

    public SoftReference(T referent) {
        this(referent, null);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
        hold = referent;
    }

    @Override
    public T get() {
        hold = super.get();
        return hold;
    }

    @Override
    public void clear() {
        hold = null;
        super.clear();
    }
}

package java.lang;

/** The root of all classes. */
public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected native Object clone() throws CloneNotSupportedException;

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    public final native void notify();

    public final native void notifyAll();

    public final void wait() throws InterruptedException {
        wait(0);
    }

    public final void wait(long millis) throws InterruptedException {
        Thread.waitOn(this, millis);
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(Thread.roundUp(millis, nanos));
    }

    /** Never called: a collection that would have to ends the run with status 3. */
    protected void finalize() throws Throwable {}
}

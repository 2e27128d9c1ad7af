package java.lang;

/** Only a type, for the constructor of Thread that takes a stack size. */
public final class ThreadGroup {
    private ThreadGroup() {}

    @Override
    public String toString() {
        throw cpool.Rules.unsupported("java.lang.ThreadGroup");
    }
}

package java.lang.management;

/** The heap, as Runtime also tells it. */
public interface MemoryMXBean {
    MemoryUsage getHeapMemoryUsage();

    void gc();
}

package java.lang.management;

/** Of the JVM's beans, only the one for memory. */
public class ManagementFactory {
    private static final MemoryMXBean MEMORY = new MemoryMXBean() {
        @Override
        public MemoryUsage getHeapMemoryUsage() {
            return new MemoryUsage(Runtime.getRuntime());
        }

        @Override
        public void gc() {
            System.gc();
        }
    };

    private ManagementFactory() {}

    public static MemoryMXBean getMemoryMXBean() {
        return MEMORY;
    }
}

package java.lang.management;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Of the JVM's beans, only those for memory and for its flags. */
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

    private static final RuntimeMXBean RUNTIME = new RuntimeMXBean() {
        private List<String> flags;

        @Override
        public List<String> getInputArguments() {
            if (flags == null) {
                List<String> given = new ArrayList<>();
                for (String flag; (flag = flag(given.size())) != null; ) {
                    given.add(flag);
                }
                flags = Collections.unmodifiableList(given);
            }
            return flags;
        }
    };

    private ManagementFactory() {}

    public static MemoryMXBean getMemoryMXBean() {
        return MEMORY;
    }

    public static RuntimeMXBean getRuntimeMXBean() {
        return RUNTIME;
    }

    /** Null past the last. */
    private static native String flag(int position);
}

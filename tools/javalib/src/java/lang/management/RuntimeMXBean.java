package java.lang.management;

import java.util.List;

/** The flags that the run was started with. */
public interface RuntimeMXBean {
    List<String> getInputArguments();
}

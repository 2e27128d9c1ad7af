package java.util.stream;

import cpool.Rules;

/** What the four kinds of stream share. A parallel stream runs in order, on the caller's thread. */
public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
    /** Not in the JDK: the stage behind this stream. */
    Flow<T> flow();

    @SuppressWarnings("unchecked")
    default S parallel() {
        flow().parallel = true;
        return (S) this;
    }

    @SuppressWarnings("unchecked")
    default S sequential() {
        flow().parallel = false;
        return (S) this;
    }

    default boolean isParallel() {
        return flow().parallel;
    }

    default long count() {
        Flow<T> flow = flow().use();
        if (flow.size != null && Rules.holds("STREAM_COUNT_SKIPS_STAGES")) {
            return flow.size.getAsLong();
        }
        long count = 0;
        while (flow.advance()) {
            count++;
        }
        return count;
    }

    @Override
    default void close() {
        flow().close();
    }
}

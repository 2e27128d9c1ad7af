package java.io;

import cpool.Rules;

/** The argument checks that streams, readers and writers share. */
final class Checks {
    private Checks() {}

    /** The JDKs word this exception in many ways, by class and by release. */
    static void range(int offset, int length, int capacity) {
        if (offset < 0 || length < 0 || length > capacity - offset) {
            throw Rules.unsupported("reading or writing a range outside the buffer");
        }
    }

    static int bufferSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        return size;
    }

    static int initialSize(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        return size;
    }

    static void readAheadLimit(int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
    }

    static void open(boolean open) throws IOException {
        if (!open) {
            throw new IOException("Stream closed");
        }
    }
}

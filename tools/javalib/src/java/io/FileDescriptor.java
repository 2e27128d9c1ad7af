package java.io;

import cpool.StandardStreams;

/** Names one of the three standard streams. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(StandardStreams.INPUT);
    public static final FileDescriptor out = new FileDescriptor(StandardStreams.OUTPUT);
    public static final FileDescriptor err = new FileDescriptor(StandardStreams.ERROR);

    final int number;

    private FileDescriptor(int number) {
        this.number = number;
    }
}

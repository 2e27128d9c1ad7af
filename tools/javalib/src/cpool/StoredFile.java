package cpool;

import java.io.IOException;
import java.io.InputStream;

/**
 * The bytes of a regular file. No descriptor is held between reads, so a stream that the program
 * never closes costs nothing.
 */
public final class StoredFile extends InputStream {
    /** What the natives return in place of a count (tools/interp/native/files.c). */
    public static final int MISSING = -1;

    public static final int DENIED = -2;
    public static final int UNDER_A_FILE = -3;
    public static final int DIRECTORY = -4;
    public static final int SPECIAL = -5;

    private static final int PIECE = 8192;

    private final byte[] path;
    private final long size;
    private final long identity;
    private final byte[] piece = new byte[PIECE];
    private long pieceStart;
    private int pieceLength;
    private long position;

    /** Zero if the file can be read; otherwise one of the constants. */
    public final int fault;

    public StoredFile(String name) {
        path = bytesOf(name);
        size = measure(path);
        if (size == SPECIAL) {
            throw Rules.unsupported("reading a device or a pipe as a file");
        }
        identity = identify(path);
        fault = size < 0 ? (int) size : Math.min(readAt(path, identity, 0, new byte[0]), 0);
    }

    /** The size of a regular file; otherwise one of the constants. */
    public static long measure(String name) {
        return measure(bytesOf(name));
    }

    private static byte[] bytesOf(String name) {
        return checkedName(name).getBytes();
    }

    public static String checkedName(String name) {
        if (name.indexOf(0) >= 0) {
            throw Rules.unsupported("a file name with a NUL in it");
        }
        return name;
    }

    /** Without doubled slashes or a last one. Gives its argument if that has none. */
    public static String normalName(String name) {
        String normal = name;
        while (normal.contains("//")) {
            normal = normal.replace("//", "/");
        }
        return normal.length() > 1 && normal.endsWith("/") ? normal.substring(0, normal.length() - 1) : normal;
    }

    /** The operating system's words. */
    public String reason() {
        return switch (fault) {
            case MISSING -> "No such file or directory";
            case DENIED -> "Permission denied";
            case UNDER_A_FILE -> "Not a directory";
            default -> "Is a directory";
        };
    }

    private boolean hasByte() throws IOException {
        if (fault != 0) {
            throw new IOException(new String(reason()));
        }
        if (position >= pieceStart + pieceLength) {
            pieceStart = position;
            pieceLength = readAt(path, identity, position, piece);
            if (pieceLength < 0) {
                throw Rules.unsupported("a file that is moved or replaced while it is read");
            }
        }
        return pieceLength > 0;
    }

    @Override
    public int read() throws IOException {
        return hasByte() ? Byte.toUnsignedInt(piece[(int) (position++ - pieceStart)]) : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int total = 0;
        while (total < length && hasByte()) {
            int start = (int) (position - pieceStart);
            int count = Math.min(length - total, pieceLength - start);
            System.arraycopy(piece, start, bytes, offset + total, count);
            position += count;
            total += count;
        }
        return total == 0 && length > 0 ? -1 : total;
    }

    /** May pass the end. */
    @Override
    public long skip(long count) {
        if (count < 0 || count > Integer.MAX_VALUE) {
            throw Rules.unsupported("skipping " + count + " bytes of a file");
        }
        position += count;
        return count;
    }

    @Override
    public int available() {
        return (int) Math.min(Math.max(size - position, 0), Integer.MAX_VALUE);
    }

    public static native String workingDirectory();

    private static native long measure(byte[] path);

    private static native long identify(byte[] path);

    /** Fills as much of the array as the file has from that position. */
    private static native int readAt(byte[] path, long identity, long position, byte[] bytes);
}

package java.io;

import java.util.Arrays;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** Reads another reader a buffer at a time, and splits it into lines. */
public class BufferedReader extends Reader {
    private static final int NO_MARK = -1;

    private Reader in;
    private final int size;
    /** Grows to hold a whole line, and all that was read since a mark that is still good. */
    private char[] buffer;
    private int position;
    private int end;
    /** A line has just ended with a carriage return, so a line feed would belong to it. */
    private boolean afterReturn;

    private int mark = NO_MARK;
    private int markLimit;
    private boolean markAfterReturn;
    private boolean markLost;

    public BufferedReader(Reader in) {
        this(in, InputStream.BUFFER_SIZE);
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        this.in = in;
        this.size = Checks.bufferSize(size);
        buffer = new char[size];
    }

    @Override
    boolean readsStandardInput() {
        return in != null && in.readsStandardInput();
    }

    /** Appends to the unread characters. Returns false at the end of the input. */
    private boolean readMore() throws IOException {
        if (mark != NO_MARK && end - mark >= markLimit) {
            mark = NO_MARK;
            markLost = true;
        }
        int dropped = mark == NO_MARK ? position : mark;
        if (dropped > 0) {
            System.arraycopy(buffer, dropped, buffer, 0, end - dropped);
            position -= dropped;
            end -= dropped;
            mark = mark == NO_MARK ? NO_MARK : 0;
        }
        if (buffer.length - end < size) {
            buffer = Arrays.copyOf(buffer, Math.max(end + size, buffer.length * 2));
        }
        int count = 0;
        while (count == 0) {
            count = in.read(buffer, end, size);
        }
        end += Math.max(count, 0);
        return count > 0;
    }

    private void dropPendingLineFeed() {
        if (afterReturn && position < end) {
            afterReturn = false;
            position += buffer[position] == '\n' ? 1 : 0;
        }
    }

    /** Waits until a character is unread. Returns false at the end of the input. */
    private boolean awaitCharacter() throws IOException {
        Checks.open(in != null);
        do {
            dropPendingLineFeed();
        } while (position == end && readMore());
        return position < end;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return position < end && !afterReturn || awaitCharacter() ? buffer[position++] : -1;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            Checks.open(in != null);
            Checks.range(offset, length, chars.length);
            int total = 0;
            while (total < length && (total == 0 || in.ready()) && awaitCharacter()) {
                int count = Math.min(length - total, end - position);
                System.arraycopy(buffer, position, chars, offset + total, count);
                position += count;
                total += count;
            }
            return total == 0 && length > 0 ? -1 : total;
        }
    }

    /** The index of the first carriage return or line feed in the range, or its end. */
    private static native int findLineEnd(char[] chars, int from, int to);

    public String readLine() throws IOException {
        synchronized (lock) {
            if (in != null && afterReturn && position == end && !readMore()) {
                return null;
            }
            boolean onlyLineFeedIsLeft = afterReturn && end - position == 1 && buffer[position] == '\n';
            if (!awaitCharacter()) {
                return null;
            }
            int length = 0;
            do {
                length = findLineEnd(buffer, position + length, end) - position;
            } while (position + length == end && readMore());
            boolean unterminated = position + length == end;
            // A line that spans two buffers comes from a builder, which shows when it is empty.
            String line = length == 0 && onlyLineFeedIsLeft
                    ? new StringBuilder().toString()
                    : stringFrom(in, buffer, position, length);
            position += length;
            afterReturn = !unterminated && buffer[position++] == '\r';
            return line;
        }
    }

    public Stream<String> lines() {
        return Flow.untilNull(() -> {
            try {
                return readLine();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            Checks.open(in != null);
            if (afterReturn && position == end && in.ready()) {
                readMore();
            }
            dropPendingLineFeed();
            return position < end || in.ready();
        }
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readAheadLimit) throws IOException {
        Checks.readAheadLimit(readAheadLimit);
        Checks.open(in != null);
        mark = position;
        markLimit = readAheadLimit;
        markAfterReturn = afterReturn;
    }

    @Override
    public void reset() throws IOException {
        Checks.open(in != null);
        if (mark == NO_MARK) {
            throw new IOException(markLost ? "Mark invalid" : "Stream not marked");
        }
        position = mark;
        afterReturn = markAfterReturn;
    }

    @Override
    public void close() throws IOException {
        Reader source = in;
        in = null;
        position = end;
        if (source != null) {
            source.close();
        }
    }
}

package java.io;

/** Collects characters, and passes them on when its buffer is full or when it is flushed. */
public class BufferedWriter extends Writer {
    private Writer out;
    private final char[] buffer;
    private int used;

    public BufferedWriter(Writer out) {
        this(out, InputStream.BUFFER_SIZE);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        this.out = out;
        buffer = new char[Checks.bufferSize(size)];
    }

    private void drain() throws IOException {
        Checks.open(out != null);
        if (used > 0) {
            out.write(buffer, 0, used);
            used = 0;
        }
    }

    @Override
    public void write(int value) throws IOException {
        synchronized (lock) {
            if (used == buffer.length || out == null) {
                drain();
            }
            buffer[used++] = (char) value;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            Checks.open(out != null);
            Checks.range(offset, length, chars.length);
            if (length < buffer.length) {
                collect(new String(chars, offset, length), 0, length);
            } else {
                drain();
                out.write(chars, offset, length);
            }
        }
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            Checks.open(out != null);
            Checks.range(offset, length, text.length());
            collect(text, offset, offset + length);
        }
    }

    private void collect(String text, int start, int end) throws IOException {
        for (int from = start; from < end; ) {
            int count = Math.min(end - from, buffer.length - used);
            text.getChars(from, from + count, buffer, used);
            from += count;
            used += count;
            if (used == buffer.length) {
                drain();
            }
        }
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            drain();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            try (Writer destination = out) {
                if (destination != null) {
                    drain();
                }
            } finally {
                out = null;
            }
        }
    }
}

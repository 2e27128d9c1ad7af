package java.io;

import cpool.Rules;
import java.nio.charset.Charset;

/** Encodes characters, and passes the bytes on a full buffer at a time. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private final Charset charset;
    private final EncodedBytes buffer;
    private char heldSurrogate;
    private boolean open = true;

    /** Unlike its superclass, fills up before it passes anything on. */
    private static final class EncodedBytes extends BufferedOutputStream {
        EncodedBytes(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int done = 0;
            while (length - done > room()) {
                int count = room();
                collect(bytes, offset + done, count);
                done += count;
                drain();
            }
            collect(bytes, offset + done, length - done);
        }
    }

    public OutputStreamWriter(OutputStream out) {
        this(out, Charset.defaultCharset());
    }

    public OutputStreamWriter(OutputStream out, String charsetName)
            throws UnsupportedEncodingException {
        this(out, Coding.named(charsetName));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        this.charset = Coding.stateless(charset);
        buffer = new EncodedBytes(out);
    }

    public String getEncoding() {
        return open ? Rules.literal(Coding.historicalName(charset)) : null;
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            Checks.open(open);
            Checks.range(offset, length, chars.length);
            String text = new String(chars, offset, length);
            heldSurrogate = Coding.encode(heldSurrogate, text, charset, buffer);
        }
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            Checks.open(open);
            buffer.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (open) {
                open = false;
                if (heldSurrogate != Coding.NOTHING_HELD) {
                    buffer.write('?');
                }
                buffer.flush();
                out.close();
            }
        }
    }
}

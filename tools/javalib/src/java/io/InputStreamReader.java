package java.io;

import cpool.Rules;
import java.nio.charset.Charset;

/** Decodes a stream of bytes. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Charset charset;
    private final byte[] bytes = new byte[InputStream.BUFFER_SIZE];
    private final char[] decoded = new char[InputStream.BUFFER_SIZE];
    /** How many bytes at the front wait for the rest of their character. */
    private int waiting;
    private int position;
    private int end;
    private boolean open = true;

    public InputStreamReader(InputStream in) {
        this(in, Charset.defaultCharset());
    }

    public InputStreamReader(InputStream in, String charsetName)
            throws UnsupportedEncodingException {
        this(in, Coding.named(charsetName));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        this.in = in;
        this.charset = Coding.stateless(charset);
    }

    @Override
    boolean readsStandardInput() {
        return in.readsStandardInput();
    }

    public String getEncoding() {
        return open ? Rules.literal(Coding.historicalName(charset)) : null;
    }

    /** Copies bytes as characters up to the first that is not ASCII, and returns their count. */
    private static native int widenAscii(byte[] bytes, char[] chars, int length);

    /** Reads and decodes once, which may yield no character. Returns false at the end. */
    private boolean decodeMore() throws IOException {
        int count = in.read(bytes, waiting, bytes.length - waiting);
        if (count == 0) {
            throw new IOException("Underlying input stream returned zero bytes");
        }
        int length = waiting + Math.max(count, 0);
        int complete = count < 0 ? length : Coding.completeLength(bytes, length, charset);
        position = 0;
        end = widenAscii(bytes, decoded, complete);
        if (end < complete) {
            String rest = new String(bytes, end, complete - end, charset);
            rest.getChars(0, rest.length(), decoded, end);
            end += rest.length();
        }
        waiting = length - complete;
        System.arraycopy(bytes, complete, bytes, 0, waiting);
        return length > 0;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            Checks.open(open);
            Checks.range(offset, length, chars.length);
            int total = 0;
            while (total < length) {
                if (position == end && (total > 0 && !hasBytes() || !decodeMore())) {
                    return total == 0 ? -1 : total;
                }
                int count = Math.min(length - total, end - position);
                System.arraycopy(decoded, position, chars, offset + total, count);
                position += count;
                total += count;
            }
            return total;
        }
    }

    private boolean hasBytes() {
        try {
            return in.available() > 0;
        } catch (IOException failure) {
            return false;
        }
    }

    @Override
    public boolean ready() throws IOException {
        Checks.open(open);
        return position < end || waiting > 0 || hasBytes();
    }

    @Override
    public void close() throws IOException {
        if (open) {
            open = false;
            in.close();
        }
    }
}

package java.io;

import cpool.Rules;
import java.nio.charset.Charset;

/** Decodes a stream of bytes. */
public class InputStreamReader extends Reader {
    private static final int NO_SPARE = -1;

    private final InputStream in;
    private final Charset charset;
    private final byte[] bytes = new byte[InputStream.BUFFER_SIZE];
    private final char[] decoded = new char[InputStream.BUFFER_SIZE];
    private final char[] two = new char[2];
    private int spare = NO_SPARE;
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

    /** Sees each piece before it is decoded: how many bytes are ASCII, and how many are whole characters. */
    void inspect(byte[] piece, int ascii, int complete, int length) throws IOException {}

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
        inspect(bytes, end, complete, length);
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
    public int read() throws IOException {
        return readOne();
    }

    /** Takes two characters at a time, as they may be a pair. The second outlasts even close. */
    private int readOne() throws IOException {
        if (spare != NO_SPARE) {
            int taken = spare;
            spare = NO_SPARE;
            return taken;
        }
        int count = readPairs(two, 0, two.length);
        spare = count == two.length ? two[1] : NO_SPARE;
        return count < 0 ? -1 : two[0];
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        Checks.open(open);
        Checks.range(offset, length, chars.length);
        if (length == 0) {
            return 0;
        }
        if (spare == NO_SPARE && length > 1) {
            return readPairs(chars, offset, length);
        }
        int first = readOne();
        if (first < 0) {
            return -1;
        }
        chars[offset] = (char) first;
        return length > 1 && ready() ? 1 + Math.max(read(chars, offset + 1, length - 1), 0) : 1;
    }

    /** Never splits a surrogate pair, so it needs room for two characters. */
    private int readPairs(char[] chars, int offset, int length) throws IOException {
        Checks.open(open);
        int total = 0;
        while (total < length) {
            if (position == end && (total > 0 && !hasBytes() || !decodeMore())) {
                return total == 0 ? -1 : total;
            }
            int count = Math.min(length - total, end - position);
            if (count > 0 && Character.isHighSurrogate(decoded[position + count - 1])) {
                return take(chars, offset + total, count - 1) + total;
            }
            total += take(chars, offset + total, count);
        }
        return total;
    }

    private int take(char[] chars, int offset, int count) {
        System.arraycopy(decoded, position, chars, offset, count);
        position += count;
        return count;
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
        return spare != NO_SPARE || position < end || waiting > 0 || hasBytes();
    }

    @Override
    public void close() throws IOException {
        if (open) {
            open = false;
            in.close();
        }
    }
}

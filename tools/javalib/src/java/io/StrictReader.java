package java.io;

import cpool.Malformed;
import cpool.Rules;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;

/**
 * Refuses malformed text. The JDK's decoder drops what the failing read had decoded, so how much a
 * program sees first depends on where its reads begin. Where that is in doubt, the run ends.
 */
final class StrictReader extends InputStreamReader {
    /** Well within a Scanner's first read. */
    private static final int SCANNER_START = 1000;

    private final InputStream in;
    private final Charset charset;
    private final boolean isScanned;
    private boolean isAtStart = true;
    /** While bytes and characters have kept step, each read of a BufferedReader takes one piece. */
    private boolean isInStep = true;
    private Malformed fault;

    StrictReader(InputStream in, Charset charset, boolean isScanned) {
        super(in, charset);
        this.in = in;
        this.charset = charset;
        this.isScanned = isScanned;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (fault != null) {
            throw new MalformedInputException(fault.length);
        }
        return super.read(chars, offset, length);
    }

    @Override
    void inspect(byte[] bytes, int ascii, int complete, int length) throws IOException {
        fault = ascii < complete ? Malformed.find(bytes, complete, charset) : null;
        if (fault != null && isCertain(fault.offset)) {
            throw new MalformedInputException(fault.length);
        }
        if (fault != null || complete < length && in.available() == 0) {
            throw Rules.unsupported("malformed text at this place in a file");
        }
        isAtStart = false;
        isInStep &= ascii == length;
    }

    private boolean isCertain(int offset) {
        return isScanned ? isAtStart && offset < SCANNER_START : isAtStart || isInStep && offset > 0;
    }
}

package java.io;

import cpool.Rules;
import cpool.StandardStreams;

/** Only for its readLine, with which older textbooks read the keyboard. */
public class DataInputStream extends FilterInputStream {
    public DataInputStream(InputStream in) {
        super(in);
    }

    /** Each byte is one character. */
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next = in.read();
        for (; next >= 0 && next != '\n' && next != '\r'; next = in.read()) {
            line.append((char) next);
        }
        if (next == '\r' && in.read() != '\n') {
            throw Rules.unsupported("a carriage return without a line feed in DataInputStream.readLine");
        }
        if (next < 0 && line.isEmpty()) {
            return null;
        }
        char[] chars = new char[line.length()];
        line.getChars(0, chars.length, chars, 0);
        return readsStandardInput() ? StandardStreams.inputString(chars, 0, chars.length) : new String(chars);
    }
}

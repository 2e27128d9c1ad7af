import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Random calls on stacks of readers and writers with small buffers. */
final class StreamTrials extends Trials {
    @Override
    void trial() {
        String text = text();
        show(text);
        Reader reader = reader(text);
        for (int i = 0; i < 10; i++) {
            attempt(() -> read(reader));
        }
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        OutputStream bytes = oneIn(2) ? sink : new BufferedOutputStream(sink, 1 + random.nextInt(8));
        PrintStream printer = new PrintStream(bytes, oneIn(2));
        Writer encoder =
                new OutputStreamWriter(printer, oneIn(3) ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
        PrintWriter writer = new PrintWriter(oneIn(2) ? encoder : new BufferedWriter(encoder, 4), oneIn(2));
        for (int i = 0; i < 8; i++) {
            write(printer, writer);
            show(sink.size());
        }
        writer.close();
        show(Arrays.toString(sink.toByteArray()));
    }

    private String text() {
        return some(10, "a", "bc", "\n", "\r", "\r\n", "\u00e9", "\u4e2d", "\ud83d\ude00");
    }

    private Reader reader(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > 0 && oneIn(6)) {
            // Only behind a buffer, as Java leaves open how much one read of malformed bytes gives.
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8));
        }
        InputStream stream = new BufferedInputStream(new ByteArrayInputStream(bytes), 1 + random.nextInt(4));
        Reader source = oneIn(2) ? new InputStreamReader(stream, StandardCharsets.UTF_8)
                : oneIn(2) ? new StringReader(text) : new CharArrayReader(text.toCharArray());
        return oneIn(3)    ? source
                : oneIn(2) ? new BufferedReader(source)
                           : new BufferedReader(source, 1 + random.nextInt(6));
    }

    private Object read(Reader reader) throws IOException {
        int action = random.nextInt(30);
        show("@" + action);
        char[] chars = new char[random.nextInt(5)];
        switch (action) {
            case 0: reader.close(); return "closed";
            case 1: case 2: reader.mark(100); return "marked";
            case 3: case 4: reader.reset(); return "reset";
            case 5: case 6: return reader.skip(1 + chars.length);
            case 7: case 8: case 9: case 10: return reader.read(chars) + new String(chars);
            default:
                return action > 15 && reader instanceof BufferedReader ? "=" + ((BufferedReader) reader).readLine()
                                                                       : reader.read();
        }
    }

    private void write(PrintStream printer, PrintWriter writer) {
        int action = random.nextInt(8);
        show("@" + action);
        switch (action) {
            case 0: printer.print(text()); break;
            case 1: printer.write(oneIn(2) ? 'x' : '\n'); break;
            case 2: writer.println(text()); break;
            case 3: writer.print("\ud83d\ude00".charAt(random.nextInt(2))); break;
            case 4: writer.printf("%s", text()); break;
            case 5: writer.write(text().toCharArray()); break;
            case 6: show(writer.checkError()); break;
            default: printer.print("\ud83d\ude00".charAt(random.nextInt(2))); break;
        }
    }
}

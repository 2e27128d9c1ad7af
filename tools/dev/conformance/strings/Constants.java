import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

/** For each JDK class named on standard input, prints its Utf8 constants as UTF-16 in hexadecimal. */
class Constants {
    private static final int UTF8 = 1;
    private static final int HEADER_SIZE = 8;
    /** The size of a constant, by tag. Those of 8 bytes take two slots. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    public static void main(String[] args) throws IOException {
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (String name; (name = names.readLine()) != null; ) {
            InputStream file = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class");
            if (file != null) {
                list(new DataInputStream(file), out);
            }
        }
        System.out.print(out);
    }

    private static void list(DataInputStream in, StringBuilder out) throws IOException {
        in.readFully(new byte[HEADER_SIZE]);
        for (int slots = in.readUnsignedShort() - 1; slots > 0; slots--) {
            int tag = in.readUnsignedByte();
            if (tag == UTF8) {
                for (char unit : in.readUTF().toCharArray()) {
                    out.append(Integer.toHexString(0x10000 | unit), 1, 5);
                }
                out.append('\n');
            }
            in.readFully(new byte[SIZES[tag]]);
            slots -= SIZES[tag] == Long.BYTES ? 1 : 0;
        }
    }
}

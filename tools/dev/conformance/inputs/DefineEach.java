import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Prints "entry TAB verdict TAB message" for what defineClass makes of each entry of a zip. Runs on Java 8. */
public class DefineEach {
    /** Makes up every missing supertype, as an interface, so that only the format can fail. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(null);
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                return define(emptyInterface(name.replace('.', '/')));
            } catch (LinkageError | SecurityException e) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        try (ZipFile zip = new ZipFile(args[0]); PrintStream out = new PrintStream(System.out, false, "US-ASCII")) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                byte[] bytes = new byte[(int) entry.getSize()];
                new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
                out.println(entry.getName() + "\t" + verdict(bytes));
            }
        }
    }

    /** A failure that is not about the format may have come first and hidden one that is. */
    private static String verdict(byte[] bytes) {
        try {
            new Loader().define(bytes);
            return "accepted\t";
        } catch (LinkageError | SecurityException e) {
            String message = String.valueOf(e.getMessage()).replaceAll("[^ -~]", "?");
            if (message.matches("class .* has interface .* as super class")) {
                return "accepted\t"; // The superclass is loaded only after the whole file has passed.
            }
            boolean aboutFormat = e instanceof ClassFormatError || message.endsWith("ACC_MODULE is set");
            return (aboutFormat ? e.getClass().getSimpleName() : "undecided") + "\t" + message;
        }
    }

    private static byte[] emptyInterface(String name) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0xCAFEBABE);
            out.writeInt(52); // version
            out.writeShort(5); // constant_pool_count
            int textIndex = 1;
            for (String className : new String[] {name, "java/lang/Object"}) {
                out.writeByte(1); // Utf8
                out.writeUTF(className);
                out.writeByte(7); // Class
                out.writeShort(textIndex);
                textIndex += 2;
            }
            // public abstract interface, this, super, and no interfaces, fields, methods or attributes
            for (int item : new int[] {0x0601, 2, 4, 0, 0, 0, 0}) {
                out.writeShort(item);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}

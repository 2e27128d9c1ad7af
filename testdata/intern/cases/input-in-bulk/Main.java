import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;

/** The bulk reads that work on any standard input, a pipe too. */
public class Main {
    public static void main(String[] args) throws IOException {
        FileInputStream in = new FileInputStream(FileDescriptor.in);
        byte[] head = new byte[4];
        System.out.println(in.readNBytes(head, 1, 3) + " " + new String(head, 1, 3));
        System.out.println(in.transferTo(System.out));
        System.out.println(in.readNBytes(head, 0, 4));
    }
}

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** What buffers and closed streams let a program see, and what they lose. */
public class Main {
    public static void main(String[] args) throws IOException {
        for (char half : "\ud83d\ude00 \ud83d \ude00\n".toCharArray()) {
            System.out.print(half);
        }
        System.out.println((char) System.in.read() + " " + (System.console() == null));
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        lines.lines().limit(3).forEach(line -> System.out.println("[" + line + "] " + (line == "")));
        try {
            new Scanner(System.in).next();
        } catch (NoSuchElementException drained) {
            System.out.println("the first reader took it all: " + lines.readLine());
        }
        new Scanner(System.in).close();
        try {
            System.in.read();
        } catch (IOException closed) {
            System.out.println(closed);
        }

        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured) {
            @Override
            public void print(String text) {
                super.print("<" + text + ">");
            }
        });
        System.out.println("text");
        System.out.println(new StringBuilder("object"));
        System.out.println(1);
        System.setOut(original);
        System.out.print(captured);

        new PrintWriter(System.out).println("never flushed");
        System.out.write('a');
        new PrintStream(new FileOutputStream(FileDescriptor.out)).println("overtakes a single byte");
        System.out.println();
        System.out.close();
        System.out.println("lost");
        System.exit(System.out.checkError() ? 7 : 0);
    }
}

import java.io.*;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

/** Methods that the JDK overrides and our library inherits, where the probe of overrides does not reach. */
public class Main {
    enum Color { RED }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            show("done");
        } catch (RuntimeException refused) {
            show(refused.getClass().getName());
        }
    }

    static void numbers() {
        Number[] all = {(byte) -7, (short) 300, 70_000, 5_000_000_123L, 300.7f, 1e10f, -70_000.9, 1e300, Double.NaN};
        for (Number number : all) {
            show(number.byteValue(), number.shortValue());
        }
    }

    static void text() {
        String text = "a\ud83d\ude00\ud800b\udc00";
        for (CharSequence each : new CharSequence[] {text, new StringBuilder(text), new StringBuffer(text), ""}) {
            show(each.chars().toArray(), each.codePoints().toArray());
        }
        Charset utf8 = StandardCharsets.UTF_8;
        show(utf8.equals(Charset.forName("utf8")), utf8.equals(StandardCharsets.UTF_16), utf8.equals(null));
    }

    static void arrayAsList() {
        String[] array = {"a", null, "b", "a"};
        List<String> list = Arrays.asList(array);
        show(list.contains(null), list.contains("c"), list.indexOf("a"), list.indexOf(null), list.indexOf(1));
        list.forEach(Main::show);
        list.replaceAll(each -> each + "!");
        show((Object) array);
        attempt(() -> list.forEach(null));
        attempt(() -> list.replaceAll(null));
    }

    static void random() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        show(random.nextInt(1), random.nextInt(5, 6), random.nextDouble() < 1, random.nextFloat() < 1);
        show(random.ints(3, 7, 8).toArray(), random.nextLong() != random.nextLong());
        Set<Boolean> tosses = new TreeSet<>();
        while (tosses.size() < 2) {
            tosses.add(random.nextBoolean());
        }
        show(tosses);
        attempt(() -> random.nextInt(0));
        attempt(() -> random.nextInt(2, 2));
    }

    static void standardStreams() throws IOException {
        InputStream in = new FileInputStream(FileDescriptor.in);
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        byte[] bytes = new byte[4];
        show(in.read(bytes), in.read(new byte[0]));
        out.write(bytes);
        show(in.read(new byte[20]), in.read(bytes));
    }

    public static void main(String[] args) throws IOException {
        standardStreams();
        numbers();
        text();
        arrayAsList();
        random();
        // Enum's own finalize() does nothing, so a collection has none to call.
        show(Color.RED);
        System.gc();
    }
}

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** Prints what ASM counts in jars and in their classes: a source, a figure's name and its value on each line. */
public final class AsmStats {
    private static final String[] TAGS = ("- Utf8 - Integer Float Long Double Class String Fieldref Methodref "
            + "InterfaceMethodref NameAndType - - MethodHandle MethodType Dynamic InvokeDynamic Module Package").split(" ");
    private static final int MAJOR_OFFSET = 6;
    private static final int MAJOR_OF_RELEASE_0 = 44;
    private static final PrintWriter OUT = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static volatile Object kept;

    private final Map<String, Long> sums = new TreeMap<>();
    private final Set<String> strings = new HashSet<>();

    private AsmStats() {}

    public static void main(String[] jars) throws IOException {
        heapSize(""); // The first call allocates for its own linking.
        for (String jar : jars) {
            AsmStats archive = new AsmStats();
            try (ZipFile zip = new ZipFile(jar)) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().endsWith(".class")) {
                        try (InputStream bytes = zip.getInputStream(entry)) {
                            print(jar + "!/" + entry.getName(), archive.add(entry.getName(), new ClassReader(bytes)));
                        }
                    }
                }
            }
            print(jar, archive.sums);
        }
        OUT.flush();
    }

    private Map<String, Long> add(String path, ClassReader reader) {
        Map<String, Long> figures = measure(reader);
        figures.forEach((name, value) -> sums.merge(name, value, Long::sum));
        sums.merge("classes", 1L, Long::sum);

        long release = reader.readUnsignedShort(MAJOR_OFFSET) - MAJOR_OF_RELEASE_0;
        figures.put("java", release);
        if (!path.startsWith("META-INF/versions/") && !path.equals("module-info.class")) {
            sums.merge("java", release, Math::max);
        }
        return figures;
    }

    private Map<String, Long> measure(ClassReader reader) {
        Map<String, Long> figures = new TreeMap<>();
        char[] scratch = new char[reader.getMaxStringLength()];
        int end = reader.header;
        for (int index = reader.getItemCount() - 1; index > 0; index--) {
            int start = reader.getItem(index) - 1;
            if (start < 0) {
                continue;
            }
            String tag = TAGS[reader.readByte(start)];
            figures.merge(tag + ".count", 1L, Long::sum);
            figures.merge(tag + ".bytes", (long) end - start, Long::sum);
            end = start;
            if (tag.equals("String")) {
                addLiteral((String) reader.readConst(index, scratch));
            }
        }
        figures.put("slots", reader.getItemCount() - 1L);
        figures.put("pool_bytes", (long) reader.header - end);
        return figures;
    }

    private void addLiteral(String text) {
        sums.merge("literals", 1L, Long::sum);
        if (!strings.add(text)) {
            sums.merge("shared_literals", 1L, Long::sum);
            sums.merge("saved_bytes", heapSize(text), Long::sum);
        }
    }

    /** What this JVM allocates for a String and for an array that holds its characters. */
    private static long heapSize(String text) {
        int size = text.length() * (text.chars().allMatch(unit -> unit <= 0xFF) ? 1 : 2);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        kept = new String(text);
        kept = new byte[size];
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    private static void print(String source, Map<String, Long> figures) {
        figures.forEach((name, value) -> OUT.println(source + "\t" + name + "\t" + value));
    }
}

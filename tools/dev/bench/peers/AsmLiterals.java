import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** AsmLiterals TEXT JAR...: collects each class's literals on all cores, and lists those with TEXT. */
public final class AsmLiterals {
    private static final int STRING_TAG = 8;

    private AsmLiterals() { }

    private record Located(ZipFile jar, ZipEntry entry) {
        List<String> literals() {
            try {
                ClassReader reader = new ClassReader(jar.getInputStream(entry).readAllBytes());
                char[] scratch = new char[reader.getMaxStringLength()];
                List<String> literals = new ArrayList<>();
                for (int index = 1; index < reader.getItemCount(); index++) {
                    int offset = reader.getItem(index);
                    if (offset > 0 && reader.readByte(offset - 1) == STRING_TAG) {
                        literals.add((String) reader.readConst(index, scratch));
                    }
                }
                return literals;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    private static Stream<Located> classesOf(String path) {
        try {
            ZipFile jar = new ZipFile(path);
            return jar.stream().filter(entry -> entry.getName().endsWith(".class"))
                    .map(entry -> new Located(jar, entry));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static void main(String[] args) {
        Arrays.stream(args).skip(1).flatMap(AsmLiterals::classesOf).toList().parallelStream()
                .filter(found -> found.literals().stream().anyMatch(text -> text.contains(args[0])))
                .forEachOrdered(found -> System.out.println(found.jar().getName() + "!/" + found.entry()));
    }
}

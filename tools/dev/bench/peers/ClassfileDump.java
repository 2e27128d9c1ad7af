import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Prints each pool entry of a jar with java.lang.classfile. */
public final class ClassfileDump {
    private ClassfileDump() { }

    public static void main(String[] args) throws IOException {
        try (ZipFile jar = new ZipFile(args[0]);
                Writer out = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8))) {
            for (ZipEntry file : Collections.list(jar.entries())) {
                if (!file.getName().endsWith(".class")) {
                    continue;
                }
                out.write("Classfile " + file.getName() + "\n");
                for (PoolEntry entry : ClassFile.of().parse(jar.getInputStream(file).readAllBytes()).constantPool()) {
                    out.write("#" + entry.index() + " = " + entry + "\n");
                }
            }
        }
    }
}

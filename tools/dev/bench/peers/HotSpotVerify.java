import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/** Has HotSpot load and verify each class of some jars, on all cores, and prints those that fail. None is initialised. */
public final class HotSpotVerify {
    private static final String SUFFIX = ".class";

    private HotSpotVerify() { }

    /** Looking up a method that cannot exist links the class, and unlike reflection loads nothing else. */
    private static boolean links(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, loader);
            MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findStatic(type, "no/such/method", MethodType.methodType(void.class));
            throw new AssertionError(name);
        } catch (NoSuchMethodException linked) {
            return true;
        } catch (ReflectiveOperationException | LinkageError failure) {
            return false;
        }
    }

    public static void main(String[] jars) throws IOException {
        URL[] urls = new URL[jars.length];
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < jars.length; i++) {
            File file = new File(jars[i]);
            urls[i] = file.toURI().toURL();
            try (JarFile jar = new JarFile(file, false, ZipFile.OPEN_READ, Runtime.version())) {
                jar.versionedStream().map(JarEntry::getName)
                        .filter(name -> name.endsWith(SUFFIX) && !name.contains("-info.") && !name.startsWith("META-INF/"))
                        .forEach(name -> names.add(name.substring(0, name.length() - SUFFIX.length())));
            }
        }
        try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
            names.parallelStream().filter(name -> !links(name, loader)).forEach(System.out::println);
        }
    }
}

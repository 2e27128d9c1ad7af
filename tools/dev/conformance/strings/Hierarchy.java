import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.Stream;

/** Prints each public class of this JDK's API with its nearest public superclass, or "-" for an interface. */
class Hierarchy {
    private static final String API = "(javax?|org/(w3c|xml|ietf|omg)|sun/misc|com/sun/(management|net/httpserver))/.*";

    public static void main(String[] args) throws IOException {
        Path jar = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
        Path root = Files.exists(jar)
                ? FileSystems.newFileSystem(jar, (ClassLoader) null).getPath("/")
                : FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        try (Stream<Path> files = Files.walk(root)) {
            files.map(file -> file.toString().replaceFirst("^(/modules/[^/]*)?/", ""))
                    .filter(file -> file.matches(API + "\\.class") && !file.matches(".*\\$\\d.*"))
                    .forEach(file -> describe(file.substring(0, file.lastIndexOf('.'))));
        }
    }

    private static void describe(String name) {
        Class<?> type;
        try {
            type = Class.forName(name.replace('/', '.'), false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException inUnresolvedModule) {
            return;
        }
        Class<?> above = type.getSuperclass();
        while (above != null && !isVisible(above)) {
            above = above.getSuperclass();
        }
        if (isVisible(type) && type != Object.class) {
            System.out.println(name + " " + (above == null ? "-" : above.getName().replace('.', '/')));
        }
    }

    private static boolean isVisible(Class<?> type) {
        return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && type.getName().replace('.', '/').matches(API);
    }
}

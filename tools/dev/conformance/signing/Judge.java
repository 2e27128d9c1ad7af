import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

/** For each class path, prints "X" if loading its two classes is refused, or else ".". */
public final class Judge {
    private Judge() {}

    public static void main(String[] classPaths) throws Exception {
        for (String classPath : classPaths) {
            String[] jars = classPath.split(":");
            URL[] urls = new URL[jars.length];
            for (int i = 0; i < jars.length; i++) {
                urls[i] = new File(jars[i]).toURI().toURL();
            }
            try (URLClassLoader loader = new URLClassLoader(urls, null)) {
                loader.loadClass("lib.One");
                loader.loadClass("lib.Two");
                System.out.print(".");
            } catch (SecurityException refusal) {
                System.out.print("X");
            }
        }
    }
}

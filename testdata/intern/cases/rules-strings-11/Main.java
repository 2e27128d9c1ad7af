import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Probes for the rows of tools/interp/jdk/rules/ about methods that Java 8 lacks. */
public class Main {
    public static void main(String[] args) throws IOException, NoSuchFieldException {
        String empty = new String();
        System.out.println("ONE_SIDED_STRIP_KEEPS_EMPTY_RECEIVER " + (empty.stripLeading() == empty));
        Path file = Path.of("testdata/intern/cases/read-files/empty.txt");
        System.out.println("EMPTY_FILE_IS_LITERAL " + (Files.readString(file) == ""));
        System.out.println("JDK_IS_CLOSED_TO_REFLECTION " + !String.class.getDeclaredField("value").trySetAccessible());
    }
}

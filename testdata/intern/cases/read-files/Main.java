import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

public class Main {
    static final String FOLDER = "testdata/intern/cases/read-files";

    static void show(Callable<Object> step) {
        String text;
        try {
            text = String.valueOf(step.call());
        } catch (Exception thrown) {
            text = thrown.toString();
        }
        System.out.println("  " + text.replace(FOLDER, "").replace('\u00e9', 'E').replace('\ufffd', '?'));
    }

    static String tokens(Scanner scanner) {
        List<String> tokens = new ArrayList<>();
        scanner.forEachRemaining(tokens::add);
        return tokens + " " + scanner.ioException();
    }

    static void read(File file) {
        Path path = file.toPath();
        System.out.println(file.getName() + " " + file.exists() + " " + file.isFile() + " " + Files.isDirectory(path));
        show(() -> new BufferedReader(new InputStreamReader(new FileInputStream(file), "UTF-8")).lines().count());
        show(() -> tokens(new Scanner(file, "UTF-8")));
        show(() -> tokens(new Scanner(path, "UTF-8")));
        show(() -> Files.readAllLines(path));
        show(() -> Files.readAllLines(path, StandardCharsets.ISO_8859_1).size());
        show(() -> Files.lines(path).collect(Collectors.toList()));
        show(() -> Files.newBufferedReader(path).readLine());
        show(() -> Files.readAllBytes(path).length);
    }

    public static void main(String[] args) throws IOException {
        for (String name : new String[] {"words.txt", "latin1.txt", "empty.txt", "absent", "words.txt/under", "."}) {
            read(new File(FOLDER, name));
        }
        Path words = Paths.get(FOLDER + "//", "", "words.txt");
        show(() -> words.getParent() + " " + words.getFileName() + " " + Files.size(words) + " " + words.hashCode());
        show(() -> words.toAbsolutePath().toString().equals(words.toFile().getAbsolutePath()));
        InputStream in = new FileInputStream(words.toString());
        show(() -> in.read() + " " + in.skip(4) + " " + in.available() + " " + in.read(new byte[99]) + " " + in.read());
        in.close();
        show(in::read);
        String word = new Scanner(words.toFile(), "UTF-8").next();
        show(() -> (word == "pool") + " " + (word.intern() == "pool"));
    }
}

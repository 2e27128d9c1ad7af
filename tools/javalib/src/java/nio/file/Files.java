package java.nio.file;

import cpool.Malformed;
import cpool.Rules;
import cpool.StoredFile;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reading files. Unlike FileReader, these refuse malformed text. */
public final class Files {
    private static final int LEAD_OF_THREE = 0xe0;
    private static final int LEAD_OF_FOUR = 0xf0;
    private static final int NO_LEAD = 0xf8;

    private Files() {}

    private static String nameOf(Path path, OpenOption... options) {
        if (options.length > 0) {
            throw Rules.unsupported("options for a method of Files");
        }
        return path.toString().isEmpty() ? "." : path.toString();
    }

    public static boolean exists(Path path, LinkOption... options) {
        return new File(nameOf(path, options)).exists();
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return measure(path, options) == StoredFile.MISSING;
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return StoredFile.measure(nameOf(path, options)) >= 0;
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return StoredFile.measure(nameOf(path, options)) == StoredFile.DIRECTORY;
    }

    /** Releases disagree on whether a path that leads through a file is missing. */
    private static long measure(Path path, LinkOption... options) {
        long size = StoredFile.measure(nameOf(path, options));
        if (size == StoredFile.UNDER_A_FILE) {
            throw Rules.unsupported("examining a path that leads through a file");
        }
        return size;
    }

    public static long size(Path path) throws IOException {
        long size = measure(path);
        if (size == StoredFile.MISSING) {
            throw new NoSuchFileException(path.toString());
        }
        if (size < 0) {
            throw Rules.unsupported("the size of anything but a regular file");
        }
        return size;
    }

    /** A directory opens, and fails when it is read. */
    private static StoredFile open(Path path, OpenOption... options) throws IOException {
        StoredFile file = new StoredFile(nameOf(path, options));
        return switch (file.fault) {
            case StoredFile.MISSING -> throw new NoSuchFileException(path.toString());
            case StoredFile.DENIED -> throw new AccessDeniedException(path.toString());
            case StoredFile.UNDER_A_FILE ->
                throw new FileSystemException(path.toString(), null, new String(file.reason()));
            default -> file;
        };
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new PathInputStream(open(path, options));
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(Reader.strict(newInputStream(path), charset, false));
    }

    public static Stream<String> lines(Path path) throws IOException {
        return newBufferedReader(path).lines();
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return newBufferedReader(path, charset).lines();
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        return open(path).readAllBytes();
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        byte[] bytes = readAllBytes(path);
        Malformed fault = Malformed.find(bytes, bytes.length, charset);
        if (fault != null) {
            throw new MalformedInputException(fault.length);
        }
        BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
        List<String> lines = new ArrayList<>();
        for (String line; (line = reader.readLine()) != null; ) {
            lines.add(line);
        }
        return lines;
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        byte[] bytes = readAllBytes(path);
        Malformed fault = Malformed.find(bytes, bytes.length, charset);
        if (fault != null) {
            throw new MalformedInputException(
                    charset == StandardCharsets.UTF_8 ? promisedLength(bytes, fault.offset) : 1);
        }
        if (bytes.length > 0) {
            return new String(bytes, charset);
        }
        if (charset != StandardCharsets.UTF_8) {
            throw Rules.unsupported("Files.readString of an empty file in " + charset.name());
        }
        return Rules.holds("EMPTY_FILE_IS_LITERAL") ? Rules.literal("") : new String();
    }

    /** readString blames a whole sequence of three or four bytes, where a reader blames its sound start. */
    private static int promisedLength(byte[] bytes, int offset) {
        int lead = Byte.toUnsignedInt(bytes[offset]);
        int length = lead < LEAD_OF_THREE || lead >= NO_LEAD ? 1 : lead < LEAD_OF_FOUR ? 3 : 4;
        if (length > bytes.length - offset) {
            throw Rules.unsupported("malformed text at this place in a file");
        }
        return length;
    }
}

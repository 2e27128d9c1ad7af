package java.io;

import cpool.Rules;
import cpool.StoredFile;
import java.nio.file.Path;
import java.util.Objects;

/** The name of a file, and what can be learnt of the file without changing it. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = "/".charAt(0);
    public static final String separator = String.valueOf(separatorChar);

    private static final int HASH_MASK = 1234321;

    private final String path;
    private Path converted;

    public File(String name) {
        path = StoredFile.normalName(Objects.requireNonNull(name));
    }

    public File(String parent, String child) {
        this(parent == null ? child : joined(parent, Objects.requireNonNull(child)));
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    private static String joined(String parent, String child) {
        if (child.isEmpty() || child.startsWith("/")) {
            throw Rules.unsupported("a File whose child is empty or absolute");
        }
        return parent + "/" + child;
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return isAbsolute() ? path : StoredFile.normalName(StoredFile.workingDirectory() + "/" + path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public Path toPath() {
        if (converted == null) {
            converted = Path.of(path);
        }
        return converted;
    }

    /** Releases disagree on whether the empty name is the working directory's. */
    private long measure() {
        if (path.isEmpty()) {
            throw Rules.unsupported("examining a File whose name is empty");
        }
        return StoredFile.measure(path);
    }

    public boolean exists() {
        long size = measure();
        return size >= 0 || size == StoredFile.DIRECTORY || size == StoredFile.SPECIAL;
    }

    public boolean isFile() {
        return measure() >= 0;
    }

    public boolean isDirectory() {
        return measure() == StoredFile.DIRECTORY;
    }

    public long length() {
        if (!isFile() && exists()) {
            throw Rules.unsupported("the length of a directory or a device");
        }
        return Math.max(measure(), 0);
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() ^ HASH_MASK;
    }

    @Override
    public String toString() {
        return getPath();
    }
}

package java.nio.file;

import cpool.Rules;
import java.io.File;
import java.util.Iterator;
import java.util.Objects;

/** The name of a file. */
public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        StringBuilder name = new StringBuilder(Objects.requireNonNull(first, Rules.UNKNOWN_MESSAGE));
        for (String part : more) {
            if (!part.isEmpty()) {
                name.append(name.length() > 0 ? "/" : "").append(part);
            }
        }
        return new NamedPath(name.toString());
    }

    boolean isAbsolute();

    Path getFileName();

    Path getParent();

    Path resolve(Path other);

    default Path resolve(String other) {
        return resolve(of(other));
    }

    Path toAbsolutePath();

    @Override
    default Iterator<Path> iterator() {
        throw Rules.unsupported("iterating over a Path");
    }

    default File toFile() {
        return new File(toString());
    }

    @Override
    int compareTo(Path other);

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}

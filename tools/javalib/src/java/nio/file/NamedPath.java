package java.nio.file;

import cpool.StoredFile;
import java.nio.charset.StandardCharsets;

/** The one kind of Path. */
final class NamedPath implements Path {
    private final String name;

    NamedPath(String name) {
        this.name = new String(StoredFile.normalName(StoredFile.checkedName(name)).toCharArray());
    }

    @Override
    public boolean isAbsolute() {
        return name.startsWith("/");
    }

    @Override
    public Path getFileName() {
        int slash = name.lastIndexOf('/');
        return slash < 0 ? this : name.length() == 1 ? null : new NamedPath(name.substring(slash + 1));
    }

    @Override
    public Path getParent() {
        String parent = toFile().getParent();
        return parent == null ? null : new NamedPath(parent);
    }

    @Override
    public Path resolve(Path other) {
        return other.isAbsolute() ? new NamedPath(other.toString()) : Path.of(name, other.toString());
    }

    @Override
    public Path toAbsolutePath() {
        return isAbsolute() ? this : Path.of(StoredFile.workingDirectory(), name);
    }

    /** Paths are ordered and hashed by their bytes. */
    private String bytes() {
        return new String(name.getBytes(), StandardCharsets.ISO_8859_1);
    }

    @Override
    public int compareTo(Path other) {
        return bytes().compareTo(((NamedPath) other).bytes());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NamedPath path && name.equals(path.name);
    }

    @Override
    public int hashCode() {
        return bytes().hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}

package java.nio.file;

/** How to treat a symbolic link. */
public enum LinkOption implements OpenOption {
    NOFOLLOW_LINKS
}

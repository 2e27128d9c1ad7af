package java.lang;

/** Holds the Class of the keyword {@code void}. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive("void");

    private Void() {}
}

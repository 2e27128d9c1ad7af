package java.lang;

/** For the places where any literal of this library stands for the same literal in the JDK. */
final class Literals {
    private Literals() {}

    /** The interned string in place of one of the library's private literals; else the argument. */
    static native String published(String text);
}

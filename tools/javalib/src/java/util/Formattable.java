package java.util;

/** An object that writes itself for %s. */
public interface Formattable {
    void formatTo(Formatter formatter, int flags, int width, int precision);
}

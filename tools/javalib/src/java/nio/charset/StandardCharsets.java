package java.nio.charset;

public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset("UTF-8", "utf8 unicode-1-1-utf-8");
    public static final Charset ISO_8859_1 = new Charset("ISO-8859-1",
            "819 8859_1 ibm-819 ibm819 iso8859-1 iso8859_1 iso_8859-1 iso_8859-1:1987 iso_8859_1 cp819 csisolatin1"
                    + " iso-ir-100 l1 latin1");
    public static final Charset US_ASCII = new Charset("US-ASCII",
            "646 ansi_x3.4-1968 ansi_x3.4-1986 ascii ibm367 iso646-us iso_646.irv:1991 ascii7 cp367 csascii iso-ir-6"
                    + " iso_646.irv:1983 us");
    public static final Charset UTF_16 = new Charset("UTF-16", "utf_16 unicodebig unicode utf16");
    public static final Charset UTF_16BE =
            new Charset("UTF-16BE", "iso-10646-ucs-2 utf_16be unicodebigunmarked x-utf-16be");
    public static final Charset UTF_16LE = new Charset("UTF-16LE", "utf_16le unicodelittleunmarked x-utf-16le");

    static final Charset[] ALL = {UTF_8, ISO_8859_1, US_ASCII, UTF_16, UTF_16BE, UTF_16LE};

    private StandardCharsets() {}
}

package java.nio.charset;

import cpool.Rules;
import java.util.Locale;

/** The six charsets that every JVM must have. Any other that a JDK may have ends the run with status 3. */
public class Charset implements Comparable<Charset> {
    /** Every other name that a JDK knows has a digit or one of these in it. */
    private static final String OTHER_NAME_PARTS =
            "0 1 2 3 4 5 6 7 8 9 arabic compound cp- csiso cshalf cyrillic default"
            + " ebcdic euc extended gbk greek hebrew ibm iscii jis johab kanji mac pck unicode";

    private final String name;
    private final String aliases;

    /** `aliases` are in lower case, with spaces between. */
    Charset(String name, String aliases) {
        this.name = name;
        this.aliases = aliases;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        Charset found = find(name);
        if (found == null) {
            throw new UnsupportedCharsetException(name);
        }
        return found;
    }

    public static boolean isSupported(String name) {
        return find(name) != null;
    }

    private static Charset find(String name) {
        checkName(name);
        String lower = name.toLowerCase(Locale.ROOT);
        for (Charset charset : StandardCharsets.ALL) {
            if (charset.name.equalsIgnoreCase(name) || (" " + charset.aliases + " ").contains(" " + lower + " ")) {
                return charset;
            }
        }
        for (String part : OTHER_NAME_PARTS.split(" ")) {
            if (lower.contains(part)) {
                throw Rules.unsupported("the charset " + name);
            }
        }
        return null;
    }

    private static void checkName(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        boolean legal = !name.isEmpty();
        for (int i = 0; i < name.length(); i++) {
            char unit = name.charAt(i);
            legal &= unit <= 'z' && Character.isLetterOrDigit(unit) || i > 0 && "-+:_.".indexOf(unit) >= 0;
        }
        if (!legal) {
            throw new IllegalCharsetNameException(name);
        }
    }

    public final String name() {
        return Rules.literal(name);
    }

    public String displayName() {
        return name();
    }

    @Override
    public final String toString() {
        return name();
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final int compareTo(Charset other) {
        return name.compareToIgnoreCase(other.name);
    }
}

package cpool.regex;

import cpool.Rules;
import java.util.regex.Pattern;

/** The sets that \p names. */
final class Property {
    /** The general categories, each at the place of its number in Character. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";
    private static final String BINARY_PREFIX = "Is";

    /** A method of Character, or null if the categories decide. */
    private final String method;
    private final int categories;

    private Property(String method, int categories) {
        this.method = method;
        this.categories = categories;
    }

    static CharSet named(String name, int flags) {
        CharSet set;
        if ((flags & Pattern.CASE_INSENSITIVE) != 0 && isOneCase(name)
                && Rules.holds("REGEX_CASE_PROPERTIES_IGNORE_CASE")) {
            set = (flags & Pattern.UNICODE_CHARACTER_CLASS) == 0 ? anyCase(name) : null;
        } else if (posixRanges(name) != null) {
            boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
            set = unicode ? unicodePosix(name) : CharSet.ranges(posixRanges(name));
        } else if (name.startsWith(BINARY_PREFIX)) {
            set = binary(name.substring(BINARY_PREFIX.length()));
        } else {
            set = name.startsWith("java") ? method(name.substring("java".length())) : blockOrCategory(name);
        }
        if (set == null) {
            throw Rules.unsupported("\\p{" + name + "} in a regular expression");
        }
        return set;
    }

    private static boolean isOneCase(String name) {
        return name.contains("Lower") || name.contains("Upper") || name.endsWith("Lu")
                || name.endsWith("Ll") || name.endsWith("Lt");
    }

    private static CharSet anyCase(String name) {
        return switch (name) {
            case "Lu", "Ll", "Lt" -> categories("LuLlLt");
            case "Lower", "Upper" -> CharSet.ranges(posixRanges("Alpha"));
            default -> null;
        };
    }

    private static String posixRanges(String name) {
        return switch (name) {
            case "Lower" -> "az";
            case "Upper" -> "AZ";
            case "ASCII" -> "\0\177";
            case "Alpha" -> "AZaz";
            case "Digit" -> "09";
            case "Alnum" -> "09AZaz";
            case "Punct" -> "!/:@[`{~";
            case "Graph" -> "!~";
            case "Print" -> " ~";
            case "Blank" -> "\t\t  ";
            case "Cntrl" -> "\0\037\177\177";
            case "XDigit" -> "09AFaf";
            case "Space" -> "\t\r  ";
            default -> null;
        };
    }

    private static CharSet unicodePosix(String name) {
        return switch (name) {
            case "Lower", "Upper" -> method(name + "Case");
            case "Alpha" -> method("Alphabetic");
            case "Digit" -> method("Digit");
            case "Alnum" -> method("Alphabetic").or(method("Digit"));
            case "Punct" -> category("P");
            case "Space" -> unicodeSpace();
            default -> null;
        };
    }

    private static CharSet binary(String name) {
        return switch (name) {
            case "Alphabetic", "Letter", "Digit" -> method(name);
            case "Lowercase" -> method("LowerCase");
            case "Uppercase" -> method("UpperCase");
            case "Punctuation" -> category("P");
            case "Control" -> category("Cc");
            case "White_Space", "WhiteSpace" -> unicodeSpace();
            default -> category(name);
        };
    }

    private static CharSet blockOrCategory(String name) {
        return switch (name) {
            case "InBasicLatin" -> CharSet.ranges("\0\177");
            case "InCombiningDiacriticalMarks" -> CharSet.ranges("\u0300\u036f");
            case "InGreek" -> CharSet.ranges("\u0370\u03ff");
            case "InCyrillic" -> CharSet.ranges("\u0400\u04ff");
            default -> category(name);
        };
    }

    /** One category, such as Lu, or all that start with a letter, such as L. */
    private static CharSet category(String name) {
        int mask = 0;
        for (int at = 0; at < CATEGORIES.length(); at += 2) {
            if (name.length() <= 2 && !name.isEmpty() && CATEGORIES.startsWith(name, at)) {
                mask |= 1 << at / 2;
            }
        }
        return mask == 0 || name.startsWith("-") ? null : CharSet.of(new Property(null, mask));
    }

    private static CharSet categories(String names) {
        CharSet first = category(names.substring(0, 2));
        return names.length() == 2 ? first : first.or(categories(names.substring(2)));
    }

    static CharSet method(String name) {
        return switch (name) {
            case "Alphabetic", "Letter", "Digit", "LetterOrDigit", "LowerCase", "UpperCase", "Whitespace",
                    "SpaceChar", "JavaIdentifierStart", "JavaIdentifierPart" ->
                    CharSet.of(new Property(name, 0));
            default -> null;
        };
    }

    static CharSet unicodeSpace() {
        return category("Z").or(CharSet.ranges("\t\r\u0085\u0085"));
    }

    static CharSet unicodeWord() {
        return method("Alphabetic").or(categories("MnMeMcNdPc")).or(CharSet.ranges("\u200c\u200d"));
    }

    boolean holdsFor(int c) {
        if (method == null) {
            return (categories & 1 << Character.getType(c)) != 0;
        }
        return switch (method) {
            case "Alphabetic" -> Character.isAlphabetic(c);
            case "Letter" -> Character.isLetter(c);
            case "Digit" -> Character.isDigit(c);
            case "LetterOrDigit" -> Character.isLetterOrDigit(c);
            case "LowerCase" -> Character.isLowerCase(c);
            case "UpperCase" -> Character.isUpperCase(c);
            case "Whitespace" -> Character.isWhitespace(c);
            case "SpaceChar" -> Character.isSpaceChar(c);
            case "JavaIdentifierStart" -> Character.isJavaIdentifierStart(c);
            default -> Character.isJavaIdentifierPart(c);
        };
    }
}

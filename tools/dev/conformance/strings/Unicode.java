import java.util.Locale;

/**
 * Prints what this JVM knows of every code point, a line wherever that changes:
 * "FIRST type direction flags numeric lower upper title". Then "upper FIRST units..." for each
 * code point whose upper case is longer than itself.
 */
class Unicode {
    int flags(int c) {
        return bits(Character.digit(c, Character.MAX_RADIX) >= 0, Character.isLowerCase(c), Character.isUpperCase(c),
                Character.isWhitespace(c), Character.isMirrored(c), Character.isJavaIdentifierStart(c),
                Character.isJavaIdentifierPart(c), Character.isUnicodeIdentifierStart(c),
                Character.isUnicodeIdentifierPart(c), Character.isIdentifierIgnorable(c), Character.isAlphabetic(c),
                Character.isIdeographic(c));
    }

    static int bits(boolean... flags) {
        int bits = 0;
        for (int i = 0; i < flags.length; i++) {
            bits |= flags[i] ? 1 << i : 0;
        }
        return bits;
    }

    void print() {
        int[] before = null;
        for (int c = 0; c <= Character.MAX_CODE_POINT + 1; c++) {
            int numeric = Character.getNumericValue(c);
            int[] now = {Character.getType(c), Character.getDirectionality(c), flags(c), numeric,
                Character.toLowerCase(c) - c, Character.toUpperCase(c) - c, Character.toTitleCase(c) - c};
            if (!java.util.Arrays.equals(now, before) || c > Character.MAX_CODE_POINT) {
                print(Integer.toString(c), now);
            }
            before = now;
            before[3] += numeric >= 0 ? 1 : 0;
        }
        for (char c = 0; c < Character.MAX_VALUE; c++) {
            String upper = String.valueOf(c).toUpperCase(Locale.ROOT);
            if (upper.length() > 1) {
                print("upper " + (int) c, upper.charAt(0), upper.charAt(1), upper.length() > 2 ? upper.charAt(2) : 0);
            }
        }
    }

    private static void print(String label, int... numbers) {
        StringBuilder line = new StringBuilder(label);
        for (int number : numbers) {
            line.append(' ').append(number);
        }
        System.out.println(line);
    }

    public static void main(String[] args) {
        new Unicode().print();
    }
}

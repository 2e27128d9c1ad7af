import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The calls of one method over edge arguments. Each prints its outcome on one line. */
final class Calls {
    private static final int LIMIT = 700;
    /** Java 8's index arithmetic overflows, into exceptions whose messages cpool does not know. */
    private static final int FAR =
            System.getProperty("java.specification.version").equals("1.8") ? 1000 : Integer.MAX_VALUE;
    private static final String[] TEXTS = {
            "",
            "a",
            "abc",
            "ABC",
            "abcabc",
            " a b ",
            " \t",
            "a,b,,",
            ",",
            "b",
            "aa",
            "caf\u00e9",
            "\u00df\u00ff\u00b5",
            "\u4e2d\u6587a",
            "\u4e2d",
            "a\ud83d\ude00b",
            "\ud83d",
            "\ude00\ud83d",
            "\u2003a\u2003",
            "\u0130I\u0131i",
            "\u039f\u03a3 \u03a3",
            "\ud801\udc00\ud801\udc28",
            "\ud801\udc28\ud801\udc00",
            "  a\n   b\r\n\n  ",
            "a\n",
            "\\n\\101\\s\\\n",
            "\\q",
            "a\\",
            "true",
            "null",
            "\0",
    };
    private static final String[] NUMERALS = {
            "",
            "0",
            "-0",
            "+7",
            "-",
            "+",
            "127",
            "128",
            "-129",
            "32768",
            "2147483647",
            "2147483648",
            "-2147483648",
            "4294967295",
            "4294967296",
            "9223372036854775807",
            "9223372036854775808",
            "-9223372036854775808",
            "18446744073709551615",
            "18446744073709551616",
            "99999999999999999999999",
            "ff",
            "0x1F",
            "-#80",
            "010",
            "0x",
            "0x-1",
            "08",
            "-0x80000000",
            "0x80000000",
            " 1",
            "1_0",
            "\u0661\u0662",
            "1.5",
            " 1.5f ",
            ".5",
            "5.",
            ".",
            "1e3",
            "1e",
            "1.2.3",
            "1e400",
            "1e-400",
            "NaN",
            "-Infinity",
            "inf",
            "0x1.8p1",
            "0x1.8",
            "1d",
            "1dd",
            "TRUE",
            "1x2",
            " x ",
            "1..",
            "1.2e3.4",
            "0x1.2.3",
            "+NaN",
            " ",
            "1e+",
            "-.e1",
            "1.00000017881393421514957253748434595763683319091796875001",
    };

    private final String method;
    private final Object[][] pools;
    private final long combinations;
    private final Object[] arguments;
    private long made;
    private long seed = 1;
    private String call;

    /** Each kind names the pool of one argument. A receiver's kind starts with "this ". */
    Calls(String method, String... kinds) {
        this.method = method;
        pools = new Object[kinds.length][];
        arguments = new Object[kinds.length];
        long product = 1;
        for (int i = 0; i < kinds.length; i++) {
            List<Object> pool = pool(kinds[i].replace("this ", ""));
            if (kinds[i].startsWith("this ")) {
                pool.remove(null);
            }
            pools[i] = pool.toArray();
            product *= pools[i].length;
        }
        combinations = product;
    }

    /** The next arguments: every combination, or a repeatable sample if there are many. Null at the end. */
    Object[] next() {
        if (made == Math.min(combinations, LIMIT)) {
            return null;
        }
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        long choice = combinations <= LIMIT ? made : (seed >>> 20) % combinations;
        made++;
        for (int i = 0; i < pools.length; i++) {
            arguments[i] = unshared(pools[i][(int) (choice % pools[i].length)]);
            choice /= pools[i].length;
        }
        call = show(arguments);
        return arguments;
    }

    /** Prints the value, and which known objects it is. `again` is the result of a second call. */
    void returned(Object result, Object again) {
        StringBuilder line = new StringBuilder(show(result));
        if (result != null && result == again) {
            line.append(" same-twice");
        }
        describeIdentity(result, line);
        if (result instanceof Object[]) {
            for (Object element : (Object[]) result) {
                describeIdentity(element, line.append(" ;"));
            }
        }
        print(line.toString());
    }

    void threw(Throwable thrown, String message) {
        StringBuilder line = new StringBuilder("throws " + thrown.getClass().getName() + " " + show(message));
        describeIdentity(message, line);
        print(line.toString());
    }

    private void print(String outcome) {
        String after = show(arguments);
        System.out.println(method + "\t" + call + "\t" + outcome + (after.equals(call) ? "" : "\tleaves " + after));
    }

    private void describeIdentity(Object result, StringBuilder line) {
        for (int i = 0; i < arguments.length; i++) {
            if (result != null && result == arguments[i]) {
                line.append(" is-argument-").append(i);
            }
        }
        if (result instanceof String && new String((String) result).intern() == result) {
            line.append(" interned");
        }
    }

    private static Object unshared(Object value) {
        if (value instanceof String) {
            return new String((String) value);
        } else if (value instanceof StringBuilder) {
            return new StringBuilder(value.toString());
        } else if (value instanceof StringBuffer) {
            return new StringBuffer(value.toString());
        } else if (value instanceof char[]) {
            return ((char[]) value).clone();
        }
        return value instanceof byte[] ? ((byte[]) value).clone() : value;
    }

    private static String show(Object value) {
        if (value instanceof Object[]) {
            StringBuilder list = new StringBuilder("(");
            for (Object element : (Object[]) value) {
                list.append(list.length() > 1 ? ", " : "").append(show(element));
            }
            return list.append(')').toString();
        } else if (value instanceof StringBuilder) {
            return "builder" + ((StringBuilder) value).capacity() + quote(value.toString());
        } else if (value instanceof StringBuffer) {
            return "buffer" + ((StringBuffer) value).capacity() + quote(value.toString());
        } else if (value instanceof Double) {
            return Double.toHexString((Double) value);
        } else if (value instanceof Float) {
            return Float.toHexString((Float) value);
        } else if (value instanceof char[]) {
            return "chars" + quote(new String((char[]) value));
        } else if (value instanceof byte[]) {
            return Arrays.toString((byte[]) value);
        } else if (value instanceof int[]) {
            return Arrays.toString((int[]) value);
        }
        return value == null || value instanceof Number ? String.valueOf(value) : quote("" + value);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        for (char c : text.toCharArray()) {
            if (c >= ' ' && c <= '~') {
                quoted.append(c);
            } else {
                quoted.append('<').append(Integer.toHexString(c)).append('>');
            }
        }
        return quoted.append('\'').toString();
    }

    /** A CharSequence that the library has no short cut for. */
    private static final class Letters implements CharSequence {
        private final String text;

        Letters(String text) {
            this.text = text;
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return new Letters(text.substring(start, end));
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private static List<Object> of(Object... values) {
        return new ArrayList<>(Arrays.asList(values));
    }

    private static List<Object> withNull(String[] texts) {
        List<Object> pool = of((Object[]) texts);
        pool.add(null);
        return pool;
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static List<Object> pool(String kind) {
        switch (kind) {
            case "String":
                return withNull(TEXTS);
            case "numeral":
                return withNull(NUMERALS);
            case "charset name":
                return of("UTF-8", "utf8", "latin1", "ISO-8859-1", "ASCII", "UTF-16", "UTF-16LE", "UTF-16BE", "no-such",
                        "no such", "", null);
            case "regex":
                return of("", ",", "a", "b", " ", "\\\\", "\\s+", "x", ".", "\\.", "\u4e2d", "abc", null);
            case "language":
                return of("", "en", "TR", "en-US", "de-DE", "us", null);
            case "StringBuilder":
                return of(new StringBuilder(), new StringBuilder("abc"), new StringBuilder("abcabc"),
                        new StringBuilder("\u4e2d\u6587a"), new StringBuilder("a\ud83d\ude00b\ude00\ud83d"), null);
            case "StringBuffer":
                return of(new StringBuffer(), new StringBuffer("abc"), new StringBuffer("a\ud83d\ude00b"), null);
            case "CharSequence":
                return of("", "a", "b", "abc", "-12", "\u4e2d", "a\ud83d\ude00b", "more than sixteen characters",
                        new StringBuilder("abc"), new StringBuilder(), new StringBuffer("a"), new Letters("abc"), null);
            case "CharSequence[]":
                return of(new String[0], new String[] {new String("a")}, new String[] {new String()},
                        new String[] {null}, new String[] {"", ""},
                        new CharSequence[] {"a", new StringBuilder("\u4e2d"), null}, null);
            case "Iterable":
                return of(of(), of(new String("a")), of("", ""), of("a", new StringBuilder("\u4e2d"), null), null);
            case "Object":
                return of("", "abc", 1, 1L, 1.0, 1f, 'a', true, (byte) 1, (short) 1, Double.NaN,
                        new StringBuilder("abc"), new Letters(null), null);
            case "Object[]":
                return of(new Object[0], new Object[] {"a"}, null);
            case "char[]":
                return of(new char[0], "abc".toCharArray(), "a\ud83d\ude00b\u4e2d\ud83d".toCharArray(), null);
            case "byte[]":
                return of(bytes(), bytes(97, 98, 99), bytes(0xc3, 0xa9, 0xe4, 0xb8, 0xad),
                        bytes(0xf0, 0x9f, 0x98, 0x80), bytes(0xff, 0xfe, 97, 0, 0x3d),
                        bytes(0xfe, 0xff, 0xd8, 0x3d, 0, 97, 0xdc, 0), bytes(0xed, 0xa0, 0x80, 0xc0, 0x80, 0xe4, 0xb8),
                        bytes(0xf0, 0x9f, 97, 0xf4, 0x90, 0xe0, 0x80), null);
            case "int[]":
                return of(new int[0], new int[] {97, 0x1f600, 0xd800}, new int[] {97, -1, 0x110000}, null);
            case "Charset":
                return of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII,
                        StandardCharsets.UTF_16, StandardCharsets.UTF_16BE, Charset.forName("UTF-16LE"), null);
            case "Locale":
                return of(Locale.ROOT, Locale.US, Locale.forLanguageTag("tr"), null);
            case "index":
                return of(-1, 0, 1, 2, 3, 4, 7, FAR, -FAR - 1);
            case "count":
                return of(-2, -1, 0, 1, 2, 3, 40);
            case "radix":
                return of(1, 2, 10, 16, 36, 37);
            case "code point":
                return of(-1, 0, 9, 32, 48, 65, 97, 98, 0xdf, 0xff, 0x130, 0x1c5, 0x661, 0x2167, 0x4e2d, 0xd83d, 0xde00,
                        0xffff, 0x10400, 0x1f600, 0x10ffff, 0x110000);
            case "char":
            case "Character":
                return of('\0', '\t', ' ', '0', 'A', 'a', 'b', '_', '\u00df', '\u00e9', '\u00ff', '\u01c5', '\u0661',
                        '\u4e2d', '\ud83d', '\ude00', '\uffff');
            case "boolean":
            case "Boolean":
                return of(true, false);
            case "byte":
            case "Byte":
                return of((byte) 0, (byte) 1, (byte) -1, Byte.MAX_VALUE, Byte.MIN_VALUE);
            case "short":
            case "Short":
                return of((short) 0, (short) 1, (short) -1, (short) 127, (short) 128, (short) -129, (short) 0x3c00,
                        (short) 0x7c00, Short.MAX_VALUE, Short.MIN_VALUE);
            case "int":
            case "Integer":
                return of(0, 1, -1, 2, 3, -7, 16, 31, 127, 128, -128, -129, 65536, 0x12345678, Integer.MAX_VALUE,
                        Integer.MIN_VALUE);
            case "long":
            case "Long":
                return of(0L, 1L, -1L, 2L, 3L, -7L, 127L, 128L, -129L, 1L << 31, -(1L << 31), 1L << 32,
                        0x123456789abcdefL, Long.MAX_VALUE, Long.MIN_VALUE);
            case "float":
            case "Float":
                return of(0f, -0f, 1f, -1f, 0.1f, 0.5f, -2.5f, 0.49999997f, 1e7f, 1e-5f, 65520f, 8388609f,
                        Float.MIN_VALUE, Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
            case "double":
            case "Double":
                return of(0d, -0d, 1d, -1d, 0.1, 0.5, -0.5, -2.5, 3d, 0.49999999999999994, 1e7, 1e-4, 123.456,
                        4503599627370497d, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY);
            default:
                throw new IllegalArgumentException("no edge values for " + kind);
        }
    }
}

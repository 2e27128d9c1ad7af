import java.util.Locale;
import java.util.concurrent.Callable;

/** A probe for each row of tools/interp/jdk/rules/strings.def. */
public class Main {
    static void rule(String name, boolean holds) {
        System.out.println(name + " " + holds);
    }

    static String failure(Callable<Object> action) {
        try {
            return "returned " + action.call();
        } catch (Exception thrown) {
            return thrown.toString();
        }
    }

    public static void main(String[] args) {
        String text = new String("abc");
        rule("EMPTY_PART_IS_LITERAL", text.substring(1, 1) == "");
        rule("EMPTY_BUILDER_IS_LITERAL", new StringBuilder().toString() == "");
        StringBuffer buffer = new StringBuffer();
        buffer.toString();
        rule("EMPTY_BUFFER_IS_LITERAL_AGAIN", buffer.toString() == "");
        rule("EMPTY_REPLACEMENT_IS_LITERAL", text.replace("abc", "") == "");
        rule("REPLACING_A_CHAR_BY_ITSELF_KEEPS_RECEIVER", text.replace("a", "a") == text);
        String emoji = "\ud83d\ude00";
        rule("CASE_CONVERSION_COPIES_SURROGATES", emoji.toLowerCase() != emoji);
        rule("MIN_VALUE_TEXT_IS_LITERAL", Integer.toString(Integer.MIN_VALUE) == "-2147483648");
        rule("ZERO_TEXT_IS_LITERAL", Double.toString(0) == "0.0");

        rule("IGNORING_CASE_READS_SURROGATE_PAIRS", "\ud801\udc00".equalsIgnoreCase("\ud801\udc28"));
        rule("ANGLES_CONVERT_IN_ONE_STEP", Math.toRadians(3) == 3 * (Math.PI / 180));
        rule("BOUNDS_MESSAGES_NAME_THE_LENGTH", failure(() -> text.substring(2, 1)).contains("length"));
        rule("INDEX_MESSAGE_HAS_A_SPACE", failure(() -> new StringBuilder().charAt(0)).contains(" length"));
        rule("SUBSTRING_MESSAGE_NAMES_THE_END", failure(() -> text.substring(4)).contains("length"));
        rule("BOUNDS_MESSAGES_ARE_UNIFORM", failure(() -> text.charAt(3)).endsWith("out of bounds for length 3"));
        rule("BAD_CODE_POINT_IS_NAMED", failure(() -> Character.toChars(-1)).contains("code point"));
        rule("NUMBER_MESSAGES_ARE_FULLER", failure(() -> Integer.parseInt("2", 2)).contains("radix"));
        rule("FLOAT_PARSER_MEASURES_FIRST", failure(() -> Double.parseDouble(null)).contains("length()"));
        rule("SEARCH_MEASURES_ITS_ARGUMENT_FIRST", failure(() -> text.indexOf(null, 0)).contains("length()"));
        rule("CHARSET_IS_FOUND_BEFORE_BOUNDS", failure(() -> new String(new byte[0], 1, 1, "none")).contains("none"));
        rule("CHARSET_IS_CHECKED_BEFORE_BYTES", failure(() -> new String((byte[]) null, "none")).contains("none"));
        rule("UTF16_MAY_HOLD_A_SWAPPED_MARK", failure(() -> new String(new byte[] {-1, -2}, "UTF-16BE")).contains("\ufffe"));
        rule("APPENDING_A_FLOAT_RESERVES_ROOM", new StringBuilder().append(1.0).capacity() > 16);
        rule("LOCALE_HASHES_AS_TEXT", Locale.US.hashCode() == "enus".hashCode());
    }
}

package java.util;

import cpool.Rules;

/** Joins strings with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final StringBuilder elements = new StringBuilder();
    private int count;
    /** All the elements as one string, while such a string exists. */
    private String joined;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = text(prefix, "The prefix must not be null");
        this.delimiter = text(delimiter, "The delimiter must not be null");
        this.suffix = text(suffix, "The suffix must not be null");
    }

    private static String text(CharSequence given, String complaint) {
        return Objects.requireNonNull(given, complaint).toString();
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        emptyValue = text(value, "The empty value must not be null");
        return this;
    }

    public StringJoiner add(CharSequence element) {
        String text = String.valueOf(element);
        if (count > 0) {
            elements.append(delimiter);
        }
        elements.append(text);
        joined = count++ == 0 ? text : null;
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return Objects.requireNonNull(other).count == 0 ? this : add(other.joined());
    }

    private String joined() {
        if (joined == null) {
            joined = new String(elements);
        }
        return joined;
    }

    public int length() {
        return count == 0 && emptyValue != null
                ? emptyValue.length()
                : prefix.length() + elements.length() + suffix.length();
    }

    @Override
    public String toString() {
        if (count == 0 && emptyValue != null) {
            return emptyValue;
        }
        if (prefix.isEmpty() && suffix.isEmpty() && Rules.holds("JOIN_REUSES_ONLY_ELEMENT")) {
            return count == 0 ? Rules.literal("") : joined();
        }
        String text = new String(new StringBuilder(length()).append(prefix).append(elements).append(suffix));
        if (count == 0 && Rules.holds("EMPTY_JOINER_KEEPS_ITS_STRING")) {
            emptyValue = text;
        }
        return text;
    }
}

package org.junit;

/** Two strings differ. The message brackets the difference, and shortens what they share. */
public class ComparisonFailure extends AssertionError {
    private static final int CONTEXT = 20;

    public ComparisonFailure(String message, String expected, String actual) {
        super((message == null || message.isEmpty() ? "" : message + " ")
                + "expected:<" + marked(expected, actual) + "> but was:<" + marked(actual, expected) + ">");
    }

    private static String marked(String text, String other) {
        int shorter = Math.min(text.length(), other.length());
        int start = 0;
        int shared = 0;
        while (start < shorter && text.charAt(start) == other.charAt(start)) {
            start++;
        }
        while (start + shared < shorter
                && text.charAt(text.length() - 1 - shared) == other.charAt(other.length() - 1 - shared)) {
            shared++;
        }
        int end = text.length() - shared;
        return (start > CONTEXT ? "..." + text.substring(start - CONTEXT, start) : text.substring(0, start))
                + "[" + text.substring(start, end) + "]"
                + (shared > CONTEXT ? text.substring(end, end + CONTEXT) + "..." : text.substring(end));
    }
}

package java.util.regex;

import cpool.Rules;

/** A regular expression is malformed. */
public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    public String getDescription() {
        return description;
    }

    public String getPattern() {
        return pattern;
    }

    public int getIndex() {
        return index;
    }

    @Override
    public String getMessage() {
        String message = description + (index < 0 ? "" : " near index " + index) + "\n" + pattern;
        if (index < 0 || pattern == null || index >= pattern.length()) {
            return message;
        }
        if (pattern.lastIndexOf('\t', index - 1) >= 0) {
            throw Rules.unsupported("pointing past a tab in a malformed regular expression");
        }
        return message + "\n" + " ".repeat(index) + "^";
    }
}

package java.text;

import cpool.Rules;

/** Only the static format, with plain placeholders such as {0}, for text and whole numbers. */
public class MessageFormat {
    private MessageFormat() {}

    public static String format(String pattern, Object... arguments) {
        StringBuffer text = new StringBuffer();
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '{' && !quoted) {
                text.append(placeholder(pattern, at, arguments));
                at += 2;
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private static String placeholder(String pattern, int at, Object[] arguments) {
        int index = pattern.startsWith("}", at + 2) ? pattern.charAt(at + 1) - '0' : -1;
        if (index < 0 || index > '9' - '0') {
            throw Rules.unsupported("a MessageFormat placeholder other than {0} to {9}");
        }
        if (arguments == null || index >= arguments.length) {
            return "{" + index + "}";
        }
        Object argument = arguments[index];
        if (argument instanceof Integer || argument instanceof Long) {
            return String.format("%,d", argument);
        }
        if (argument instanceof Number) {
            throw Rules.unsupported("MessageFormat of a " + argument.getClass().getName());
        }
        return String.valueOf(argument);
    }
}

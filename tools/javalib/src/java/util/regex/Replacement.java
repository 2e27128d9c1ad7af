package java.util.regex;

import cpool.Nulls;

/** Expands $1, ${name} and backslashes in a replacement. */
final class Replacement {
    private final String template;
    private final Matcher match;
    private int at;

    private Replacement(String template, Matcher match) {
        this.template = template;
        this.match = match;
    }

    static String expand(String template, Matcher match) {
        if (template == null) {
            throw Nulls.invoking("String.length()", "replacement");
        }
        boolean plain = template.indexOf('$') < 0 && template.indexOf('\\') < 0;
        return plain ? template : new Replacement(template, match).expand();
    }

    private String expand() {
        StringBuilder out = new StringBuilder();
        while (at < template.length()) {
            char next = template.charAt(at++);
            if (next == '$') {
                String captured = match.group(readGroup());
                out.append(captured == null ? "" : captured);
            } else {
                out.append(next == '\\' ? take("character to be escaped is missing") : next);
            }
        }
        return new String(out);
    }

    private char take(String complaintAtEnd) {
        if (at == template.length()) {
            throw new IllegalArgumentException(complaintAtEnd);
        }
        return template.charAt(at++);
    }

    private char peek() {
        return at < template.length() ? template.charAt(at) : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Takes as many digits as still name a group. */
    private int readGroup() {
        char first = take("Illegal group reference: group index is missing");
        if (first == '{') {
            return readNamedGroup();
        }
        if (!isDigit(first)) {
            throw new IllegalArgumentException("Illegal group reference");
        }
        int group = first - '0';
        while (isDigit(peek()) && group * 10 + peek() - '0' <= match.groupCount()) {
            group = group * 10 + template.charAt(at++) - '0';
        }
        return group;
    }

    private int readNamedGroup() {
        int start = at;
        while (peek() <= 'z' && Character.isLetterOrDigit(peek())) {
            at++;
        }
        String name = template.substring(start, at);
        if (name.isEmpty()) {
            throw new IllegalArgumentException("named capturing group has 0 length name");
        }
        if (peek() != '}') {
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        }
        at++;
        if (isDigit(name.charAt(0))) {
            throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
        }
        int group = match.pattern().program.groupNamed(name);
        if (group < 0) {
            throw new IllegalArgumentException("No group with name {" + name + "}");
        }
        return group;
    }
}

package cpool.junit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the plain forms of a CsvSource. Every value is a new string, but for ''. */
final class CsvRows {
    private static final List<String> FOLLOWED = Arrays.asList("value", "textBlock", "delimiter", "delimiterString", "nullValues");
    private static final String EMPTY = new String();
    private static final String QUOTE = "'";

    /** JUnit limits the length of a value and their number. No row this short reaches either. */
    private static final int LONGEST_ROW = 511;

    private final Member test;
    private final String delimiter;
    private String row;
    private int offset;

    CsvRows(Member test) {
        this.test = test;
        String character = test.element(Sources.CSV, "delimiter", null);
        delimiter = test.element(Sources.CSV, "delimiterString", character == null ? "," : character);
        require((character == null || character == delimiter) && !delimiter.isEmpty() && delimiter.trim().equals(delimiter)
                && !delimiter.contains(QUOTE));
        for (String element : test.annotations.get(Sources.CSV).keySet()) {
            if (!FOLLOWED.contains(element)) {
                throw Member.unsupported("@CsvSource's " + element);
            }
        }
    }

    List<Object[]> read() {
        List<Object> rows = new ArrayList<>(test.elements(Sources.CSV, "value"));
        String block = test.element(Sources.CSV, "textBlock", "");
        require(rows.isEmpty() != block.isEmpty());
        for (String line : block.split("\n")) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                rows.add(line);
            }
        }
        List<Object[]> found = new ArrayList<>();
        for (Object each : rows) {
            found.add(split((String) each));
        }
        return found;
    }

    private Object[] split(String text) {
        List<Object> values = new ArrayList<>();
        row = text;
        offset = 0;
        require(!row.trim().isEmpty() && !row.trim().startsWith("#") && row.length() <= LONGEST_ROW
                && !row.contains("\n") && !row.contains("\r") && !row.contains("\0"));
        for (; offset <= row.length(); offset += delimiter.length()) {
            skipBlanks();
            String value = row.startsWith(QUOTE, offset) ? readQuoted() : readBare();
            values.add(test.elements(Sources.CSV, "nullValues").contains(value) ? null : value);
        }
        return values.toArray();
    }

    private String readBare() {
        int start = offset;
        while (!isAtEndOfValue()) {
            // JUnit misreads some values that hold the start of a long delimiter.
            require(row.charAt(offset++) != delimiter.charAt(0));
        }
        String value = row.substring(start, offset).trim();
        return value.isEmpty() ? null : new String(value.toCharArray());
    }

    private String readQuoted() {
        StringBuilder value = new StringBuilder();
        for (offset++; ; offset++) {
            int end = row.indexOf(QUOTE, offset);
            require(end >= 0);
            value.append(row, offset, end);
            offset = end + 1;
            if (!row.startsWith(QUOTE, offset)) {
                break;
            }
            value.append(QUOTE);
        }
        skipBlanks();
        require(isAtEndOfValue());
        return value.length() == 0 ? EMPTY : value.toString();
    }

    private void skipBlanks() {
        while (!isAtEndOfValue() && row.charAt(offset) <= ' ') {
            offset++;
        }
    }

    private boolean isAtEndOfValue() {
        return offset == row.length() || row.startsWith(delimiter, offset);
    }

    private void require(boolean isPlain) {
        if (!isPlain) {
            throw Member.unsupported("this form of @CsvSource, on " + test.name + ",");
        }
    }
}

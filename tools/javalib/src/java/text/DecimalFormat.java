package java.text;

import cpool.Rules;
import java.util.Locale;

/** Patterns of digits, commas and a point, such as #,##0.00, in the locale en_US. */
public class DecimalFormat extends NumberFormat {
    /** Below this, a double's shortest digits round as its exact value does. */
    private static final double EXACT_LIMIT = 1e15;
    private static final int MOST_DECIMALS = 15;

    private final int leastWhole;
    private final int groupSize;
    private final int leastDecimals;
    private final int mostDecimals;

    public DecimalFormat(String pattern) {
        int point = pattern.indexOf('.');
        String whole = point < 0 ? pattern : pattern.substring(0, point);
        String fraction = point < 0 ? "" : pattern.substring(point + 1);
        String digits = whole.replace(",", "");
        int zeros = digits.length() - run(digits, '#');
        mostDecimals = fraction.length();
        leastDecimals = run(fraction, '0');
        if (digits.isEmpty() || whole.endsWith(",") || !digits.endsWith("0".repeat(zeros))
                || !fraction.endsWith("#".repeat(mostDecimals - leastDecimals))
                || point >= 0 && mostDecimals == 0 || mostDecimals > MOST_DECIMALS) {
            throw Rules.unsupported("the DecimalFormat pattern " + pattern);
        }
        if (!Locale.getDefault().equals(Locale.US)) {
            throw Rules.unsupported("DecimalFormat in the locale " + Locale.getDefault());
        }
        leastWhole = zeros == 0 && leastDecimals == 0 ? 1 : zeros;
        groupSize = whole.contains(",") ? whole.length() - whole.lastIndexOf(',') - 1 : Integer.MAX_VALUE;
    }

    /** How often the text begins with this character. */
    private static int run(String text, char repeated) {
        int length = 0;
        while (length < text.length() && text.charAt(length) == repeated) {
            length++;
        }
        return length;
    }

    @Override
    final String text(double number) {
        long scale = Long.parseLong("1" + "0".repeat(mostDecimals));
        long units = rounded(Math.abs(number), scale);
        return text(Math.copySign(1, number) < 0, Long.toString(units / scale),
                Long.toString(scale + units % scale).substring(1));
    }

    /** Half to even, by the exact product: its rounding error tells a true tie from a false one. */
    private static long rounded(double magnitude, double scale) {
        double product = magnitude * scale;
        if (!(product < EXACT_LIMIT) || product == 0.5) {
            throw Rules.unsupported("DecimalFormat of " + magnitude);
        }
        double error = Math.fma(magnitude, scale, -product);
        boolean isFalseTie = product - Math.floor(product) == 0.5 && error != 0;
        return (long) (isFalseTie ? product + Math.copySign(0.5, error) : Math.rint(product));
    }

    @Override
    final String text(boolean isNegative, String whole, String fraction) {
        String digits = whole.equals("0") ? "" : whole;
        StringBuilder text = new StringBuilder("0".repeat(Math.max(0, leastWhole - digits.length()))).append(digits);
        for (int at = text.length() - groupSize; at > 0; at -= groupSize) {
            text.insert(at, ',');
        }
        int end = fraction.length();
        while (end > 0 && fraction.charAt(end - 1) == '0') {
            end--;
        }
        if (end > 0 || leastDecimals > 0) {
            text.append('.').append(fraction, 0, end).append("0".repeat(Math.max(0, leastDecimals - end)));
        }
        return (isNegative ? text.insert(0, '-') : text).toString();
    }

    @Override
    public Object clone() {
        throw Rules.unsupported("DecimalFormat.clone");
    }

    @Override
    public boolean equals(Object other) {
        throw Rules.unsupported("DecimalFormat.equals");
    }

    @Override
    public int hashCode() {
        throw Rules.unsupported("DecimalFormat.hashCode");
    }

    @Override
    public String toString() {
        throw Rules.unsupported("DecimalFormat.toString");
    }
}

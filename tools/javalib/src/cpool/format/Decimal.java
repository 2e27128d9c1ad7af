package cpool.format;

/**
 * The digits that toString gives a finite number that is not negative. Java rounds those, half up,
 * where C rounds the binary value: %.2f of 1.005 is 1.01.
 */
final class Decimal {
    /** %g writes numbers from 10 to this power upwards without an exponent. */
    private static final int SMALLEST_FIXED_EXPONENT = -4;

    /** The value is 0.DIGITS times ten to the power of point. Zero has no digits. */
    private final char[] digits;
    private int count;
    private int point;

    Decimal(double value) {
        String text = Double.toString(value);
        int exponentAt = text.indexOf('E');
        int end = exponentAt < 0 ? text.length() : exponentAt;
        digits = new char[end];
        point = text.indexOf('.');
        point += exponentAt < 0 ? 0 : Integer.parseInt(text.substring(exponentAt + 1));
        for (int i = 0; i < end; i++) {
            char digit = text.charAt(i);
            if (digit == '0' && count == 0) {
                point--;
            } else if (digit != '.') {
                digits[count++] = digit;
            }
        }
        point = count == 0 ? 1 : point;
    }

    private void round(int kept) {
        if (kept >= count) {
            return;
        }
        boolean up = kept >= 0 && digits[kept] >= '5';
        count = Math.max(kept, 0);
        if (!up) {
            return;
        }
        while (count > 0 && digits[count - 1] == '9') {
            count--;
        }
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            point++;
        }
    }

    /** The digits with a point after the given number of them, padded with zeros both ways. */
    private StringBuilder withPointAt(int whole, int places, boolean alwaysPoint) {
        StringBuilder text = new StringBuilder();
        for (int i = Math.min(whole - 1, 0); i < whole + places; i++) {
            if (i == whole) {
                text.append('.');
            }
            text.append(i >= 0 && i < count ? digits[i] : '0');
        }
        return places == 0 && alwaysPoint ? text.append('.') : text;
    }

    String fixed(int places, boolean alwaysPoint) {
        round(point + places);
        return withPointAt(point, places, alwaysPoint).toString();
    }

    String scientific(int places, boolean alwaysPoint) {
        round(1 + places);
        int exponent = Math.abs(point - 1);
        return withPointAt(1, places, alwaysPoint)
                .append(point < 1 ? "e-" : "e+")
                .append(exponent < 10 ? "0" : "")
                .append(exponent)
                .toString();
    }

    String general(int significant) {
        round(significant);
        int exponent = point - 1;
        return exponent >= SMALLEST_FIXED_EXPONENT && exponent < significant
                ? fixed(significant - point, false)
                : scientific(significant - 1, false);
    }
}
